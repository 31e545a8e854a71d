// SPDX-License-Identifier: GPL-2.0-or-later
/* The head and what goes on it face left, so a direction is also their number of turns. */
#include "core/palette.h"
#include "games/snake/snake.h"

#define BROWN 0xffa8703aU

/* clang-format off */

#define APPLE(x, y) \
	STROKE(BROWN, 4, x + 28, y + 18, x + 27, y + 10, x + 24, y + 5), \
	BLOB(COLOUR_RED, x + 28, y + 20, x + 16, y + 10, x + 2, y + 22, x + 6, y + 44, \
	     x + 19, y + 57, x + 28, y + 51, x + 37, y + 57, x + 50, y + 44, x + 54, y + 22, \
	     x + 40, y + 10), \
	BLOB(COLOUR_GREEN, x + 29, y + 13, x + 29, y + 13, x + 32, y + 1, x + 46, y + 2, \
	     x + 46, y + 2, x + 42, y + 13), \
	STROKE(WITH_ALPHA(COLOUR_INK, 0xb0), 4, x + 12, y + 31, x + 13, y + 25, x + 17, y + 21)

const struct sprite snake_apple = SPRITE(56, 56, APPLE(0, 0));

const struct sprite snake_head = SPRITE(72, 72,
	BLOB(TINT, 2, 24, 2, 48, 30, 68, 66, 66, 72, 36, 66, 6, 30, 4),
	OVAL(TINT, 24, 3, 30, 30), OVAL(TINT, 24, 39, 30, 30),
	OVAL(SNAKE_DARK_GREEN, 9, 27, 5, 5), OVAL(SNAKE_DARK_GREEN, 9, 40, 5, 5));

#define EYES OVAL(COLOUR_INK, 27, 8, 24, 24), OVAL(COLOUR_INK, 27, 40, 24, 24)

const struct sprite snake_face = SPRITE(72, 72,
	EYES,
	OVAL(COLOUR_NIGHT, 28, 14, 14, 14), OVAL(COLOUR_NIGHT, 28, 44, 14, 14),
	OVAL(COLOUR_INK, 35, 16, 4, 4), OVAL(COLOUR_INK, 35, 46, 4, 4));

const struct sprite snake_dazed_face = SPRITE(72, 72,
	EYES,
	STROKE(COLOUR_NIGHT, 4, 34, 15, 44, 25), STROKE(COLOUR_NIGHT, 4, 44, 15, 34, 25),
	STROKE(COLOUR_NIGHT, 4, 34, 47, 44, 57), STROKE(COLOUR_NIGHT, 4, 44, 47, 34, 57));

const struct sprite snake_tongue = SPRITE(40, 40,
	STROKE(COLOUR_RED, 5, 37, 20, 13, 20, 4, 13),
	STROKE(COLOUR_RED, 5, 13, 20, 4, 27));

const struct sprite snake_arrow = SPRITE(40, 40,
	STROKE(TINT, 6, 35, 20, 6, 20),
	STROKE(TINT, 6, 18, 8, 6, 20, 18, 32));

/* Ever smaller discs, which can be laid round any corner. */
#define DISC(inset) SPRITE(440, 440, OVAL(TINT, inset, inset, 440 - 2 * inset, 440 - 2 * inset))

const struct sprite snake_tail[SNAKE_TAIL_DISCS] = {
	DISC(1), DISC(3), DISC(6), DISC(10), DISC(15), DISC(21), DISC(28), DISC(36), DISC(45),
	DISC(54), DISC(64), DISC(74), DISC(85), DISC(96), DISC(108), DISC(120), DISC(133), DISC(146),
	DISC(160), DISC(175),
};

#define COIL \
	34, 172, 138, 172, 152, 169, 163, 161, 169, 150, 169, 138, 163, 127, 152, 119, 138, 116, \
	58, 116, 44, 113, 33, 104, 27, 92, 27, 78, 33, 66, 44, 57, 58, 54, 80, 54
#define SPOT(x, y) OVAL(SNAKE_DARK_GREEN, x - 6, y - 6, 12, 12)

const struct sprite snake_thumbnail = SPRITE(200, 200,
	BLOB(COLOUR_GREEN, 70, 157, 30, 157, 2, 172, 2, 172, 30, 187, 70, 187),
	STROKE(COLOUR_GREEN, 30, COIL),
	SPOT(48, 172), SPOT(80, 172), SPOT(112, 172), SPOT(144, 171), SPOT(169, 146),
	SPOT(146, 118), SPOT(114, 116), SPOT(82, 116), SPOT(50, 114), SPOT(27, 88), SPOT(42, 59),
	STROKE(COLOUR_RED, 4, 118, 54, 132, 54, 139, 48), STROKE(COLOUR_RED, 4, 132, 54, 139, 60),
	BLOB(COLOUR_GREEN, 124, 43, 124, 65, 98, 82, 66, 80, 60, 54, 66, 28, 98, 26),
	OVAL(COLOUR_GREEN, 76, 25, 27, 27), OVAL(COLOUR_GREEN, 76, 56, 27, 27),
	OVAL(COLOUR_INK, 79, 29, 21, 21), OVAL(COLOUR_INK, 79, 58, 21, 21),
	OVAL(COLOUR_NIGHT, 87, 35, 12, 12), OVAL(COLOUR_NIGHT, 87, 61, 12, 12),
	OVAL(SNAKE_DARK_GREEN, 113, 46, 4, 4), OVAL(SNAKE_DARK_GREEN, 113, 58, 4, 4),
	APPLE(143, 22));
