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

/* Add the tiles in which @op makes a row of @band differ from the one above or below. */
void draw_op_mark_detail(const struct draw_op *op, struct rect band, struct tile_row *detail);

/* Whether nothing behind @op shows anywhere in @area. */
bool draw_op_hides(const struct draw_op *op, struct rect area);

void draw_op_paint(const struct draw_op *op, const struct canvas *canvas);

#endif
