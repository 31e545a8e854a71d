// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/canvas.h"

/* Arm needs no such help: a Pi maps its buffers uncached, and its cores notice whole lines. */
#ifdef __SSE2__
#include <emmintrin.h>
#define quad_stream(to, pixels) _mm_stream_si128((__m128i *)(to), (__m128i)(pixels))
#define stream_fence() _mm_sfence()
#else
#define quad_stream(to, pixels) quad_store(to, pixels)
#define stream_fence()
#endif

void canvas_flush(void)
{
	stream_fence();
}

static inline void write_line(uint32_t *to, quad a, quad b, quad c, quad d, bool streamed)
{
	if (streamed) {
		quad_stream(to, a);
		quad_stream(to + QUAD, b);
		quad_stream(to + 2 * QUAD, c);
		quad_stream(to + 3 * QUAD, d);
	} else {
		quad_store(to, a);
		quad_store(to + QUAD, b);
		quad_store(to + 2 * QUAD, c);
		quad_store(to + 3 * QUAD, d);
	}
}

static bool is_streamed(const struct canvas *canvas, struct rect rect)
{
	return canvas->streamed && (rect.left | rect.right) % LINE_PIXELS == 0;
}

FILLS void canvas_cover(const struct canvas *canvas, struct rect rect, uint32_t colour)
{
	int width = rect_width(rect), rows = rect_height(rect);
	size_t stride = canvas->stride;
	quad pixels = quad_of(colour);
	uint32_t *row;

	if (rect_empty(rect))
		return;
	row = canvas_at(canvas, rect.left, rect.top);
	if (alpha_of(colour) != OPAQUE || width < LINE_PIXELS) {
		for (; rows; rows--, row += stride)
			row_cover(row, width, colour);
	} else if (is_streamed(canvas, rect)) {
		for (; rows; rows--, row += stride)
			for (uint32_t *to = row; to < row + width; to += LINE_PIXELS)
				write_line(to, pixels, pixels, pixels, pixels, true);
	} else {
		/* Most areas are narrow, so this goes by columns. The last may overlap the one before. */
		for (int x = 0; x < width; x += LINE_PIXELS) {
			uint32_t *to = row + min(x, width - LINE_PIXELS);

			for (int y = 0; y < rows; y++, to += stride) {
				two_quads_set(to, colour);
				two_quads_set(to + 2 * QUAD, colour);
			}
		}
	}
}

static inline void copy_lines(uint32_t *to, const uint32_t *from, int width, bool streamed)
{
	for (int x = 0; x < width; x += LINE_PIXELS)
		write_line(to + x, quad_load(from + x), quad_load(from + x + QUAD),
			   quad_load(from + x + 2 * QUAD), quad_load(from + x + 3 * QUAD),
			   streamed);
}

void canvas_copy(const struct canvas *target, const struct canvas *source, struct rect rect)
{
	const uint32_t *from = canvas_at(source, rect.left, rect.top);
	uint32_t *to = canvas_at(target, rect.left, rect.top);
	size_t from_stride = source->stride, to_stride = target->stride;
	int width = rect_width(rect), rows = rect_height(rect);

	if (is_streamed(target, rect))
		for (; rows; rows--, to += to_stride, from += from_stride)
			copy_lines(to, from, width, true);
	else if (width % LINE_PIXELS == 0)
		/* Most are one tile of a picture, so this goes by columns. */
		for (int x = 0; x < width; x += LINE_PIXELS)
			for (int y = 0; y < rows; y++)
				memcpy(to + y * to_stride + x, from + y * from_stride + x,
				       CACHE_LINE);
	else
		for (; rows; rows--, to += to_stride, from += from_stride)
			memcpy(to, from, width * sizeof(*to));
}
