// SPDX-License-Identifier: GPL-2.0-or-later
/* Each kind of aircraft has an outline of its own. The player flies up, and enemies down. */
#include "games/common/art.h"
#include "games/flyshoot/flyshoot.h"

#define DARK_YELLOW 0xffd99a1fU
#define DARK_BLUE 0xff2b74d8U
#define PALE_BLUE 0xffa8d8ffU
/* All within a tenth of the sea's luminance, so that an island rushing past is no flash. */
#define LAGOON 0xff0f4462U
#define SHALLOWS 0xff135670U
#define SAND 0xff56665cU
#define GRASS 0xff1b5244U
#define TREES 0xff236447U

/* clang-format off */

/* These are 100 square, with their corner at @x, @y. */
#define JET(x, y) \
	POLYGON(DARK_YELLOW, x + 50, y + 68, x + 72, y + 90, x + 72, y + 97, x + 50, y + 91, \
		x + 28, y + 97, x + 28, y + 90), \
	STROKE(COLOUR_INK, 4, x + 7, y + 48, x + 7, y + 72), \
	STROKE(COLOUR_INK, 4, x + 93, y + 48, x + 93, y + 72), \
	POLYGON(DARK_YELLOW, x + 50, y + 30, x + 94, y + 64, x + 94, y + 76, x + 50, y + 70, \
		x + 6, y + 76, x + 6, y + 64), \
	POLYGON(COLOUR_YELLOW, x + 50, y + 24, x + 94, y + 61, x + 94, y + 70, x + 50, y + 62, \
		x + 6, y + 70, x + 6, y + 61), \
	POLYGON(COLOUR_RED, x + 76, y + 46, x + 83, y + 52, x + 83, y + 68, x + 76, y + 67), \
	POLYGON(COLOUR_RED, x + 24, y + 46, x + 17, y + 52, x + 17, y + 68, x + 24, y + 67), \
	BLOB(DARK_YELLOW, x + 50, y - 6, x + 64, y + 28, x + 62, y + 76, x + 57, y + 96, \
	     x + 43, y + 96, x + 38, y + 76, x + 36, y + 28), \
	BLOB(COLOUR_YELLOW, x + 50, y - 6, x + 61, y + 28, x + 59, y + 76, x + 55, y + 92, \
	     x + 45, y + 92, x + 41, y + 76, x + 39, y + 28), \
	OVAL(COLOUR_CARD, x + 44, y + 22, 12, 28), \
	OVAL(COLOUR_CYAN, x + 46, y + 26, 5, 12)

#define DART(x, y) \
	POLYGON(DARK_BLUE, x + 50, y + 34, x + 78, y + 22, x + 96, y + 2, x + 90, y + 50, \
		x + 50, y + 84, x + 10, y + 50, x + 4, y + 2, x + 22, y + 22), \
	POLYGON(COLOUR_BLUE, x + 50, y + 46, x + 80, y + 32, x + 96, y + 2, x + 90, y + 50, \
		x + 50, y + 84, x + 10, y + 50, x + 4, y + 2, x + 20, y + 32), \
	POLYGON(PALE_BLUE, x + 50, y + 12, x + 63, y + 48, x + 50, y + 100, x + 37, y + 48), \
	OVAL(COLOUR_NIGHT, x + 42, y + 46, 16, 24), \
	OVAL(COLOUR_RED, x + 45, y + 52, 10, 14)

const struct sprite flyshoot_player = SPRITE(100, 100, JET(0, 0));

const struct sprite flyshoot_enemies[ENEMY_KIND_COUNT] = {
	[ENEMY_CRUISER] = SPRITE(100, 100,
		BOX(DARK_BLUE, 28, 6, 44, 14, 7),
		BOX(DARK_BLUE, 1, 42, 98, 24, 12),
		BOX(COLOUR_BLUE, 1, 48, 98, 20, 10),
		BOX(PALE_BLUE, 19, 44, 12, 32, 6), BOX(PALE_BLUE, 69, 44, 12, 32, 6),
		STROKE(SHINE(0xb0), 3, 13, 79, 37, 79), STROKE(SHINE(0xb0), 3, 63, 79, 87, 79),
		BLOB(DARK_BLUE, 46, 0, 54, 0, 63, 50, 63, 98, 37, 98, 37, 50),
		BLOB(COLOUR_BLUE, 48, 2, 52, 2, 60, 50, 60, 95, 40, 95, 40, 50),
		OVAL(COLOUR_NIGHT, 44, 64, 12, 20),
		OVAL(PALE_BLUE, 46, 72, 5, 9)),
	[ENEMY_HUNTER] = SPRITE(100, 100, DART(0, 0)),
	[ENEMY_WINGMAN] = SPRITE(100, 100,
		POLYGON(DARK_BLUE, 50, 92, 8, 24, 30, 14, 50, 28, 70, 14, 92, 24),
		POLYGON(COLOUR_BLUE, 50, 92, 8, 24, 32, 28, 50, 42, 68, 28, 92, 24),
		BLOB(PALE_BLUE, 50, 6, 61, 40, 56, 80, 50, 100, 44, 80, 39, 40),
		OVAL(COLOUR_NIGHT, 45, 52, 10, 20)),
};

