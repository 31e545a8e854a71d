/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A picture as premultiplied ARGB pixels, and its scaling. */
#ifndef GAMEBOARD_RENDER_BITMAP_H
#define GAMEBOARD_RENDER_BITMAP_H

#include "core/geometry.h"
#include "render/canvas.h"

/* pixman's coordinates have 15 bits. */
#define BITMAP_SIDE_MAX 16384

struct bitmap {
	struct point size;
	bool opaque;
	bool tiled; /* see bitmap_tile() */
	_Alignas(16) uint32_t pixels[];
};

/* How a bitmap is laid on a frame. The steps are in this order. */
struct placement {
	bool mirrored; /* left to right */
	int quarter_turns; /* clockwise */
	struct rect area; /* which it is then stretched over */
};

/* Clear, or NULL. It is mapped, so that freeing it gives the memory back to the system. */
struct bitmap *bitmap_new(struct point size);
void bitmap_free(struct bitmap *bitmap);

static inline struct canvas bitmap_canvas(struct bitmap *bitmap)
{
	return (struct canvas){ bitmap->pixels, bitmap->size.x,
				(struct rect){ 0, 0, bitmap->size.x, bitmap->size.y } };
}

/* Replace all of @canvas, which lies within the placement's area. False for lack of memory. */
bool bitmap_scale(const struct bitmap *bitmap, const struct placement *placement,
		  const struct canvas *canvas);

/* A copy that is turned clockwise, or NULL. */
struct bitmap *bitmap_turned(const struct bitmap *bitmap, int quarter_turns);

/*
 * Put the pixels of each tile together, so that drawing a small part reads a few pages rather than
 * one for each row. Only bitmap_draw() can read it then. If memory is short it stays as it is.
 */
void bitmap_tile(struct bitmap *bitmap);

/* Lay it, unscaled, over the part @clip of @canvas. @clip lies within both. */
void bitmap_draw(const struct bitmap *bitmap, struct point corner, struct rect clip,
		 const struct canvas *canvas);

#endif
