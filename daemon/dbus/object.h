/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The members of the cabinet's interface, but for those of bus_store.h. */
#ifndef GAMEBOARD_DBUS_OBJECT_H
#define GAMEBOARD_DBUS_OBJECT_H

#include <systemd/sd-bus.h>

#include "app/service.h"
#include "dbus/names.h"

/* The calls that are answered later. It outlasts a connection. */
struct bus_object {
	struct service *service;
	struct remote_press {
		struct bus_object *object;
		sd_bus_message *call; /* while the button is down */
		sd_event_source *timer;
	} presses[BUTTON_COUNT];
	struct worker *screenshot_worker; /* from the first screenshot on */
	bool screenshot_busy;
};

/* Properties and signals. Its context is the service. */
extern const sd_bus_vtable bus_state_vtable[];

/* Its context is a struct bus_object. */
extern const sd_bus_vtable bus_methods_vtable[];

/* @object is zeroed. Release it even after a failure. */
int bus_object_init(struct bus_object *object, struct service *service);
void bus_object_release(struct bus_object *object);

int bus_take_screenshot(sd_bus_message *call, void *context, sd_bus_error *error);

#endif