const struct sprite flyshoot_flame = SPRITE(20, 60,
	BLOB(COLOUR_ORANGE, 0, 0, 20, 0, 20, 18, 10, 60, 10, 60, 0, 18),
	BLOB(COLOUR_INK, 5, 0, 15, 0, 15, 12, 10, 34, 10, 34, 5, 12));

const struct sprite flyshoot_shield = SPRITE(100, 100,
	OVAL(WITH_ALPHA(TINT, 0x28), 0, 0, 100, 100),
	OVAL(WITH_ALPHA(TINT, 0x20), 6, 6, 88, 88),
	STROKE(TINT, 3, 13, 35, 17, 27, 23, 20, 30, 15, 38, 12));

const struct sprite flyshoot_bullet = SPRITE(16, 48,
	BLOB(WITH_ALPHA(COLOUR_ORANGE, 0xc0), 0, 0, 16, 0, 16, 18, 8, 48, 8, 48, 0, 18),
	BOX(COLOUR_YELLOW, 3, 1, 10, 24, 5),
	BOX(COLOUR_INK, 5, 3, 6, 14, 3));

const struct sprite flyshoot_wave = SPRITE(56, 12,
	STROKE(TINT, 3, 2, 4, 8, 8, 15, 9, 22, 8, 28, 3, 34, 8, 41, 9, 48, 8, 54, 4));

#define TREE(x, y) OVAL(SHADE(0x38), x + 2, y + 4, 18, 18), OVAL(TREES, x, y, 18, 18), \
	OVAL(SHINE(0x0c), x + 3, y + 3, 8, 8)

const struct sprite flyshoot_islands[ISLAND_COUNT] = {
	SPRITE(200, 150,
		BLOB(LAGOON, -2, 50, 50, -3, 110, 10, 180, -2, 204, 80, 164, 151, 90, 144, 6, 144),
		BLOB(SHALLOWS, 8, 54, 54, 8, 110, 24, 174, 10, 194, 80, 156, 140, 90, 130, 18, 132),
		BLOB(SAND, 22, 58, 58, 20, 108, 38, 166, 22, 182, 78, 148, 128, 92, 114, 30, 120),
		BLOB(GRASS, 30, 60, 60, 28, 108, 46, 160, 30, 172, 76, 142, 112, 92, 102, 38, 110),
		TREE(48, 48), TREE(66, 58), TREE(48, 74), TREE(128, 48), TREE(144, 64), TREE(120, 76)),
	SPRITE(200, 150,
		BLOB(LAGOON, -2, 24, 70, -4, 160, 10, 156, 66, 202, 86, 194, 152, 110, 144, 8, 140),
		BLOB(SHALLOWS, 8, 32, 70, 4, 142, 22, 122, 68, 108, 126, 24, 124),
		OVAL(SHALLOWS, 132, 88, 56, 50),
		BLOB(SAND, 20, 40, 72, 16, 126, 30, 106, 66, 98, 112, 34, 110),
		OVAL(SAND, 142, 97, 36, 32),
		BLOB(GRASS, 28, 44, 72, 24, 114, 34, 94, 64, 88, 100, 42, 100),
		TREE(44, 44), TREE(66, 34), TREE(56, 68), TREE(150, 102)),
	/* A rock with a lighthouse. */
	SPRITE(200, 150,
		BLOB(LAGOON, 0, 30, 70, 0, 130, 40, 116, 116, 30, 126),
		BLOB(SHALLOWS, 14, 38, 70, 14, 116, 46, 104, 104, 38, 112),
		BLOB(SAND, 28, 44, 70, 28, 102, 50, 92, 92, 46, 98),
		STROKE(SHADE(0x40), 20, 66, 62, 78, 78),
		OVAL(COLOUR_LINE, 52, 48, 26, 26), OVAL(COLOUR_YELLOW, 60, 56, 10, 10)),
};

const struct sprite flyshoot_thumbnail = SPRITE(200, 200,
	DART(96, 0),
	STROKE(COLOUR_YELLOW, 6, 56, 52, 56, 66), STROKE(COLOUR_YELLOW, 6, 56, 18, 56, 32),
	BLOB(COLOUR_ORANGE, 48, 168, 64, 168, 64, 180, 56, 200, 56, 200, 48, 180),
	JET(6, 78),
	STROKE(COLOUR_LINE, 5, 136, 126, 136, 164), STROKE(COLOUR_LINE, 5, 170, 140, 170, 190),
	STROKE(COLOUR_LINE, 5, 18, 30, 18, 72));
