// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/span_image.h"

/*
 * A run is a whole number of quads. It is stored as a header, then one colour if it is
 * flat, or else each of its pixels.
 */
#define RUN_FLAT BIT(31)
#define RUN_OPAQUE BIT(15)
#define RUN_LENGTH_SHIFT 16
#define RUN_FIELD_MASK 0x7fffU

/* Below this, blending the pixels is quicker than starting another run. */
#define FLAT_LENGTH_MIN 12

size_t span_image_size_max(struct rect area)
{
	size_t row_words = rect_width(area) + QUAD + 2;

	return sizeof(struct span_image) + (rect_height(area) * row_words + 1) * sizeof(uint32_t);
}

void span_image_begin(struct span_image *image, struct rect area)
{
	image->area = area;
	image->words[0] = rect_height(area) + 1;
}

static uint32_t run_header(const uint32_t *row, int x, int length)
{
	uint32_t common_bits = ~0U;

	for (int i = x; i < x + length; i++)
		common_bits &= row[i];
	return length << RUN_LENGTH_SHIFT | x | (alpha_of(common_bits) == OPAQUE ? RUN_OPAQUE : 0);
}

static int run_x(uint32_t header)
{
	return header & RUN_FIELD_MASK;
}

static int run_length(uint32_t header)
{
	return header >> RUN_LENGTH_SHIFT & RUN_FIELD_MASK;
}

static int flat_length(const uint32_t *pixels, int count)
{
	int length = 1;

	while (length + QUAD <= count &&
	       !memcmp(pixels + length - 1, pixels + length, QUAD * sizeof(*pixels)))
		length += QUAD;
	while (length < count && pixels[length] == pixels[0])
		length++;
	return length;
}

/* Whole quads, up to the next stretch that is worth a run of its own. */
static int edge_length(const uint32_t *pixels, int count)
{
	int length = QUAD;

	for (; length < count; length += QUAD) {
		int enough = min(count - length, FLAT_LENGTH_MIN);

		if (flat_length(pixels + length, enough) == enough &&
		    (enough == FLAT_LENGTH_MIN || !pixels[length]))
			break;
	}
	return length;
}

static uint32_t *encode_row(uint32_t *words, const uint32_t *row, int width)
{
	int length;

	for (int x = 0; x < width; x += length) {
		length = flat_length(row + x, width - x);
		if (!row[x])
			continue;
		if (length >= FLAT_LENGTH_MIN) {
			length -= length % QUAD;
			*words++ = run_header(row, x, length) | RUN_FLAT;
			*words++ = row[x];
		} else {
			length = edge_length(row + x, width - x);
			*words++ = run_header(row, x, length);
			words = mempcpy(words, row + x, length * sizeof(*row));
		}
	}
	return words;
}

size_t span_image_add_rows(struct span_image *image, const struct canvas *canvas)
{
	const struct rect *area = &canvas->area;
	uint32_t *start = image->words + (area->top - image->area.top);

	for (int y = area->top; y < area->bottom; y++, start++)
		start[1] = encode_row(image->words + start[0], canvas_at(canvas, area->left, y),
				      rect_width(*area)) -
			   image->words;
	return sizeof(*image) + *start * sizeof(uint32_t);
}

/* Flat runs are long enough for the last two quads to overlap those before them. */
static inline void fill_run(uint32_t *to, uint32_t *stop, quad colour)
{
	for (; to + 2 * QUAD < stop; to += 2 * QUAD) {
		quad_store(to, colour);
		quad_store(to + QUAD, colour);
	}
	quad_store(stop - 2 * QUAD, colour);
	quad_store(stop - QUAD, colour);
}

/* The usual case. The last quad may reach past the image, with pixels that change nothing. */
static inline void draw_whole_row(const uint32_t *run, const uint32_t *end, uint32_t *row)
{
	while (run < end) {
		uint32_t header = *run++;
		uint32_t *to = row + run_x(header);
		size_t length = run_length(header), x = 0;

		if (!(header & (RUN_FLAT | RUN_OPAQUE))) {
			do
				quad_store(to + x,
					   quad_over(quad_load(run + x), quad_load(to + x)));
			while ((x += QUAD) < length);
			run += length;
		} else if (!(header & RUN_FLAT)) {
			do
				quad_store(to + x, quad_load(run + x));
			while ((x += QUAD) < length);
			run += length;
		} else if (header & RUN_OPAQUE) {
			fill_run(to, to + length, quad_of(*run++));
		} else {
			quad colour = quad_of(*run++);

			do
				quad_store(to + x, quad_over(colour, quad_load(to + x)));
			while ((x += QUAD) < length);
		}
	}
}

/* @row is @width long, and the image's left edge lies at @shift in it. */
static inline void draw_clipped_row(const uint32_t *run, const uint32_t *end, unsigned int alpha,
				    uint32_t *row, int width, int shift)
{
	while (run < end) {
		uint32_t header = *run++;
		int x = run_x(header) + shift;
		int left = max(x, 0);
		int count = min(x + run_length(header), width) - left;

		if (header & RUN_FLAT) {
			if (count > 0)
				row_cover(row + left, count,
					  alpha == OPAQUE ? *run : pixel_scale(*run, alpha));
			run++;
		} else {
			if (count > 0)
				row_blend(row + left, count, run + (left - x), alpha);
			run += run_length(header);
		}
	}
}

void span_image_draw(const struct span_image *image, struct point corner, unsigned int alpha,
		     struct rect clip, const struct canvas *canvas)
{
	struct rect area = rect_moved(image->area, corner.x, corner.y);
	int top = max(area.top, clip.top), rows = min(area.bottom, clip.bottom) - top;
	const uint32_t *words = image->words, *start = words + (top - area.top);
	uint32_t *row = canvas_at(canvas, clip.left, top);
	size_t stride = canvas->stride;

	if (alpha == OPAQUE && area.left == clip.left && area.right == clip.right) {
		for (; rows > 0; rows--, start++, row += stride)
			draw_whole_row(words + start[0], words + start[1], row);
		return;
	}
	for (; rows > 0; rows--, start++, row += stride)
		draw_clipped_row(words + start[0], words + start[1], alpha, row, rect_width(clip),
				 area.left - clip.left);
}
