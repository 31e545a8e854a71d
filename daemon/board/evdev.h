/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Finds input devices, without opening them. */
#ifndef GAMEBOARD_BOARD_EVDEV_H
#define GAMEBOARD_BOARD_EVDEV_H

#include <linux/input.h>

#include "board/sysfs.h"

#define EVDEV_FOLDERS "/sys/class/input/event*"
#define BOARD_INPUT_NAME "GPIO Game Board"
#define SPEAKER_INPUT_NAME "GPIO Game Board Speaker"

struct evdev_node {
	struct path file; /* in /dev */
	struct path folder; /* of the input device, in /sys; never used again by another */
	char name[128];
};

/* Returns false unless @folder, in /sys, is that of an event node which still exists. */
bool evdev_describe(const char *folder, struct evdev_node *node);

/* Find the input device called @name below the folder @device. */
bool evdev_find(const char *device, const char *name, struct evdev_node *node);

#endif
