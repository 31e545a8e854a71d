/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What sysfs says about an input device that may be a controller. */
#ifndef GAMEBOARD_INPUT_INPUT_DEVICE_H
#define GAMEBOARD_INPUT_INPUT_DEVICE_H

#include <string.h>

#include "board/evdev.h"

static inline bool input_device_is_board(const struct evdev_node *node)
{
	return strcmp(node->name, BOARD_INPUT_NAME) == 0 ||
	       strcmp(node->name, SPEAKER_INPUT_NAME) == 0;
}

/* The name of the kernel's driver for the device called @name, such as "input7"; or "". */
static inline struct path input_device_driver(const char *name)
{
	struct path folder = path_find(path_of("/sys/class/input/%s/device/driver", name).text);

	return path_of("%s", basename(folder.text));
}

#endif
