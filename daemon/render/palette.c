// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/palette.h"

#include <assert.h>

/* Any byte may index it, so a colour that names no role is black. */
static const uint32_t colours[UINT8_MAX + 1] = {
#define COLOUR(role, rgb) [COLOUR_##role] = (rgb),
#include "core/colours.def"
};

static const struct sprite sprites[] = {
#define PICTURE(id, ...) [PICTURE_##id] = SPRITE(__VA_ARGS__),
#include "games/art.def"
	[PICTURE_CORNERS] = SPRITE(2, 2, OVAL(TINT, 0, 0, 2, 2)),
};

uint32_t palette_colour(uint32_t colour)
{
	uint32_t from = colours[colour & 0xff], to = colours[colour >> 8 & 0xff];
	uint32_t percent = colour >> 16 & 0xff, argb = ~colour & 0xff000000U;

	if (!percent)
		return argb | from;
	for (int shift = 0; shift < 24; shift += 8) {
		uint32_t a = from >> shift & 0xff, b = to >> shift & 0xff;

		argb |= (a * (100 - percent) + b * percent) / 100 << shift;
	}
	return argb;
}

const struct sprite *palette_sprite(int picture)
{
	assert(picture > PICTURE_NONE && picture < (int)ARRAY_SIZE(sprites));
	return &sprites[picture];
}
