// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/bitmap.h"

#include <math.h>
#include <pixman.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "render/tiles.h"

/* The filter has 16 phases between one pixel and the next. */
#define PHASE_BITS 4

/* Up to this much shrinking, the far quicker bilinear filter does not alias. */
#define BILINEAR_WIDTH_MAX (pixman_fixed_1 * 3 / 2)

static size_t bytes_of(struct point size)
{
	return sizeof(struct bitmap) + (size_t)size.x * size.y * sizeof(uint32_t);
}

struct bitmap *bitmap_new(struct point size)
{
	struct bitmap *bitmap = mmap(NULL, bytes_of(size), PROT_READ | PROT_WRITE,
				     MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

	if (bitmap == MAP_FAILED)
		return NULL;
	bitmap->size = size;
	return bitmap;
}

void bitmap_free(struct bitmap *bitmap)
{
	if (bitmap)
		munmap(bitmap, bytes_of(bitmap->size));
}

/* From the pixels of the frame back to those of the bitmap, through a square around the origin. */
static struct pixman_f_transform transform_of(struct point size, const struct placement *placement)
{
	const struct rect *area = &placement->area;
	struct pixman_f_transform transform;

	pixman_f_transform_init_translate(&transform, -(area->left + area->right) / 2.0,
					  -(area->top + area->bottom) / 2.0);
	pixman_f_transform_scale(&transform, NULL, 1.0 / rect_width(*area),
				 1.0 / rect_height(*area));
	for (int turn = 0; turn < (placement->quarter_turns & 3); turn++)
		pixman_f_transform_rotate(&transform, NULL, 0, -1);
	pixman_f_transform_scale(&transform, NULL, placement->mirrored ? -size.x : size.x, size.y);
	pixman_f_transform_translate(&transform, NULL, size.x / 2.0, size.y / 2.0);
	return transform;
}

/* @row of the transform says how many of the bitmap's pixels fall on one of the frame's. */
static pixman_fixed_t filter_width(const double *row)
{
	return pixman_double_to_fixed(fmax(hypot(row[0], row[1]), 1));
}

/* Box kernels have no negative lobes, which would make a colour brighter than its alpha allows. */
static bool set_filter(pixman_image_t *source, pixman_fixed_t across, pixman_fixed_t down)
{
	pixman_fixed_t *filter;
	bool done;
	int count;

	if (max(across, down) <= BILINEAR_WIDTH_MAX)
		return pixman_image_set_filter(source, PIXMAN_FILTER_BILINEAR, NULL, 0);
	filter = pixman_filter_create_separable_convolution(
		&count, across, down, PIXMAN_KERNEL_BOX, PIXMAN_KERNEL_BOX, PIXMAN_KERNEL_BOX,
		PIXMAN_KERNEL_BOX, PHASE_BITS, PHASE_BITS);
	done = filter &&
	       pixman_image_set_filter(source, PIXMAN_FILTER_SEPARABLE_CONVOLUTION, filter, count);
	free(filter);
	return done;
}

static bool set_transform(pixman_image_t *source, const struct pixman_f_transform *exact)
{
	struct pixman_transform transform;

	pixman_image_set_repeat(source, PIXMAN_REPEAT_PAD);
	return pixman_transform_from_pixman_f_transform(&transform, exact) &&
	       pixman_image_set_transform(source, &transform) &&
	       set_filter(source, filter_width(exact->m[0]), filter_width(exact->m[1]));
}

static pixman_image_t *wrap(const uint32_t *pixels, int width, int height, size_t stride)
{
	return pixman_image_create_bits(PIXMAN_a8r8g8b8, width, height, (uint32_t *)pixels,
					(int)(stride * sizeof(*pixels)));
}

bool bitmap_scale(const struct bitmap *bitmap, const struct placement *placement,
		  const struct canvas *canvas)
{
	int width = rect_width(canvas->area), height = rect_height(canvas->area);
	struct placement on_canvas = *placement;
	pixman_image_t *from = wrap(bitmap->pixels, bitmap->size.x, bitmap->size.y, bitmap->size.x);
	pixman_image_t *to = wrap(canvas->pixels, width, height, canvas->stride);
	struct pixman_f_transform transform;
	bool done;

	on_canvas.area = rect_moved(placement->area, -canvas->area.left, -canvas->area.top);
	transform = transform_of(bitmap->size, &on_canvas);
	done = from && to && set_transform(from, &transform);
	if (done)
		pixman_image_composite32(PIXMAN_OP_SRC, from, NULL, to, 0, 0, 0, 0, 0, 0, width,
					 height);
	if (from)
		pixman_image_unref(from);
	if (to)
		pixman_image_unref(to);
	return done;
}

struct bitmap *bitmap_turned(const struct bitmap *bitmap, int quarter_turns)
{
	struct point size = bitmap->size;
	struct bitmap *turned =
		bitmap_new(quarter_turns & 1 ? (struct point){ size.y, size.x } : size);
	struct canvas canvas;

	if (!turned)
		return NULL;
	canvas = bitmap_canvas(turned);
	bitmap_scale(bitmap, &(struct placement){ false, quarter_turns, canvas.area }, &canvas);
	return turned;
}

/* The tile that holds a pixel. Those at the right and the bottom may be smaller. */
static struct canvas tile_at(const struct bitmap *bitmap, int x, int y)
{
	struct rect area = { x & -TILE_WIDTH, y & -BAND_HEIGHT };

	area.right = min(area.left + TILE_WIDTH, bitmap->size.x);
	area.bottom = min(area.top + BAND_HEIGHT, bitmap->size.y);
	return (struct canvas){ (uint32_t *)bitmap->pixels + (size_t)area.top * bitmap->size.x +
					(size_t)area.left * rect_height(area),
				rect_width(area), area };
}

void bitmap_tile(struct bitmap *bitmap)
{
	struct bitmap *copy = bitmap_new((struct point){ bitmap->size.x, BAND_HEIGHT });
	struct canvas rows = bitmap_canvas(bitmap), band;

	if (!copy)
		return;
	band = bitmap_canvas(copy);
	for (int y = 0; y < bitmap->size.y; y += BAND_HEIGHT) {
		band.area.top = y;
		band.area.bottom = min(y + BAND_HEIGHT, bitmap->size.y);
		canvas_copy(&band, &rows, band.area);
		for (int x = 0; x < bitmap->size.x; x += TILE_WIDTH) {
			struct canvas tile = tile_at(bitmap, x, y);

			canvas_copy(&tile, &band, tile.area);
		}
	}
	bitmap->tiled = true;
	bitmap_free(copy);
}

void bitmap_draw(const struct bitmap *bitmap, struct point corner, struct rect clip,
		 const struct canvas *canvas)
{
	struct rect part;

	for (int y = clip.top; y < clip.bottom && clip.left < clip.right; y = part.bottom) {
		for (int x = clip.left; x < clip.right; x = part.right) {
			struct canvas from = bitmap->tiled ?
						     tile_at(bitmap, x - corner.x, y - corner.y) :
						     bitmap_canvas((struct bitmap *)bitmap);

			from.area = rect_moved(from.area, corner.x, corner.y);
			part = rect_overlap(from.area, clip);
			if (bitmap->opaque)
				canvas_copy(canvas, &from, part);
			for (int row = part.top; row < part.bottom && !bitmap->opaque; row++)
				row_blend(canvas_at(canvas, part.left, row), rect_width(part),
					  canvas_at(&from, part.left, row));
		}
	}
}
