/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Tells what an input device is, from how it describes itself. Pure. */
#ifndef GAMEBOARD_INPUT_DEVICE_KIND_H
#define GAMEBOARD_INPUT_DEVICE_KIND_H

#include <libevdev/libevdev.h>

#include "input/key_settings.h"

enum device_kind {
	/* These are left to the system. */
	DEVICE_IGNORED,
	DEVICE_READER,
	DEVICE_TOUCH,
	DEVICE_SENSOR,

	DEVICE_OTHER, /* plays only if the settings name one of its keys */
	DEVICE_KEYBOARD,
	DEVICE_IPAC,
	DEVICE_MOUSE,
	DEVICE_KNOB,

	/* These are one player's each. */
	DEVICE_PICADE,
	DEVICE_ENCODER,
	DEVICE_GAMEPAD,
	DEVICE_XBOX,
	DEVICE_KIND_COUNT,
};

extern const char *const device_kind_names[DEVICE_KIND_COUNT];

/* @driver is the name of the device's kernel driver, or "". */
enum device_kind device_kind_of(const struct libevdev *device, const char *driver,
				const struct key_settings *settings);

/*
 * Whether one of the comma-separated @patterns is the device's name, its VENDOR:PRODUCT or its
 * port. Letter case and spaces make no difference, and '*' stands for anything.
 */
bool device_matches(const struct libevdev *device, const char *patterns);

#endif
