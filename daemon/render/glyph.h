/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Draws a glyph from its outline, so that one font object serves every size, turn and stretch. */
#ifndef GAMEBOARD_RENDER_GLYPH_H
#define GAMEBOARD_RENDER_GLYPH_H

#include <hb.h>

#include "render/outline.h"

struct glyph_painter {
	FT_Library library;
	hb_draw_funcs_t *callbacks;
};

void glyph_painter_init(struct glyph_painter *painter, FT_Library library);
void glyph_painter_release(struct glyph_painter *painter);

/* @projection starts from the units of @font, with y upward. @colour is premultiplied. */
void glyph_paint(const struct glyph_painter *painter, hb_font_t *font, hb_codepoint_t glyph,
		 const struct projection *projection, uint32_t colour, const struct canvas *canvas);

#endif
