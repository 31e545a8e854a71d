/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The screen is cut into bands of rows, and into slices of 64 tiles. So a set of tiles in one band
 * of one slice is a word. A tile is as wide as a cache line, so that a write-combined buffer is
 * only ever sent whole lines.
 */
#ifndef GAMEBOARD_RENDER_TILES_H
#define GAMEBOARD_RENDER_TILES_H

#include <stdint.h>

#include "render/rect.h"

#define TILE_WIDTH 16
#define BAND_HEIGHT 16
#define WORD_BITS 64
#define SLICE_WIDTH (WORD_BITS * TILE_WIDTH)

static inline unsigned int band_of(unsigned int y)
{
	return y / BAND_HEIGHT;
}

static inline unsigned int slice_of(unsigned int x)
{
	return x / SLICE_WIDTH;
}

/* Those that columns @left to @right - 1 touch, counted from the slice's edge. They may lie beyond it. */
static inline uint64_t tiles_touching(int left, int right)
{
	unsigned int first = max(left, 0), last = min(right, SLICE_WIDTH) - 1;

	if ((int)first > (int)last)
		return 0;
	return (UINT64_C(2) << last / TILE_WIDTH) - (UINT64_C(1) << first / TILE_WIDTH);
}

/* Those that lie wholly in these columns. */
static inline uint64_t tiles_within(int left, int right)
{
	return tiles_touching((left + TILE_WIDTH - 1) & -TILE_WIDTH, right & -TILE_WIDTH);
}

/* The columns from the first of @tiles, which is not empty, to the last. */
static inline int tiles_left(uint64_t tiles)
{
	return __builtin_ctzll(tiles) * TILE_WIDTH;
}

static inline int tiles_right(uint64_t tiles)
{
	return SLICE_WIDTH - __builtin_clzll(tiles) * TILE_WIDTH;
}

/* Take the first stretch of neighbours out of @tiles, and return it. */
static inline uint64_t tiles_take_stretch(uint64_t *tiles)
{
	uint64_t all = *tiles;

	*tiles &= all + (all & -all);
	return all ^ *tiles;
}

/* A coarse summary of where something lies, which rules out most overlaps at a glance. */
struct zones {
	uint32_t columns,
		rows; /* a bit for each ZONE_SIDE pixels; it wraps around on a large screen */
};

#define ZONE_SIDE 64

static inline uint32_t zones_between(unsigned int start, unsigned int end)
{
	unsigned int first = start / ZONE_SIDE, more = min((end - 1) / ZONE_SIDE - first, 31U);
	uint64_t bits = ((UINT64_C(2) << more) - 1) << first % 32;

	return bits | bits >> 32;
}

static inline struct zones zones_of(struct rect rect)
{
	if (rect_empty(rect))
		return (struct zones){ 0 };
	return (struct zones){ zones_between(rect.left, rect.right),
			       zones_between(rect.top, rect.bottom) };
}

static inline bool zones_meet(struct zones a, struct zones b)
{
	return a.columns & b.columns && a.rows & b.rows;
}

#endif
