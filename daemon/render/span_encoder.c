// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/span_encoder.h"

#include "render/tiles.h"

#define RUN_LENGTH_MIN (2 * QUAD)

size_t span_image_size_max(struct rect area)
{
	size_t row_size =
		sizeof(struct span_row) + (rect_width(area) / QUAD + 1) * sizeof(struct span_quad);

	return sizeof(struct span_image) + (rect_height(area) + 1) * row_size;
}

void span_encoder_begin(struct span_encoder *encoder, struct span_image *image, struct rect area,
			char *scratch, size_t list_size)
{
	image->area = area;
	encoder->image = image;
	for (int kind = 0; kind < SPAN_KINDS; kind++)
		encoder->ends[kind] = encoder->lists[kind] = scratch + kind * list_size;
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

static void append(struct span_encoder *encoder, enum span_kind kind, const void *span, size_t size)
{
	encoder->ends[kind] = mempcpy(encoder->ends[kind], span, size);
}

/* Encode what starts at @pixels, of which @flat are alike. Returns how many that took. */
static int add_span(struct span_encoder *encoder, const uint32_t *pixels, int flat, struct point at,
		    bool *is_opaque)
{
	struct span_quad span = { at.x, at.y };

	if (flat >= RUN_LENGTH_MIN) {
		struct span_run run = { at.x, at.y, flat, *pixels };

		*is_opaque = alpha_of(*pixels) == OPAQUE;
		run.length -= *is_opaque ? 0 : flat % QUAD;
		append(encoder, *is_opaque ? OPAQUE_RUNS : TRANSLUCENT_RUNS, &run, sizeof(run));
		return (int)run.length;
	}
	memcpy(span.pixels, pixels, sizeof(span.pixels));
	*is_opaque = alpha_of(pixels[0] & pixels[1] & pixels[2] & pixels[3]) == OPAQUE;
	append(encoder, *is_opaque ? OPAQUE_QUADS : TRANSLUCENT_QUADS, &span, sizeof(span));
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

/* So far each row has only its own extents. The row after the last is clear. */
static void extend_over_band(struct span_row *row, const struct span_row *last)
{
	for (const struct span_row *next = row + 1; next - row < BAND_HEIGHT && next <= last;
	     next++) {
		row->ink.left = min(row->ink.left, next->ink.left);
		row->ink.right = max(row->ink.right, next->ink.right);
		row->solid.left = max(row->solid.left, next->solid.left);
		row->solid.right = min(row->solid.right, next->solid.right);
	}
}

size_t span_encoder_end(struct span_encoder *encoder)
{
	struct span_image *image = encoder->image;
	struct span_row *last = image->rows + rect_height(image->area);
	char *end = (char *)(last + 1);

	begin_row(encoder, last);
	for (struct span_row *row = image->rows; row < last; row++)
		extend_over_band(row, last);
	for (int kind = 0; kind < SPAN_KINDS; kind++) {
		for (struct span_row *row = image->rows; row <= last; row++)
			row->starts[kind] += end - (char *)image;
		end = mempcpy(end, encoder->lists[kind],
			      encoder->ends[kind] - encoder->lists[kind]);
	}
	return end - (char *)image;
}
