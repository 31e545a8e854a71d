/* SPDX-License-Identifier: GPL-2.0-or-later */
/* One line of text, left to right, from a scalable font. */
#ifndef GAMEBOARD_RENDER_FONT_H
#define GAMEBOARD_RENDER_FONT_H

#include "core/scene.h"
#include "render/outline.h"
#include "util/error.h"

struct font {
	FT_Library library;
	FT_Face face;
	int capital_height; /* in the font's units */
};

/* A line that has been fitted into its frame. */
struct text_line {
	const char *text;
	struct projection projection;
	struct rect ink; /* in the turned frame, which it may overhang */
};

/* @path is as in struct render_options. A font that failed to open needs no closing. */
int font_open(struct font *font, const char *path, struct error *err);
void font_close(struct font *font);

/*
 * The type is as large as @frame is high, unless the text would then be too wide. It is widened
 * by @stretch, for pixels that are not square.
 */
struct text_line font_fit(struct font *font, const char *text, enum align align, struct point frame,
			  int quarter_turns, float stretch);
void font_draw(struct font *font, const struct text_line *line, uint32_t colour,
	       const struct canvas *canvas);

#endif
