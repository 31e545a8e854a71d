/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What a scene's colours and pictures look like. */
#ifndef GAMEBOARD_RENDER_PALETTE_H
#define GAMEBOARD_RENDER_PALETTE_H

#include "games/pictures.h"
#include "render/sprite.h"

/* The renderer's own picture, whose quarters are the corners of a rounded rectangle. */
#define PICTURE_CORNERS PICTURE_COUNT

/* As 0xAARRGGBB, not premultiplied. */
uint32_t palette_colour(uint32_t colour);

const struct sprite *palette_sprite(int picture);

#endif
