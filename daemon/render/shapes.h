/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_RENDER_SHAPES_H
#define GAMEBOARD_RENDER_SHAPES_H

#include "render/outline.h"
#include "render/palette.h"

/* Stretch @sprite over a frame of @size pixels, turn that, and draw it. @tint is opaque. */
void shapes_draw(FT_Library library, const struct theme *theme, const struct sprite *sprite,
		 uint32_t tint, struct point size, int quarter_turns, const struct canvas *canvas);

#endif
