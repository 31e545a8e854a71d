/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What a scene's colours and pictures look like. */
#ifndef GAMEBOARD_RENDER_PALETTE_H
#define GAMEBOARD_RENDER_PALETTE_H

#include "games/pictures.h"
#include "render/sprite.h"

/* The renderer's own picture, whose quarters are the corners of a rounded rectangle. */
#define PICTURE_CORNERS PICTURE_COUNT

#define RGB_MASK 0xffffffU

struct theme;

/* As 0xAARRGGBB, not premultiplied. */
uint32_t theme_colour(const struct theme *theme, uint32_t colour);

static inline uint32_t palette_colour(uint32_t colour)
{
	return theme_colour(NULL, colour);
}

/* Of two colours as 0xRRGGBB: all of @from at 0 percent, and all of @to at 100. */
uint32_t rgb_mix(uint32_t from, uint32_t to, unsigned int percent);

const struct sprite *palette_sprite(int picture);

#endif
