/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Finds input devices, without opening them. */
#ifndef GAMEBOARD_BOARD_EVDEV_H
#define GAMEBOARD_BOARD_EVDEV_H

#include <linux/input.h>
#include <systemd/sd-device.h>

#include "board/sysfs.h"

#define BOARD_INPUT_NAME "GPIO Game Board"
#define SPEAKER_INPUT_NAME "GPIO Game Board Speaker"

struct evdev_node {
	struct path file; /* in /dev */
	struct path folder; /* of the input device, in /sys; never used again by another */
	char name[128];
};

/* Returns false unless @device is an event node. */
bool evdev_describe(sd_device *device, struct evdev_node *node);

void evdev_visit(void (*visit)(void *context, const struct evdev_node *node), void *context);

/* The one called @name that belongs to the @device folder. */
bool evdev_find(const char *device, const char *name, struct evdev_node *node);

#endif
