/* SPDX-License-Identifier: GPL-2.0-or-later */
/* An item of a scene, worked out in the buffer's pixels. */
#ifndef GAMEBOARD_RENDER_PIECE_H
#define GAMEBOARD_RENDER_PIECE_H

#include "render/layout.h"
#include "render/stock.h"
#include "render/tiles.h"

struct piece {
	struct rect bounds; /* of all that it touches; may be empty */
	struct rect frame; /* the item's box */
	/* Of a sprite or text; of a rectangle, a disc whose quarters are its corners. */
	const struct stamp *stamp;
	uint32_t colour; /* premultiplied */
	bool is_rect;
};

/* It lasts until the stock is next tidied. */
struct piece piece_of(const struct scene *scene, const struct scene_item *item,
		      const struct layout *layout, struct stock *stock);

/* Add the tiles in which it makes a row of @band differ from the one above or below. */
void piece_mark_detail(const struct piece *piece, struct rect band, struct tile_row *detail);

/* Whether nothing behind it shows anywhere in @area. */
bool piece_hides(const struct piece *piece, struct rect area);

void piece_draw(const struct piece *piece, const struct canvas *canvas);

#endif
