// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/span_encoder.h"

#include "render/tiles.h"

#define RUN_LENGTH_MIN (2 * QUAD)

size_t span_image_size_max(struct rect area)
{
	size_t row_size =
		sizeof(struct span_row) + (rect_width(area) / QUAD + 1) * sizeof(struct span_quad);

	return sizeof(struct span_image) + sizeof(quad) + (rect_height(area) + 1) * row_size;
}

void span_encoder_begin(struct span_encoder *encoder, struct span_image *image, struct rect area,
			uint32_t mask_colour, char *scratch, size_t list_size)
{
	image->area = area;
	image->mask_colour = mask_colour;
	encoder->image = image;
	for (int kind = 0; kind < SPAN_KINDS; kind++)
		encoder->ends[kind] = encoder->lists[kind] = scratch + kind * list_size;
}

static bool is_flat(const uint32_t *pixels, uint32_t colour)
{
	uint64_t pairs[QUAD], pair = (uint64_t)colour << 32 | colour;

	memcpy(pairs, pixels, sizeof(pairs));
	return !((pairs[0] ^ pair) | (pairs[1] ^ pair) | (pairs[2] ^ pair) | (pairs[3] ^ pair));
}

static int flat_length(const uint32_t *pixels, int count)
{
	int length = 0;

	while (length + 2 * QUAD <= count && is_flat(pixels + length, *pixels))
		length += 2 * QUAD;
	/* Ink that is too short for a run goes into a quad, whatever its length. */
	while (length < count && pixels[length] == *pixels &&
	       (length >= RUN_LENGTH_MIN || !*pixels))
		length++;
	return length;
}

static void append(struct span_encoder *encoder, enum span_kind kind, const void *span, size_t size)
{
	encoder->ends[kind] = mempcpy(encoder->ends[kind], span, size);
}

static void add_quad(struct span_encoder *encoder, const uint32_t *pixels, struct point at,
		     bool is_opaque)
{
	struct span_quad span = { at.x, at.y };

	memcpy(span.pixels, pixels, sizeof(span.pixels));
	append(encoder, is_opaque ? OPAQUE_QUADS : TRANSLUCENT_QUADS, &span, sizeof(span));
}

static void add_mask(struct span_encoder *encoder, const uint32_t *pixels, struct point at)
{
	struct span_mask mask = { at.x, at.y };

	for (int i = 0; i < QUAD; i++)
		mask.alphas[i] = alpha_of(pixels[i]);
	append(encoder, TRANSLUCENT_QUADS, &mask, sizeof(mask));
}

/* Encode what starts at @pixels, of which @flat are alike. Returns how many that took. */
static int add_span(struct span_encoder *encoder, const uint32_t *pixels, int flat, struct point at,
		    bool *is_opaque)
{
	if (flat >= RUN_LENGTH_MIN) {
		struct span_run run = { at.x, at.y, flat, *pixels };

		*is_opaque = alpha_of(*pixels) == OPAQUE;
		run.length -= *is_opaque ? 0 : flat % QUAD;
		append(encoder, *is_opaque ? OPAQUE_RUNS : TRANSLUCENT_RUNS, &run, sizeof(run));
		return (int)run.length;
	}
	*is_opaque = alpha_of(pixels[0] & pixels[1] & pixels[2] & pixels[3]) == OPAQUE;
	if (encoder->image->mask_colour)
		add_mask(encoder, pixels, at);
	else
		add_quad(encoder, pixels, at, *is_opaque);
	return QUAD;
}

static void begin_row(const struct span_encoder *encoder, struct span_row *row)
{
	*row = (struct span_row){ .ink = { INT16_MAX, 0 } };
	for (int kind = 0; kind < SPAN_KINDS; kind++)
		row->starts[kind] = encoder->ends[kind] - encoder->lists[kind];
}

static void add_row(struct span_encoder *encoder, const uint32_t *pixels, int width, int y)
{
	struct span_row *row = &encoder->image->rows[y];
	int solid_left = 0;

	begin_row(encoder, row);
	for (int x = 0; x < width;) {
		int flat = flat_length(pixels + x, width - x);
		bool is_opaque = false;

		if (pixels[x]) {
			row->ink.left = min(row->ink.left, x);
			x += add_span(encoder, pixels + x, flat, (struct point){ x, y },
				      &is_opaque);
			row->ink.right = min(x, width);
		} else {
			x += flat;
		}
		if (!is_opaque)
			solid_left = x;
		else if (x - solid_left > row->solid.right - row->solid.left)
			row->solid = (struct extent){ solid_left, x };
	}
}

void span_encoder_add_rows(struct span_encoder *encoder, const struct canvas *canvas)
{
	const struct rect *area = &canvas->area;

	for (int y = area->top; y < area->bottom; y++)
		add_row(encoder, canvas_at(canvas, area->left, y), rect_width(*area),
			y - encoder->image->area.top);
}

/*
 * So far each row has only its own extents. Each pass doubles the rows that they stand for. The row
 * after the last is clear.
 */
static void extend_over_bands(struct span_row *first, const struct span_row *last)
{
	for (int reach = 1; reach < BAND_HEIGHT; reach *= 2) {
		for (struct span_row *row = first; row < last; row++) {
			const struct span_row *next = row + min(reach, last - row);

			row->ink.left = min(row->ink.left, next->ink.left);
			row->ink.right = max(row->ink.right, next->ink.right);
			row->solid.left = max(row->solid.left, next->solid.left);
			row->solid.right = min(row->solid.right, next->solid.right);
		}
	}
}

size_t span_encoder_end(struct span_encoder *encoder)
{
	struct span_image *image = encoder->image;
	struct span_row *last = image->rows + rect_height(image->area);
	char *end = (char *)(last + 1);

	begin_row(encoder, last);
	extend_over_bands(image->rows, last);
	for (int kind = 0; kind < SPAN_KINDS; kind++) {
		for (struct span_row *row = image->rows; row <= last; row++)
			row->starts[kind] += end - (char *)image;
		end = mempcpy(end, encoder->lists[kind],
			      encoder->ends[kind] - encoder->lists[kind]);
	}
	image->size = end - (char *)image;
	return image->size;
}
