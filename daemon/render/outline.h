/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Curves to anti-aliased pixels, by FreeType's rasteriser, for sprites and glyphs alike. */
#ifndef GAMEBOARD_RENDER_OUTLINE_H
#define GAMEBOARD_RENDER_OUTLINE_H

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include "core/geometry.h"
#include "render/canvas.h"

/* From a drawing's own coordinates to the pixels of a frame, which is then turned. */
struct projection {
	float scale_x, scale_y;
	float shift_x, shift_y;
	struct point frame; /* its size before it is turned */
	int quarter_turns;
};

FT_Vector project(const struct projection *projection, float x, float y);

/* @outline has been projected. @colour is premultiplied. */
void outline_fill(FT_Library library, FT_Outline *outline, uint32_t colour,
		  const struct canvas *canvas);

#endif
