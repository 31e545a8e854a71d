// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/span_image.h"

#include "render/tiles.h"

/* One call's work. The flags are constants wherever draw_lists() is inlined. */
struct drawing {
	const char *image;
	const struct span_row *top, *bottom;
	uint32_t *pixels;
	ptrdiff_t origin,
		stride; /* @origin is the index of the image's corner, which may lie outside */
	int left, right; /* of the clip, in the image */
	uint32_t mask_colour;
	unsigned int alpha;
	bool clipped, faded;
};

#define ALWAYS_INLINE static inline __attribute__((always_inline))

#define for_each_span(type, span, drawing, kind)                                                   \
	for (const type *span = (const void *)((drawing)->image + (drawing)->top->starts[kind]),   \
			*end = (const void *)((drawing)->image + (drawing)->bottom->starts[kind]); \
	     span != end; span++)

ALWAYS_INLINE uint32_t *pixel_at(const struct drawing *drawing, ptrdiff_t x, ptrdiff_t y)
{
	return drawing->pixels + (drawing->origin + y * drawing->stride + x);
}

ALWAYS_INLINE void draw_run(const struct drawing *drawing, const struct span_run *run,
			    bool is_opaque)
{
	int left = run->x, right = run->x + (int)run->length;
	uint32_t pixel = run->colour;
	quad colour = quad_of(pixel);
	uint32_t *to, *stop;

	if (drawing->faded)
		colour = quad_fade(colour, drawing->alpha);
	if (drawing->clipped) {
		left = max(left, drawing->left);
		right = min(right, drawing->right);
		if (left >= right)
			return;
	}
	to = pixel_at(drawing, left, run->y);
	stop = to + (right - left);
	if (!is_opaque || drawing->faded || (drawing->clipped && right - left < 2 * QUAD)) {
		for (; to + QUAD <= stop; to += QUAD)
			quad_store(to, quad_over(colour, quad_load(to)));
		if ((drawing->clipped || is_opaque) && to < stop)
			quad_store(to,
				   quad_over(quad_first(colour, (int)(stop - to)), quad_load(to)));
		return;
	}
	/* From both ends at once, until they meet or overlap. */
	stop -= 2 * QUAD;
	do {
		two_quads_set(to, pixel);
		two_quads_set(stop, pixel);
		to += 2 * QUAD;
		stop -= 2 * QUAD;
	} while (to < stop + 2 * QUAD);
}

enum quad_form { FORM_OPAQUE, FORM_TRANSLUCENT, FORM_MASK };

/* After @skipped pixels. What takes their place at the end is of no use. */
ALWAYS_INLINE quad load_pixels(const struct drawing *drawing, const void *data, int skipped,
			       enum quad_form form)
{
	if (form == FORM_MASK)
		return quad_multiply(quad_of(drawing->mask_colour),
				     quad_spread((const uint8_t *)data + skipped));
	return quad_load((const uint32_t *)data + skipped);
}

/* A quad may reach past the image or the clip, with pixels that change nothing. */
ALWAYS_INLINE void draw_quad(const struct drawing *drawing, int x, int y, const void *data,
			     enum quad_form form)
{
	bool replaces = form == FORM_OPAQUE && !drawing->faded;
	uint32_t *to;
	quad front;

	if (drawing->clipped && (x + QUAD <= drawing->left || x >= drawing->right))
		return;
	if (drawing->clipped && (x < drawing->left || x + QUAD > drawing->right)) {
		int skipped = max(drawing->left - x, 0);

		front = quad_first(load_pixels(drawing, data, skipped, form),
				   min(drawing->right - x, QUAD) - skipped);
		x += skipped;
		replaces = false;
	} else {
		front = load_pixels(drawing, data, 0, form);
	}
	if (drawing->faded)
		front = quad_fade(front, drawing->alpha);
	to = pixel_at(drawing, x, y);
	quad_store(to, replaces ? front : quad_over(front, quad_load(to)));
}

ALWAYS_INLINE void draw_lists(struct drawing drawing, bool clipped, bool faded)
{
	drawing.clipped = clipped;
	drawing.faded = faded;
	for_each_span(struct span_run, run, &drawing, OPAQUE_RUNS)
		draw_run(&drawing, run, true);
	for_each_span(struct span_run, run, &drawing, TRANSLUCENT_RUNS)
		draw_run(&drawing, run, false);
	if (drawing.mask_colour) {
		for_each_span(struct span_mask, mask, &drawing, TRANSLUCENT_QUADS)
			draw_quad(&drawing, mask->x, mask->y, mask->alphas, FORM_MASK);
		return;
	}
	for_each_span(struct span_quad, span, &drawing, OPAQUE_QUADS)
		draw_quad(&drawing, span->x, span->y, span->pixels, FORM_OPAQUE);
	for_each_span(struct span_quad, span, &drawing, TRANSLUCENT_QUADS)
		draw_quad(&drawing, span->x, span->y, span->pixels, FORM_TRANSLUCENT);
}

/* Whether any ink of the rows of @clip lies beside it. Both are counted from the image's corner. */
static bool is_clipped(const struct span_image *image, struct rect clip)
{
	struct extent ink = image->rows[clip.top].ink;

	if (rect_height(clip) > BAND_HEIGHT)
		ink = (struct extent){ 0, rect_width(image->area) };
	return clip.left > ink.left || clip.right < ink.right;
}

FILLS void span_image_draw(const struct span_image *image, struct point corner, unsigned int alpha,
			   const struct rect *clip, const struct canvas *canvas)
{
	struct rect area = rect_moved(image->area, corner.x, corner.y);
	bool clipped = is_clipped(image, rect_moved(*clip, -area.left, -area.top));
	struct drawing drawing = {
		.image = (const char *)image,
		.top = image->rows + (clip->top - area.top),
		.bottom = image->rows + (clip->bottom - area.top),
		.pixels = canvas->pixels,
		.origin = (area.top - canvas->area.top) * (ptrdiff_t)canvas->stride + area.left -
			  canvas->area.left,
		.stride = (ptrdiff_t)canvas->stride,
		.left = clip->left - area.left,
		.right = clip->right - area.left,
		.mask_colour = image->mask_colour,
		.alpha = alpha,
	};

	if (!clipped && alpha == OPAQUE)
		draw_lists(drawing, false, false);
	else if (!clipped)
		draw_lists(drawing, false, true);
	else if (alpha == OPAQUE)
		draw_lists(drawing, true, false);
	else
		draw_lists(drawing, true, true);
}
