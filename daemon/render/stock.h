/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The stamps made so far, in memory that is set aside once. */
#ifndef GAMEBOARD_RENDER_STOCK_H
#define GAMEBOARD_RENDER_STOCK_H

#include "core/scene.h"
#include "render/stamp.h"
#include "util/error.h"

struct stock;

/* All that decides a stamp. */
struct motif {
	const struct sprite *sprite; /* or NULL, for text */
	const char *text;
	enum align align;
	uint32_t colour; /* opaque */
	struct point size; /* in pixels, once it is turned */
	int quarter_turns;
	float stretch; /* as in struct layout, so the same for all that one cache holds */
};

int stock_new(struct rect screen, const char *font, struct stock **result, struct error *err);
void stock_free(struct stock *stock);

/* Call before each frame. It may discard every stamp; nothing else does. */
void stock_tidy(struct stock *stock);

/* NULL if there is nothing to see, or if one frame's art would fill the screen twice over. */
const struct stamp *stock_get(struct stock *stock, const struct motif *motif);

#endif
