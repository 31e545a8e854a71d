/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Fits text of any script into a frame, and draws it. Pango shapes, orders and wraps it. */
#ifndef GAMEBOARD_RENDER_TEXT_H
#define GAMEBOARD_RENDER_TEXT_H

#include "core/scene.h"
#include "render/outline.h"
#include "util/error.h"

/* Has a font map of its own, and is for one thread at a time. */
struct typesetter;

struct text_frame {
	struct point size; /* in pixels, before it is turned */
	int quarter_turns;
	float stretch; /* how much wider the type is drawn, for pixels that are not square */
	float type_size; /* at most, in pixels */
	enum align align;
	enum vertical_align vertical;
};

/* @font is as in struct render_options. */
int typesetter_new(FT_Library library, const char *font, struct typesetter **result,
		   struct error *err);
void typesetter_free(struct typesetter *setter);

/* Returns where the ink lies in the turned frame, which accents and tails may overhang. */
struct rect typesetter_fit(struct typesetter *setter, const char *text,
			   const struct text_frame *frame);

/* Draws the text that was fitted last. @colour is premultiplied. */
void typesetter_draw(const struct typesetter *setter, uint32_t colour, const struct canvas *canvas);

#endif
