/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A set of the screen's tiles. A row of tiles is a band. A tile is as wide as a cache
 * line, so that a write-combined buffer is only ever sent whole lines.
 */
#ifndef GAMEBOARD_RENDER_TILES_H
#define GAMEBOARD_RENDER_TILES_H

#include <stdint.h>

#include "render/rect.h"
#include "render/renderer.h"

#define TILE_WIDTH 16
#define BAND_HEIGHT 8
#define BANDS_MAX (RENDER_SIDE_MAX / BAND_HEIGHT)

#define WORD_BITS 64
#define BAND_WORDS (RENDER_SIDE_MAX / TILE_WIDTH / WORD_BITS)

/* The tiles of one band. */
struct tile_row {
	uint64_t words[BAND_WORDS];
};

static inline int band_of(int y)
{
	return (unsigned int)y / BAND_HEIGHT;
}

/* Add the tiles that columns @left to @right - 1 touch. */
void tile_row_add(struct tile_row *row, int left, int right);

/* Add most gaps of a single tile, which cost more to skip than to paint. */
void tile_row_close_gaps(struct tile_row *row);

/* From @left, the edge of a tile: the first column in the set, or out of it, or else @right. */
int tile_row_find(const struct tile_row *row, bool in_set, int left, int right);

/* Move @stretch sideways, to the set's next stretch after it and before @end, if there is one. */
bool tile_row_next(const struct tile_row *row, struct rect *stretch, int end);

struct tile_row tile_row_without(const struct tile_row *row, const struct tile_row *unwanted);

/* @rows is the whole screen, and @rect lies on it or is empty. */
void tiles_add(struct tile_row *rows, struct rect rect);
bool tiles_touch(const struct tile_row *rows, struct rect rect);

#endif
