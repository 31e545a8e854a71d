// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/bitmap.h"

#include <math.h>
#include <pixman.h>
#include <stdlib.h>
#include <sys/mman.h>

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

void bitmap_draw(const struct bitmap *bitmap, struct point corner, struct rect clip,
		 const struct canvas *canvas)
{
	struct canvas from = bitmap_canvas((struct bitmap *)bitmap);

	from.area = rect_moved(from.area, corner.x, corner.y);
	if (rect_empty(clip))
		return;
	if (bitmap->opaque)
		canvas_copy(canvas, &from, clip);
	for (int y = clip.top; y < clip.bottom && !bitmap->opaque; y++)
		row_blend(canvas_at(canvas, clip.left, y), rect_width(clip),
			  canvas_at(&from, clip.left, y));
}
