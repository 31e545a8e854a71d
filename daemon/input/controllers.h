/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Keyboards, gamepads, mice and spinners, taken away from the console to play with. */
#ifndef GAMEBOARD_INPUT_CONTROLLERS_H
#define GAMEBOARD_INPUT_CONTROLLERS_H

#include <sys/queue.h>
#include <systemd/sd-event.h>

#include "input/mux.h"

/* Set the first three members, and zero the rest. */
struct controllers {
	sd_event *loop;
	struct input_mux *mux;
	int pointer_percent;

	LIST_HEAD(, controller) list;
};

/* Take each one that is new. An unplugged one leaves by itself. */
void controllers_scan(struct controllers *controllers);
void controllers_drop_all(struct controllers *controllers);

#endif
