/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Routes events between a service's components. Each handler's context is the service. */
#ifndef GAMEBOARD_APP_DISPATCH_H
#define GAMEBOARD_APP_DISPATCH_H

#include "app/service.h"
#include "store/store.h"

struct listeners {
	struct cabinet_listener cabinet;
	struct hardware_listener hardware;
	struct display_client display;
	struct store_listener store;
	struct health_listener health;
};

struct listeners dispatch_listeners(struct service *service);

/* Returns 0 or a negative errno value. */
int dispatch_add_timers(struct service *service);

/* The callback of the input mux. */
void dispatch_input(void *context, const struct input *input);

/* After anything that may have changed the cabinet. Lamps and tone follow at once. */
void dispatch_output(struct service *service);

/* The same, after a change of settings or hardware: also reads the schedule and the health. */
void dispatch_refresh(struct service *service);

#endif
