/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Paints a frame from the top down, one band at a time. Where a band has detail, it is composed
 * in a strip that stays in cache. Everywhere else it is plain, and one row serves for all.
 */
#ifndef GAMEBOARD_RENDER_COMPOSITOR_H
#define GAMEBOARD_RENDER_COMPOSITOR_H

#include "render/draw_op.h"
#include "render/tiles.h"

#define OP_WORDS (SCENE_ITEMS_MAX / WORD_BITS)

struct compositor {
	struct rect screen, field;
	const struct bitmap
		*backdrop; /* over the background, and as large as the screen; or NULL */
	size_t count;
	struct draw_op ops[SCENE_ITEMS_MAX];
	/* A bit for each op: those in the present band, and those that come or go at each. */
	uint64_t present[OP_WORDS];
	uint64_t changes[BANDS_MAX][OP_WORDS];
	struct tile_row was_plain; /* and painted, in the band above */
	/* An empty row that misses the field, and one that crosses it. */
	_Alignas(64) uint32_t background_rows[2][RENDER_SIDE_MAX];
	uint32_t plain_row[RENDER_SIDE_MAX];
	uint32_t strip[RENDER_SIDE_MAX * BAND_HEIGHT + QUAD];
};

/* @compositor is zeroed, or has been through every band of its last frame. */
void compositor_begin(struct compositor *compositor, const struct layout *layout,
		      const struct scene *scene, const struct bitmap *backdrop);

/* Back to front. */
void compositor_add(struct compositor *compositor, const struct draw_op *op);

/*
 * Paint the @damage of the next band, whose pixels are @target, without reading them.
 * Returns how many were written.
 */
size_t compositor_paint_band(struct compositor *compositor, const struct tile_row *damage,
			     const struct canvas *target);

#endif
