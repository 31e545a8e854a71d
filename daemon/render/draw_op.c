// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/draw_op.h"

#include "render/palette.h"

static const struct span_image *corners_of(const struct scene_item *item, struct rect frame,
					   const struct layout *layout, struct image_cache *cache)
{
	struct point radius = layout_corner(layout, item->radius, frame);
	struct image_key key = {
		.picture = PICTURE_CORNERS,
		.colour = WITH_ALPHA(item->colour, OPAQUE),
		.size = { 2 * radius.x, 2 * radius.y },
		.theme = layout->theme,
	};

	return radius.x && radius.y ? image_cache_get(cache, &key) : NULL;
}

static const struct span_image *image_of(const struct scene *scene, const struct scene_item *item,
					 struct rect frame, const struct layout *layout,
					 struct image_cache *cache)
{
	struct image_key key = {
		.picture = item->picture,
		.blurred = item->blurred,
		.text = scene_item_text(scene, item),
		.style = { item->type_size, item->align, item->vertical },
		.box_height = item->box.h,
		.colour = WITH_ALPHA(item->colour, OPAQUE),
		.size = { rect_width(frame), rect_height(frame) },
		.quarter_turns = (item->quarter_turns + layout->quarter_turns) & 3,
		.stretch = layout->stretch,
		.theme = layout->theme,
	};

	return image_cache_get(cache, &key);
}

struct draw_op draw_op_of(const struct scene *scene, const struct scene_item *item,
			  const struct layout *layout, struct image_cache *cache)
{
	struct rect clip = item->outside ? layout->screen : layout->field;
	struct draw_op op = {
		.frame = item->kind == ITEM_TEXT ? layout_place_rigid(layout, item->box) :
						   layout_place(layout, item->box),
		.colour = premultiplied(theme_colour(layout->theme, item->colour)),
		.is_rect = item->kind == ITEM_RECT,
	};

	if (item->kind == ITEM_PICTURE) {
		op.bounds = rect_overlap(op.frame, clip);
		return op;
	}
	if (!op.colour || rect_empty(rect_overlap(op.frame, clip)))
		return op;
	if (op.is_rect) {
		op.image = corners_of(item, op.frame, layout, cache);
		op.bounds = rect_overlap(op.frame, clip);
		return op;
	}
	op.image = image_of(scene, item, op.frame, layout, cache);
	if (op.image)
		op.bounds =
			rect_overlap(rect_moved(op.image->area, op.frame.left, op.frame.top), clip);
	return op;
}

void draw_op_set_bitmap(struct draw_op *op, const struct bitmap *bitmap)
{
	struct point size = bitmap ? bitmap->size : (struct point){ 0 };

	op->bitmap = bitmap;
	op->frame = rect_moved((struct rect){ 0, 0, size.x, size.y },
			       op->frame.left + (rect_width(op->frame) - size.x) / 2,
			       op->frame.top + (rect_height(op->frame) - size.y) / 2);
	op->bounds = rect_overlap(op->bounds, op->frame);
}

static struct point radius_of(const struct draw_op *op)
{
	if (!op->image)
		return (struct point){ 0 };
	return (struct point){ rect_width(op->image->area) / 2, rect_height(op->image->area) / 2 };
}

void draw_op_mark_detail(const struct draw_op *op, struct rect band, struct tile_row *detail)
{
	const struct rect *bounds = &op->bounds, *frame = &op->frame;
	struct point radius;

	if (!op->is_rect || bounds->top >= band.top || bounds->bottom <= band.bottom) {
		tile_row_add(detail, bounds->left, bounds->right);
		return;
	}
	radius = radius_of(op);
	if (frame->top + radius.y > band.top || frame->bottom - radius.y < band.bottom) {
		tile_row_add(detail, bounds->left, min(frame->left + radius.x, bounds->right));
		tile_row_add(detail, max(frame->right - radius.x, bounds->left), bounds->right);
	}
}

bool draw_op_hides(const struct draw_op *op, struct rect area)
{
	const struct rect *frame = &op->frame;
	struct point radius;

	if (!op->is_rect || alpha_of(op->colour) != OPAQUE || !rect_holds(op->bounds, area))
		return false;
	radius = radius_of(op);
	return (area.top >= frame->top + radius.y && area.bottom <= frame->bottom - radius.y) ||
	       (area.left >= frame->left + radius.x && area.right <= frame->right - radius.x);
}

/* The part of the image that falls in @part, with its corner at @x and @y. */
static void draw_part(const struct draw_op *op, struct rect part, int x, int y,
		      const struct canvas *canvas)
{
	if (!rect_empty(part))
		span_image_draw(op->image, (struct point){ x, y }, alpha_of(op->colour), part,
				canvas);
}

/* The top or bottom end of a rounded rectangle, whose discs have their tops at @disc_top. */
static void draw_end(const struct draw_op *op, struct rect end, int disc_top, struct rect clip,
		     const struct canvas *canvas)
{
	int radius = radius_of(op).x;
	struct rect left = end, middle = end, right = end;

	if (end.top >= clip.bottom || end.bottom <= clip.top)
		return;
	left.right = middle.left = end.left + radius;
	right.left = middle.right = end.right - radius;
	draw_part(op, rect_overlap(left, clip), left.left, disc_top, canvas);
	canvas_cover(canvas, rect_overlap(middle, clip), op->colour);
	draw_part(op, rect_overlap(right, clip), right.left - radius, disc_top, canvas);
}

static void draw_rounded(const struct draw_op *op, struct rect clip, const struct canvas *canvas)
{
	int radius = radius_of(op).y;
	struct rect top = op->frame, middle = op->frame, bottom = op->frame;

	top.bottom = middle.top = top.top + radius;
	bottom.top = middle.bottom = bottom.bottom - radius;
	draw_end(op, top, top.top, clip, canvas);
	canvas_cover(canvas, rect_overlap(middle, clip), op->colour);
	draw_end(op, bottom, bottom.top - radius, clip, canvas);
}

void draw_op_paint(const struct draw_op *op, const struct canvas *canvas)
{
	struct rect clip = rect_overlap(op->bounds, canvas->area);

	if (op->bitmap)
		bitmap_draw(op->bitmap, (struct point){ op->frame.left, op->frame.top }, clip,
			    canvas);
	else if (!op->is_rect)
		draw_part(op, clip, op->frame.left, op->frame.top, canvas);
	else if (op->image)
		draw_rounded(op, clip, canvas);
	else
		canvas_cover(canvas, clip, op->colour);
}
