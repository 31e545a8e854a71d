/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What each key and axis of one device stands for: the settings' lines, and then presets. Pure. */
#ifndef GAMEBOARD_INPUT_KEYMAP_H
#define GAMEBOARD_INPUT_KEYMAP_H

#include "input/device_kind.h"

/* The presets have fewer than BINDINGS_MAX between them. */
#define KEYMAP_MAX (2 * BINDINGS_MAX)

struct keymap {
	enum device_kind kind;
	bool two_players; /* it has player 2's controls, so the others are player 1's */
	int count;
	struct key_binding bindings[KEYMAP_MAX]; /* only of keys and axes that the device has */
};

/* @driver is the name of the device's kernel driver, or "". */
void keymap_build(struct keymap *map, const struct libevdev *device, const char *driver,
		  const struct key_settings *settings);

bool keymap_has_key(const struct keymap *map, unsigned int code);
bool keymap_has_control(const struct keymap *map, enum control control);

/* Whether the cabinet takes the device from the system. */
static inline bool keymap_wants_device(const struct keymap *map)
{
	return map->kind > DEVICE_OTHER || map->count;
}

#endif
