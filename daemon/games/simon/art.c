// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/common/art.h"
#include "games/simon/simon.h"

/* clang-format off */

/* A domed arcade button, seen a little from the front. */
const struct sprite simon_pad = SPRITE(120, 126,
	OVAL(TINT, 0, 6, 120, 120),
	OVAL(SHADE(0x78), 0, 6, 120, 120),
	OVAL(TINT, 0, 0, 120, 120),
	OVAL(SHINE(0x28), 0, 0, 120, 120),
	OVAL(TINT, 5, 7, 110, 110),
	STROKE(SHINE(0x50), 4, 16, 42, 20, 34, 26, 27, 33, 21, 41, 17));

const struct sprite simon_glow = SPRITE(200, 200,
	OVAL(WITH_ALPHA(TINT, 0x0a), 0, 0, 200, 200),
	OVAL(WITH_ALPHA(TINT, 0x10), 6, 6, 188, 188),
	OVAL(WITH_ALPHA(TINT, 0x18), 12, 12, 176, 176),
	OVAL(WITH_ALPHA(TINT, 0x24), 18, 18, 164, 164),
	OVAL(WITH_ALPHA(TINT, 0x38), 24, 24, 152, 152));

const struct sprite simon_cross = SPRITE(20, 20,
	STROKE(TINT, 5, 4, 4, 16, 16),
	STROKE(TINT, 5, 16, 4, 4, 16));

#define THUMBNAIL_PAD(colour, x, y) \
	OVAL(colour, x, y + 5, 84, 84), OVAL(SHADE(0x78), x, y + 5, 84, 84), \
	OVAL(colour, x, y, 84, 84), OVAL(SHINE(0x40), x, y, 84, 84), \
	OVAL(colour, x + 4, y + 5, 76, 76)

const struct sprite simon_thumbnail = SPRITE(200, 200,
	THUMBNAIL_PAD(COLOUR_YELLOW, 11, 8),
	POLYGON(COLOUR_CARD, 53, 24, 61, 41, 79, 43, 66, 56, 69, 74, 53, 65, 37, 74, 40, 56, 27, 43,
		45, 41),
	THUMBNAIL_PAD(COLOUR_RED, 105, 8),
	OVAL(COLOUR_CARD, 124, 31, 25, 25), OVAL(COLOUR_CARD, 145, 31, 25, 25),
	POLYGON(COLOUR_CARD, 127, 52, 147, 41, 167, 52, 147, 73),
	THUMBNAIL_PAD(COLOUR_GREEN, 11, 102),
	POLYGON(COLOUR_CARD, 53, 120, 76, 160, 30, 160),
	THUMBNAIL_PAD(COLOUR_BLUE, 105, 102),
	OVAL(COLOUR_CARD, 126, 124, 42, 42));
