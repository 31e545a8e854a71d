/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The section [keys] of the settings. See docs/controllers.md. */
#ifndef GAMEBOARD_INPUT_KEY_SETTINGS_H
#define GAMEBOARD_INPUT_KEY_SETTINGS_H

#include "input/controls.h"

#define BINDINGS_MAX 128
#define DEVICE_PATTERNS_SIZE 512

/* A key, an axis or one side of an axis, with what it stands for. */
struct key_binding {
	uint16_t type, code; /* as in an input event */
	int side; /* -1 or 1 for a side of an axis, and otherwise 0 */
	enum control control;
	bool player2;
};

struct binding_list {
	int count;
	struct key_binding bindings[BINDINGS_MAX];
};

/* What the keys mean that no line of the settings names. */
enum key_preset {
	PRESET_AUTO,
	PRESET_MAME, /* every keyboard is an I-PAC */
	PRESET_COLOURS, /* sticks and their buttons are the four colours, in every view */
	PRESET_NONE,
	PRESET_COUNT,
};

/* Zeroed, it has the defaults. */
struct key_settings {
	struct binding_list own;
	enum key_preset preset;
	int stick_rotation; /* in degrees, clockwise */
	char ignore[DEVICE_PATTERNS_SIZE], player2[DEVICE_PATTERNS_SIZE];
	bool grab_readers;
};

/* Whether one movement would work both. */
static inline bool bindings_overlap(const struct key_binding *a, const struct key_binding *b)
{
	return a->type == b->type && a->code == b->code && a->side * b->side >= 0;
}

#endif
