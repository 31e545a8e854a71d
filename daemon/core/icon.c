// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/icon.h"

#include "core/palette.h"

const uint32_t button_colours[BUTTON_COUNT] = { COLOUR_YELLOW, COLOUR_RED, COLOUR_GREEN,
						COLOUR_BLUE };

/* clang-format off */
#define STAR 50, 8, 62, 36, 93, 39, 70, 60, 77, 90, 50, 74, 23, 90, 30, 60, 7, 39, 38, 36
#define TRIANGLE 50, 14, 90, 84, 10, 84

/* A stroke along a polygon rounds its corners. */
const struct sprite button_icons[BUTTON_COUNT] = {
	SPRITE(100, 100, POLYGON(TINT, STAR), STROKE(TINT, 10, STAR, 50, 8)),
	SPRITE(100, 100,
	       OVAL(TINT, 4, 10, 50, 50), OVAL(TINT, 46, 10, 50, 50),
	       POLYGON(TINT, 11, 52, 50, 30, 89, 52, 50, 93)),
	SPRITE(100, 100, POLYGON(TINT, TRIANGLE), STROKE(TINT, 12, TRIANGLE, 50, 14)),
	SPRITE(100, 100, OVAL(TINT, 8, 8, 84, 84)),
};
/* clang-format on */
