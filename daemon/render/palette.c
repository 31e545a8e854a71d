// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/palette.h"

#include <assert.h>

#include "render/theme.h"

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

uint32_t rgb_mix(uint32_t from, uint32_t to, unsigned int percent)
{
	uint32_t rgb = 0;

	for (int shift = 0; shift < 24; shift += 8) {
		uint32_t a = from >> shift & 0xff, b = to >> shift & 0xff;

		rgb |= (a * (100 - percent) + b * percent) / 100 << shift;
	}
	return rgb;
}

uint32_t theme_colour(const struct theme *theme, uint32_t colour)
{
	const uint32_t *roles = theme ? theme->colours : colours;
	uint32_t from = roles[colour & 0xff], percent = colour >> 16 & 0xff;
	uint32_t alpha = (~colour >> 24) * (~from >> 24) / OPAQUE;

	return alpha << 24 |
	       (percent ? rgb_mix(from, roles[colour >> 8 & 0xff], percent) : from & RGB_MASK);
}

const struct sprite *palette_sprite(int picture)
{
	assert(picture > PICTURE_NONE && picture < (int)ARRAY_SIZE(sprites));
	return &sprites[picture];
}
