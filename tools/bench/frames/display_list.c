// SPDX-License-Identifier: GPL-2.0-or-later
#include "tools/bench/frames/display_list.h"

#include <err.h>

#include "render/palette.h"
#include "render/scene_pictures.h"
#include "tools/bench/frames/painter.h"

void display_list_open(struct display_list *list, const struct render_options *options)
{
	struct scene_pictures pictures = { 0 };
	const struct bitmap *backdrop;
	struct error err;

	list->layout = layout_of(options);
	list->bitmaps = g_hash_table_new_full(NULL, NULL, NULL, list->free_bitmap);
	if (image_cache_new(list->layout.screen, NULL, &list->cache, &err))
		errx(EXIT_FAILURE, "%s", err.text);

	scene_pictures_begin(&pictures, &list->layout);
	if (pictures.backdrop.picture) {
		struct bitmap *rows;
		struct canvas pixels;

		scaled_picture_wait(pictures.backdrop.picture);
		backdrop = must((void *)scaled_picture_bitmap(pictures.backdrop.picture));
		rows = must(bitmap_new(backdrop->size));
		pixels = bitmap_canvas(rows);
		bitmap_draw(backdrop, (struct point){ 0, 0 }, pixels.area, &pixels);
		list->backdrop = list->new_bitmap(&pixels, true);
		bitmap_free(rows);
	}
	scene_pictures_end(&pictures);
}

void display_list_close(struct display_list *list)
{
	if (list->backdrop)
		list->free_bitmap(list->backdrop);
	g_hash_table_unref(list->bitmaps);
	image_cache_free(list->cache);
}

static void *bitmap_of(struct display_list *list, const struct span_image *image)
{
	void *bitmap = g_hash_table_lookup(list->bitmaps, image);
	struct canvas canvas = { .stride = rect_width(image->area), .area = image->area };

	if (bitmap)
		return bitmap;
	canvas.pixels = g_new0(uint32_t, canvas.stride * rect_height(image->area) + QUAD);
	span_image_draw(image, (struct point){ 0, 0 }, OPAQUE, &canvas.area, &canvas);
	bitmap = list->new_bitmap(&canvas, false);
	g_free(canvas.pixels);
	g_hash_table_insert(list->bitmaps, (void *)image, bitmap);
	return bitmap;
}

static void add_fill(struct display_list *list, struct rect rect, struct rect clip, uint32_t colour)
{
	rect = rect_overlap(rect, clip);
	if (!rect_empty(rect))
		list->calls[list->count++] = (struct call){ rect, .colour = colour,
							    .opaque = alpha_of(colour) == OPAQUE };
}

/* What falls in @part of an image whose item has its corner at @x and @y. */
static void add_copy(struct display_list *list, const struct draw_op *op, struct rect part, int x,
		     int y)
{
	const struct rect *area = &op->image->area;

	part = rect_overlap(part, op->bounds);
	if (!rect_empty(part))
		list->calls[list->count++] = (struct call){
			part,
			bitmap_of(list, op->image),
			{ part.left - x - area->left, part.top - y - area->top },
			op->colour,
		};
}

static void add_rounded(struct display_list *list, const struct draw_op *op)
{
	int radius = rect_width(op->image->area) / 2;
	struct rect out = op->frame;
	struct rect in = { out.left + radius, out.top + radius, out.right - radius,
			   out.bottom - radius };

	add_fill(list, (struct rect){ in.left, out.top, in.right, in.top }, op->bounds, op->colour);
	add_fill(list, (struct rect){ out.left, in.top, out.right, in.bottom }, op->bounds,
		 op->colour);
	add_fill(list, (struct rect){ in.left, in.bottom, in.right, out.bottom }, op->bounds,
		 op->colour);
	for (int corner = 0; corner < 4; corner++) {
		int right = corner & 1, low = corner >> 1;
		int x = right ? in.right : out.left, y = low ? in.bottom : out.top;

		add_copy(list, op, (struct rect){ x, y, x + radius, y + radius },
			 x - right * radius, y - low * radius);
	}
}

/* No pixel is cleared twice. */
static void add_background(struct display_list *list, const struct scene *scene)
{
	struct rect screen = list->layout.screen, field = list->layout.field;
	const struct theme *theme = list->layout.theme;
	const struct rect around[] = {
		{ 0, 0, screen.right, field.top },
		{ 0, field.top, field.left, field.bottom },
		{ field.right, field.top, screen.right, field.bottom },
		{ 0, field.bottom, screen.right, screen.bottom },
	};

	if (list->backdrop) {
		list->calls[list->count++] = (struct call){ screen, list->backdrop,
							    .colour = opaque(0), .opaque = true };
		return;
	}
	for (size_t i = 0; i < ARRAY_SIZE(around); i++)
		add_fill(list, around[i], screen, opaque(theme_colour(theme, scene->backdrop)));
	add_fill(list, field, screen, opaque(theme_colour(theme, scene->background)));
}

void display_list_build(struct display_list *list, const struct scene *scene)
{
	if (image_cache_evict(list->cache))
		g_hash_table_remove_all(list->bitmaps);
	list->count = 0;
	add_background(list, scene);
	for (size_t i = 0; i < scene->count; i++) {
		struct draw_op op = draw_op_of(scene, &scene->items[i], &list->layout, list->cache);

		if (rect_empty(op.bounds))
			continue;
		if (!op.is_rect)
			add_copy(list, &op, op.bounds, op.frame.left, op.frame.top);
		else if (op.image)
			add_rounded(list, &op);
		else
			add_fill(list, op.frame, op.bounds, op.colour);
	}
}
