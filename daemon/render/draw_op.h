/* SPDX-License-Identifier: GPL-2.0-or-later */
/* An item of a scene, worked out in the buffer's pixels. */
#ifndef GAMEBOARD_RENDER_DRAW_OP_H
#define GAMEBOARD_RENDER_DRAW_OP_H

#include "render/bitmap.h"
#include "render/image_cache.h"
#include "render/layout.h"
#include "render/tiles.h"

struct draw_op {
	struct rect bounds; /* of all that it touches; may be empty */
	struct rect frame; /* the item's box */
	/* Of a sprite or text; of a rectangle, a disc whose quarters are its corners. */
	const struct span_image *image;
	const struct bitmap *bitmap; /* of a picture file */
	uint32_t colour; /* premultiplied */
	bool is_rect;
};

/* The op is valid until the next image_cache_evict(). */
struct draw_op draw_op_of(const struct scene *scene, const struct scene_item *item,
			  const struct layout *layout, struct image_cache *cache);

/* The op of a picture file needs this before it is painted. NULL leaves nothing to paint. */
void draw_op_set_bitmap(struct draw_op *op, const struct bitmap *bitmap);

/* Where an op leaves ink. */
struct footprint {
	struct rect bounds;
	const struct span_image *image; /* or NULL: it may be anywhere in the bounds */
	struct point corner; /* of the image's area */
	struct zones zones; /* of the bounds */
};

static inline struct footprint draw_op_footprint(const struct draw_op *op)
{
	struct footprint footprint = { op->bounds, .zones = zones_of(op->bounds) };

	if (op->image && !op->is_rect) {
		footprint.image = op->image;
		footprint.corner = (struct point){ op->frame.left + op->image->area.left,
						   op->frame.top + op->image->area.top };
	}
	return footprint;
}

/* Of a rectangle's corners. */
static inline struct point draw_op_radius(const struct draw_op *op)
{
	if (!op->image)
		return (struct point){ 0 };
	return (struct point){ rect_width(op->image->area) / 2, rect_height(op->image->area) / 2 };
}

/* Whether painting the op where it is solid only writes, as a dumb buffer needs. */
static inline bool draw_op_only_writes(const struct draw_op *op)
{
	return op->is_rect || op->bitmap;
}

/* Within @area, which lies in the canvas. */
void draw_op_paint(const struct draw_op *op, const struct rect *area, const struct canvas *canvas);

#endif
