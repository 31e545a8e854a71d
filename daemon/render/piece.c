// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/piece.h"

static const struct sprite disc = SPRITE(2, 2, OVAL(TINT, 0, 0, 2, 2));

static const struct stamp *corners_of(const struct scene_item *item, struct rect frame,
				      const struct layout *layout, struct stock *stock)
{
	struct point radius = layout_corner(layout, item->radius, frame);
	struct motif motif = {
		.sprite = &disc,
		.colour = opaque(item->colour),
		.size = { 2 * radius.x, 2 * radius.y },
	};

	return radius.x && radius.y ? stock_get(stock, &motif) : NULL;
}

static const struct stamp *stamp_of(const struct scene *scene, const struct scene_item *item,
				    struct rect frame, const struct layout *layout,
				    struct stock *stock)
{
	struct motif motif = {
		.sprite = item->sprite,
		.text = scene_item_text(scene, item),
		.align = item->align,
		.colour = opaque(item->colour),
		.size = { rect_width(frame), rect_height(frame) },
		.quarter_turns = (item->quarter_turns + layout->quarter_turns) & 3,
		.stretch = layout->stretch,
	};

	return stock_get(stock, &motif);
}

struct piece piece_of(const struct scene *scene, const struct scene_item *item,
		      const struct layout *layout, struct stock *stock)
{
	struct rect clip = item->outside ? layout->screen : layout->field;
	struct piece piece = {
		.frame = item->kind == ITEM_TEXT ? layout_place_rigid(layout, item->box) :
						   layout_place(layout, item->box),
		.colour = premultiplied(item->colour),
		.is_rect = item->kind == ITEM_RECT,
	};

	if (!piece.colour || rect_empty(rect_overlap(piece.frame, clip)))
		return piece;
	if (piece.is_rect) {
		piece.stamp = corners_of(item, piece.frame, layout, stock);
		piece.bounds = rect_overlap(piece.frame, clip);
		return piece;
	}
	piece.stamp = stamp_of(scene, item, piece.frame, layout, stock);
	if (piece.stamp)
		piece.bounds = rect_overlap(
			rect_moved(piece.stamp->area, piece.frame.left, piece.frame.top), clip);
	return piece;
}

static struct point radius_of(const struct piece *piece)
{
	if (!piece->stamp)
		return (struct point){ 0 };
	return (struct point){ rect_width(piece->stamp->area) / 2,
			       rect_height(piece->stamp->area) / 2 };
}

void piece_mark_detail(const struct piece *piece, struct rect band, struct tile_row *detail)
{
	const struct rect *bounds = &piece->bounds, *frame = &piece->frame;
	struct point radius;

	if (!piece->is_rect || bounds->top >= band.top || bounds->bottom <= band.bottom) {
		tile_row_add(detail, bounds->left, bounds->right);
		return;
	}
	radius = radius_of(piece);
	if (frame->top + radius.y > band.top || frame->bottom - radius.y < band.bottom) {
		tile_row_add(detail, bounds->left, min(frame->left + radius.x, bounds->right));
		tile_row_add(detail, max(frame->right - radius.x, bounds->left), bounds->right);
	}
}

bool piece_hides(const struct piece *piece, struct rect area)
{
	const struct rect *frame = &piece->frame;
	struct point radius;

	if (!piece->is_rect || alpha_of(piece->colour) != OPAQUE ||
	    !rect_holds(piece->bounds, area))
		return false;
	radius = radius_of(piece);
	return (area.top >= frame->top + radius.y && area.bottom <= frame->bottom - radius.y) ||
	       (area.left >= frame->left + radius.x && area.right <= frame->right - radius.x);
}

/* The part of the stamp that falls in @part, with its corner at @x and @y. */
static void draw_part(const struct piece *piece, struct rect part, int x, int y,
		      const struct canvas *canvas)
{
	if (!rect_empty(part))
		stamp_draw(piece->stamp, (struct point){ x, y }, alpha_of(piece->colour), part,
			   canvas);
}

/* The top or bottom end of a rounded rectangle, whose discs have their tops at @disc_top. */
static void draw_end(const struct piece *piece, struct rect end, int disc_top, struct rect clip,
		     const struct canvas *canvas)
{
	int radius = radius_of(piece).x;
	struct rect left = end, middle = end, right = end;

	if (end.top >= clip.bottom || end.bottom <= clip.top)
		return;
	left.right = middle.left = end.left + radius;
	right.left = middle.right = end.right - radius;
	draw_part(piece, rect_overlap(left, clip), left.left, disc_top, canvas);
	canvas_cover(canvas, rect_overlap(middle, clip), piece->colour);
	draw_part(piece, rect_overlap(right, clip), right.left - radius, disc_top, canvas);
}

static void draw_rounded(const struct piece *piece, struct rect clip, const struct canvas *canvas)
{
	int radius = radius_of(piece).y;
	struct rect top = piece->frame, middle = piece->frame, bottom = piece->frame;

	top.bottom = middle.top = top.top + radius;
	bottom.top = middle.bottom = bottom.bottom - radius;
	draw_end(piece, top, top.top, clip, canvas);
	canvas_cover(canvas, rect_overlap(middle, clip), piece->colour);
	draw_end(piece, bottom, bottom.top - radius, clip, canvas);
}

void piece_draw(const struct piece *piece, const struct canvas *canvas)
{
	struct rect clip = rect_overlap(piece->bounds, canvas->area);

	if (!piece->is_rect)
		draw_part(piece, clip, piece->frame.left, piece->frame.top, canvas);
	else if (piece->stamp)
		draw_rounded(piece, clip, canvas);
	else
		canvas_cover(canvas, clip, piece->colour);
}
