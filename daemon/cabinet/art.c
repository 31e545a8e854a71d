// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/widgets.h"

#define GLINT WITH_ALPHA(COLOUR_INK, 0x70)
#define SHADE WITH_ALPHA(COLOUR_NIGHT, 0x50)

/* clang-format off */
const struct sprite arrow_sprite = SPRITE(32, 32, STROKE(TINT, 6, 11, 5, 22, 16, 11, 27));

const struct sprite star_sprite = SPRITE(100, 100,
	POLYGON(TINT, 50, 3, 64, 35, 99, 38, 72, 61, 80, 96, 50, 77, 20, 96, 28, 61, 1, 38, 36, 35));

const struct sprite cup_sprite = SPRITE(100, 100,
	STROKE(TINT, 7, 26, 20, 9, 20, 10, 33, 17, 44, 32, 50),
	STROKE(TINT, 7, 74, 20, 91, 20, 90, 33, 83, 44, 68, 50),
	BOX(TINT, 44, 58, 12, 26, 0),
	BOX(SHADE, 44, 58, 12, 14, 0),
	BOX(TINT, 24, 6, 52, 60, 26),
	BOX(TINT, 24, 6, 52, 30, 3),
	BOX(TINT, 27, 80, 46, 14, 4),
	STROKE(GLINT, 5, 34, 16, 34, 38, 38, 48));
/* clang-format on */
