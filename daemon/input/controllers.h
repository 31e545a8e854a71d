/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Keyboards, gamepads, mice and spinners, taken away from the console to play with. */
#ifndef GAMEBOARD_INPUT_CONTROLLERS_H
#define GAMEBOARD_INPUT_CONTROLLERS_H

#include <sys/queue.h>

#include "input/mux.h"
#include "loop/udev_monitor.h"

struct controllers {
	sd_event *loop;
	struct input_mux *mux;
	sd_device_monitor *monitor;
	bool enabled;
	int pointer_percent;
	LIST_HEAD(, controller) list;
};

/* Returns 0 or a negative errno value; stop it either way. It takes no device until enabled. */
int controllers_start(struct controllers *controllers, sd_event *loop, struct input_mux *mux);
void controllers_stop(struct controllers *controllers);

void controllers_configure(struct controllers *controllers, bool enabled, int pointer_percent);

#endif
