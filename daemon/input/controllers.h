/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Keyboards, gamepads, mice and spinners, taken away from the console to play with.
 *
 * A grab lasts as long as any copy of its descriptor. systemd keeps a copy of each in the unit's
 * descriptor store, so the grabs outlive a crash or a restart, and end when the unit is stopped.
 */
#ifndef GAMEBOARD_INPUT_CONTROLLERS_H
#define GAMEBOARD_INPUT_CONTROLLERS_H

#include <sys/queue.h>

#include "board/board.h"
#include "input/key_settings.h"
#include "input/mux.h"
#include "loop/udev_monitor.h"

struct controllers {
	sd_event *loop;
	struct input_mux *mux;
	/* May be set after the start. Called when a controller or its map may have changed. */
	void (*changed)(struct controllers *controllers);
	sd_device_monitor *monitor;
	bool configured, enabled;
	int pointer_percent;
	struct key_settings keys;
	LIST_HEAD(, controller) list;
};

/* Returns 0 or a negative errno value; stop it either way. Call controllers_configure() next. */
int controllers_start(struct controllers *controllers, sd_event *loop, struct input_mux *mux);
void controllers_stop(struct controllers *controllers);

/* While @config has the controllers off, every device belongs to the console. */
void controllers_configure(struct controllers *controllers, const struct board_config *config);

bool controllers_have_coin_key(const struct controllers *controllers);

#endif
