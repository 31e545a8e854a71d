/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Arithmetic on rows of premultiplied ARGB, four pixels at a time: the compiler makes
 * SSE2 or NEON of it. Most rows are a few pixels long, so all of it is inline.
 */
#ifndef GAMEBOARD_RENDER_PIXELS_H
#define GAMEBOARD_RENDER_PIXELS_H

#include <stdint.h>
#include <string.h>

#define OPAQUE 0xffU
#define QUAD 4

typedef uint32_t quad __attribute__((vector_size(16)));
typedef uint16_t quad_halves __attribute__((vector_size(16)));

static inline unsigned int alpha_of(uint32_t colour)
{
	return colour >> 24;
}

static inline quad quad_of(uint32_t pixel)
{
	return (quad){ pixel, pixel, pixel, pixel };
}

static inline quad quad_load(const uint32_t *from)
{
	quad pixels;

	memcpy(&pixels, from, sizeof(pixels));
	return pixels;
}

static inline void quad_store(uint32_t *to, quad pixels)
{
	memcpy(to, &pixels, sizeof(pixels));
}

/* Every channel times its pixel's @weights / 255, to the nearest. */
static inline quad quad_scale(quad pixels, quad weights)
{
	quad_halves both = (quad_halves)(weights | weights << 16);
	quad_halves low = ((quad_halves)pixels & 0xff) * both + 128;
	quad_halves high = ((quad_halves)pixels >> 8) * both + 128;

	return (quad)((low + (low >> 8)) >> 8 | ((high + (high >> 8)) & 0xff00));
}

/* Quicker than quad_scale(), and within 1/255 of it. */
static inline quad quad_fade(quad pixels, unsigned int alpha)
{
	uint16_t weight = alpha + (alpha >> 7);
	quad_halves low = ((quad_halves)pixels & 0xff) * weight;
	quad_halves high = ((quad_halves)pixels >> 8) * weight;

	return (quad)(low >> 8 | (high & 0xff00));
}

/* Dividing by 256 is exact for clear and for opaque pixels, and within 1/255 between them. */
static inline quad quad_over(quad front, quad back)
{
	quad_halves weights = 256 - (quad_halves)(front >> 24 | front >> 24 << 16);
	quad_halves low = ((quad_halves)back & 0xff) * weights;
	quad_halves high = ((quad_halves)back >> 8) * weights;

	return front + (quad)(low >> 8 | (high & 0xff00));
}

static inline uint32_t pixel_scale(uint32_t pixel, unsigned int weight)
{
	return quad_scale(quad_of(pixel), quad_of(weight))[0];
}

static inline uint32_t pixel_over(uint32_t front, uint32_t back)
{
	return quad_over(quad_of(front), quad_of(back))[0];
}

static inline uint32_t opaque(uint32_t colour)
{
	return colour | OPAQUE << 24;
}

static inline uint32_t premultiplied(uint32_t colour)
{
	return pixel_scale(opaque(colour), alpha_of(colour));
}

static inline void row_set(uint32_t *row, int count, uint32_t colour)
{
	quad pixels = quad_of(colour);
	int x = 0;

	if (count < QUAD) {
		while (x < count)
			row[x++] = colour;
		return;
	}
	for (; x + 4 * QUAD <= count; x += 4 * QUAD) {
		quad_store(row + x, pixels);
		quad_store(row + x + QUAD, pixels);
		quad_store(row + x + 2 * QUAD, pixels);
		quad_store(row + x + 3 * QUAD, pixels);
	}
	for (; x + QUAD < count; x += QUAD)
		quad_store(row + x, pixels);
	quad_store(row + count - QUAD, pixels);
}

/* Lay one colour over @row. */
static inline void row_cover(uint32_t *row, int count, uint32_t colour)
{
	int x = 0;

	if (alpha_of(colour) == OPAQUE) {
		row_set(row, count, colour);
		return;
	}
	for (; x + QUAD <= count; x += QUAD)
		quad_store(row + x, quad_over(quad_of(colour), quad_load(row + x)));
	for (; x < count; x++)
		row[x] = pixel_over(colour, row[x]);
}

/* Every channel times that of @tint, over 255. */
static inline void row_multiply(uint32_t *row, size_t count, uint32_t tint)
{
	for (size_t x = 0; x < count; x++) {
		uint32_t pixel = 0;

		for (int shift = 0; shift < 32; shift += 8)
			pixel |= (row[x] >> shift & 0xff) * (tint >> shift & 0xff) / 255 << shift;
		row[x] = pixel;
	}
}

/* Lay @pixels over @row. */
static inline void row_blend(uint32_t *row, int count, const uint32_t *pixels)
{
	int x = 0;

	for (; x + QUAD <= count; x += QUAD)
		quad_store(row + x, quad_over(quad_load(pixels + x), quad_load(row + x)));
	for (; x < count; x++)
		row[x] = pixel_over(pixels[x], row[x]);
}

#endif
