/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Paints a frame from the top down, one band at a time. Where a band has detail, it is composed
 * in a strip that stays in cache. Everywhere else it is plain, and one row serves for all.
 */
#ifndef GAMEBOARD_RENDER_SWEEP_H
#define GAMEBOARD_RENDER_SWEEP_H

#include "render/piece.h"
#include "render/tiles.h"

#define PIECE_WORDS (SCENE_ITEMS_MAX / WORD_BITS)

struct sweep {
	struct rect screen, field;
	size_t count;
	struct piece pieces[SCENE_ITEMS_MAX];
	/* A bit for each piece: those in the present band, and those that come or go at each. */
	uint64_t present[PIECE_WORDS];
	uint64_t changes[BANDS_MAX][PIECE_WORDS];
	struct tile_row was_plain; /* and painted, in the band above */
	/* An empty row that misses the field, and one that crosses it. */
	_Alignas(64) uint32_t ground[2][RENDER_SIDE_MAX];
	uint32_t plain_row[RENDER_SIDE_MAX];
	uint32_t strip[RENDER_SIDE_MAX * BAND_HEIGHT + QUAD];
};

/* @sweep is zeroed, or has been through every band of its last frame. */
void sweep_begin(struct sweep *sweep, const struct layout *layout, const struct scene *scene);

/* Back to front. */
void sweep_add(struct sweep *sweep, const struct piece *piece);

/*
 * Paint the @damage of the next band, whose pixels are @target, without reading them.
 * Returns how many were written.
 */
size_t sweep_band(struct sweep *sweep, const struct tile_row *damage, const struct canvas *target);

#endif
