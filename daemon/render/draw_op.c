// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/draw_op.h"

#include "render/palette.h"

static const struct span_image *disc_of(const struct scene_item *item, struct point size,
					const struct layout *layout, struct image_cache *cache)
{
	struct image_key key = {
		.picture = PICTURE_CORNERS,
		.colour = WITH_ALPHA(item->colour, OPAQUE),
		.size = size,
		.theme = layout->theme,
	};

	return image_cache_get(cache, &key);
}

/* A rectangle that is all corners is drawn as a sprite, in one piece. */
static void round_corners(struct draw_op *op, const struct scene_item *item,
			  const struct layout *layout, struct image_cache *cache)
{
	struct point radius = layout_corner(layout, item->radius, op->frame);
	struct point size = { 2 * radius.x, 2 * radius.y };
	bool is_disc = item->box.w == item->box.h && item->box.w <= 2 * item->radius;

	if (!radius.x || !radius.y)
		return;
	if (is_disc)
		size = (struct point){ rect_width(op->frame), rect_height(op->frame) };
	op->image = disc_of(item, size, layout, cache);
	op->is_rect = !is_disc || !op->image;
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

static struct rect frame_of(const struct scene_item *item, const struct layout *layout)
{
	if (item->kind == ITEM_SPRITE)
		return layout_place_sprite(layout, item->box);
	if (item->kind == ITEM_TEXT)
		return layout_place_rigid(layout, item->box);
	return layout_place(layout, item->box);
}

struct draw_op draw_op_of(const struct scene *scene, const struct scene_item *item,
			  const struct layout *layout, struct image_cache *cache)
{
	struct rect clip = item->outside ? layout->screen : layout->field;
	struct draw_op op = {
		.frame = frame_of(item, layout),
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
		if (item->radius)
			round_corners(&op, item, layout, cache);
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
	op->colour = opaque(0);
	op->frame = rect_moved((struct rect){ 0, 0, size.x, size.y },
			       op->frame.left + (rect_width(op->frame) - size.x) / 2,
			       op->frame.top + (rect_height(op->frame) - size.y) / 2);
	op->bounds = rect_overlap(op->bounds, op->frame);
}

/* The top or bottom end of a rounded rectangle, whose discs have their tops at @disc_top. */
static void draw_end(const struct draw_op *op, struct rect end, int disc_top,
		     const struct canvas *canvas)
{
	int radius = draw_op_radius(op).x, inner_left = op->frame.left + radius,
	    inner_right = op->frame.right - radius;
	struct rect left = end, middle = end, right = end;

	if (rect_empty(end))
		return;
	left.right = min(end.right, inner_left);
	middle.left = max(end.left, inner_left);
	middle.right = min(end.right, inner_right);
	right.left = max(end.left, inner_right);
	if (left.left < left.right)
		span_image_draw(op->image, (struct point){ op->frame.left, disc_top },
				alpha_of(op->colour), &left, canvas);
	canvas_cover(canvas, middle, op->colour);
	if (right.left < right.right)
		span_image_draw(op->image, (struct point){ inner_right - radius, disc_top },
				alpha_of(op->colour), &right, canvas);
}

static void draw_rounded(const struct draw_op *op, struct rect clip, const struct canvas *canvas)
{
	int radius = draw_op_radius(op).y, inner_top = op->frame.top + radius,
	    inner_bottom = op->frame.bottom - radius;
	struct rect top = clip, middle = clip, bottom = clip;

	top.bottom = min(clip.bottom, inner_top);
	middle.top = max(clip.top, inner_top);
	middle.bottom = min(clip.bottom, inner_bottom);
	bottom.top = max(clip.top, inner_bottom);
	draw_end(op, top, op->frame.top, canvas);
	canvas_cover(canvas, middle, op->colour);
	draw_end(op, bottom, inner_bottom - radius, canvas);
}

void draw_op_paint(const struct draw_op *op, const struct rect *area, const struct canvas *canvas)
{
	struct point corner = { op->frame.left, op->frame.top };
	struct rect clip = rect_overlap(op->bounds, *area);

	if (rect_empty(clip))
		return;
	if (op->bitmap)
		bitmap_draw(op->bitmap, corner, clip, canvas);
	else if (!op->is_rect)
		span_image_draw(op->image, corner, alpha_of(op->colour), &clip, canvas);
	else if (op->image)
		draw_rounded(op, clip, canvas);
	else
		canvas_cover(canvas, clip, op->colour);
}
