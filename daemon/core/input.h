/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What a player can do, wherever it came from. */
#ifndef GAMEBOARD_CORE_INPUT_H
#define GAMEBOARD_CORE_INPUT_H

#include <stdint.h>

#include "util/util.h"

/* Left to right: yellow, red, green, blue. */
enum button { BUTTON_LEFT, BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_COUNT };

#define BUTTONS_ALL (BIT(BUTTON_COUNT) - 1)

enum switch_id { SWITCH_RESET, SWITCH_START, SWITCH_SCREEN, SWITCH_SERVICE, SWITCH_COUNT };

/* Where a switch stands if it is absent, unwired or unmentioned. */
#define SWITCHES_PLAYING (BIT(SWITCH_START) | BIT(SWITCH_SCREEN))

/* The most pixels in one move of the pointer, either way. */
#define POINTER_MAX 1000000

enum input_kind {
	INPUT_PRESS,
	INPUT_RELEASE,
	INPUT_SWITCH,
	INPUT_POINTER,
	INPUT_CUE_SHOWN, /* not the player's: a timed cue has reached the lamps or the screen */
};

struct input {
	int64_t time_us;
	enum input_kind kind;
	int index; /* which button or switch */
	int value; /* a switch: 1 for on; the pointer: pixels to the right */
};

extern const char *const button_colour_names[BUTTON_COUNT];
extern const char *const switch_names[SWITCH_COUNT];

#endif
