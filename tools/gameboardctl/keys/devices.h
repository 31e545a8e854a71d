/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The input devices of this computer but the board, each as the daemon would see it. */
#ifndef GAMEBOARD_GAMEBOARDCTL_KEYS_DEVICES_H
#define GAMEBOARD_GAMEBOARDCTL_KEYS_DEVICES_H

#include <glib.h>

#include "input/evdev_reader.h"
#include "input/event_decoder.h"
#include "input/learner.h"

struct device {
	struct devices *all;
	struct evdev_reader reader; /* closed once the device is unplugged */
	struct event_decoder decoder; /* only for its map and its player */
	struct learner learner;
};

/* Set the first member or leave it NULL, and zero the rest. */
struct devices {
	void (*event)(struct device *device, const struct input_event *event);

	sd_event *loop;
	GPtrArray *list; /* of struct device, in the order in which they came */
};

/* @config is a file of settings, or NULL. Gives an exit status; close them either way. */
int devices_open(struct devices *devices, const char *config);
void devices_close(struct devices *devices);

#endif
