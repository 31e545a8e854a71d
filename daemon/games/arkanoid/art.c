// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/common/art.h"
#include "games/arkanoid/arkanoid.h"

const uint32_t arkanoid_power_colours[POWER_COUNT] = {
	[POWER_WIDE] = COLOUR_GREEN,
	[POWER_SLOW] = COLOUR_CYAN,
	[POWER_BLAST] = COLOUR_ORANGE,
	[POWER_LIFE] = COLOUR_VIOLET,
};

/* One sweep of the spectrum from top to bottom, begun somewhere else in each level. */
uint32_t arkanoid_row_colour(const struct arkanoid *game, int row)
{
	static const uint32_t spectrum[] = { COLOUR_VIOLET, COLOUR_RED,	  COLOUR_ORANGE,
					     COLOUR_YELLOW, COLOUR_GREEN, COLOUR_CYAN,
					     COLOUR_BLUE };
	int count = ARRAY_SIZE(spectrum);
	int rows_per_colour = game->wall.rows > count + 1 ? 2 : 1;

	return spectrum[(row / rows_per_colour + 6 + game->level) % count];
}

/* clang-format off */

#define BLOCK(colour, x, y, w, h) \
	BOX(colour, x, y, w, h, 6), \
	BOX(SHADE(0x50), x, y, w, h, 6), \
	BOX(colour, x, y, w, h - 5, 6), \
	BOX(SHINE(0x60), x + 5, y + 3, w - 10, 4, 2)

const struct sprite arkanoid_block = SPRITE(64, 32, BLOCK(TINT, 2, 2, 60, 28));

const struct sprite arkanoid_ball = SPRITE(28, 28,
	OVAL(TINT, 0, 0, 28, 28),
	OVAL(SHADE(0x38), 0, 0, 28, 28),
	OVAL(TINT, 1, 1, 23, 23),
	OVAL(COLOUR_INK, 6, 5, 8, 8));

/* The left end. Turned over, it is the right one, so it is the same above and below. */
const struct sprite arkanoid_paddle_cap = SPRITE(40, 32,
	BOX(TINT, 0, 0, 40, 32, 16),
	BOX(TINT, 20, 0, 20, 32, 3),
	BOX(SHADE(0x70), 30, 0, 4, 32, 0),
	BOX(SHINE(0x90), 9, 13, 15, 6, 3));

#define DUSK(lift) (COLOUR_FIELD + 0x010102U * (lift))

/* Scenery, too dim to be taken for anything that the ball could hit. */
const struct sprite arkanoid_planet = SPRITE(300, 180,
	STROKE(DUSK(14), 7, 96, 76, 56, 94, 26, 112, 10, 128),
	STROKE(DUSK(14), 7, 196, 48, 244, 42, 276, 44, 290, 52),
	OVAL(DUSK(20), 70, 10, 160, 160),
	OVAL(DUSK(13), 82, 20, 146, 148),
	OVAL(DUSK(8), 104, 40, 120, 124),
	STROKE(DUSK(24), 7, 10, 128, 10, 134, 16, 138, 30, 140, 52, 139, 84, 134, 120, 126, 156, 116,
	       192, 104, 226, 91, 254, 79, 276, 67, 288, 58, 290, 52));

const struct sprite arkanoid_moon = SPRITE(60, 60,
	OVAL(DUSK(20), 0, 0, 60, 60),
	OVAL(DUSK(12), 12, 14, 14, 14), OVAL(DUSK(12), 32, 30, 18, 18), OVAL(DUSK(12), 34, 10, 8, 8),
	OVAL(DUSK(12), 16, 40, 8, 8));

#define CAPSULE(...) SPRITE(72, 40, \
	BOX(COLOUR_INK, 0, 0, 72, 40, 20), BOX(TINT, 3, 3, 66, 34, 17), __VA_ARGS__)

const struct sprite arkanoid_capsules[POWER_COUNT] = {
	[POWER_WIDE] = CAPSULE(
		POLYGON(COLOUR_NIGHT, 12, 20, 26, 9, 26, 17, 46, 17, 46, 9, 60, 20, 46, 31, 46, 23,
			26, 23, 26, 31)),
	[POWER_SLOW] = CAPSULE(
		POLYGON(COLOUR_NIGHT, 25, 7, 47, 7, 47, 11, 38, 20, 47, 29, 47, 33, 25, 33, 25, 29,
			34, 20, 25, 11)),
	[POWER_BLAST] = CAPSULE(
		POLYGON(COLOUR_NIGHT, 42, 5, 24, 23, 34, 23, 30, 35, 48, 17, 38, 17)),
	[POWER_LIFE] = CAPSULE(
		BOX(COLOUR_NIGHT, 24, 16, 24, 8, 2), BOX(COLOUR_NIGHT, 32, 8, 8, 24, 2)),
};

#define THUMBNAIL_BLOCK(colour, column, row) BLOCK(colour, 6 + 48 * column, 14 + 26 * row, 44, 23)

const struct sprite arkanoid_thumbnail = SPRITE(200, 200,
	THUMBNAIL_BLOCK(COLOUR_RED, 0, 0), THUMBNAIL_BLOCK(COLOUR_RED, 1, 0),
	THUMBNAIL_BLOCK(COLOUR_RED, 2, 0), THUMBNAIL_BLOCK(COLOUR_RED, 3, 0),
	THUMBNAIL_BLOCK(COLOUR_ORANGE, 0, 1), THUMBNAIL_BLOCK(COLOUR_ORANGE, 1, 1),
	THUMBNAIL_BLOCK(COLOUR_ORANGE, 3, 1),
	THUMBNAIL_BLOCK(COLOUR_YELLOW, 0, 2),
	POLYGON(COLOUR_YELLOW, 168, 72, 172, 82, 182, 86, 172, 90, 168, 100, 164, 90, 154, 86,
		164, 82),
	POLYGON(COLOUR_ORANGE, 92, 72, 95, 79, 102, 82, 95, 85, 92, 92, 89, 85, 82, 82, 89, 79),
	OVAL(SHINE(0x30), 86, 146, 12, 12), OVAL(SHINE(0x50), 94, 131, 16, 16),
	OVAL(SHINE(0x80), 103, 114, 20, 20), OVAL(COLOUR_INK, 113, 90, 28, 28),
	BOX(COLOUR_ORANGE, 28, 166, 120, 22, 11),
	BOX(COLOUR_CARD, 50, 166, 76, 22, 0),
	BOX(COLOUR_MUTED, 53, 166, 70, 22, 2),
	BOX(COLOUR_INK, 53, 166, 70, 15, 2));
