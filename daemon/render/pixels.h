/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Arithmetic on rows of premultiplied ARGB, four pixels at a time: the compiler makes
 * SSE2 or NEON of it. Most rows are a few pixels long, so all of it is inline.
 */
#ifndef GAMEBOARD_RENDER_PIXELS_H
#define GAMEBOARD_RENDER_PIXELS_H

#include <stdint.h>
#include <string.h>

#ifdef __aarch64__
#include <arm_neon.h>
#endif

#define OPAQUE 0xffU
#define QUAD 4
#define EVEN_CHANNELS 0x00ff00ffU

typedef uint32_t quad __attribute__((vector_size(16)));
typedef uint16_t quad_halves __attribute__((vector_size(16)));
typedef uint8_t quad_bytes __attribute__((vector_size(16)));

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

#if defined(__x86_64__) && !defined(__clang__)
/* A PC writes one vector at a time, so a function that fills is also built for wider ones. */
#define FILLS __attribute__((target_clones("avx2", "default")))

static inline void two_quads_set(uint32_t *to, uint32_t pixel)
{
	typedef uint32_t two_quads __attribute__((vector_size(32), aligned(4), may_alias));

	*(two_quads *)to = (two_quads){ 0 } + pixel;
}
#else
#define FILLS

static inline void two_quads_set(uint32_t *to, uint32_t pixel)
{
	quad_store(to, quad_of(pixel));
	quad_store(to + QUAD, quad_of(pixel));
}
#endif

static inline quad_bytes first_bytes_doubled(quad_bytes bytes)
{
	return __builtin_shufflevector(bytes, bytes, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7,
				       7);
}

/* Each of QUAD bytes, in every channel of its pixel. */
static inline quad quad_spread(const uint8_t *bytes)
{
	uint32_t word;

	memcpy(&word, bytes, sizeof(word));
	return (quad)first_bytes_doubled(first_bytes_doubled((quad_bytes)(quad){ word }));
}

/* The first @count pixels, which are 0 to QUAD. The others are clear. */
static inline quad quad_first(quad pixels, int count)
{
	static const uint32_t masks[2 * QUAD] = { ~0U, ~0U, ~0U, ~0U };

	return pixels & quad_load(masks + QUAD - count);
}

/* Every channel times that of @weights, over 255, to the nearest. */
static inline quad quad_multiply(quad pixels, quad weights)
{
	quad_halves low = ((quad_halves)pixels & 0xff) * ((quad_halves)weights & 0xff) + 128;
	quad_halves high = ((quad_halves)pixels >> 8) * ((quad_halves)weights >> 8) + 128;

	return (quad)((low + (low >> 8)) >> 8 | ((high + (high >> 8)) & 0xff00));
}

#ifdef __aarch64__
/* These give the same results as those below. NEON can multiply the bytes where they lie. */
static inline quad quad_high_bytes(uint16x8_t first, uint16x8_t second)
{
	return (quad)vuzp2q_u8((uint8x16_t)first, (uint8x16_t)second);
}

static inline quad quad_fade(quad pixels, unsigned int alpha)
{
	uint8x16_t bytes = (uint8x16_t)pixels, weight = vdupq_n_u8(alpha + (alpha >> 7));

	return quad_high_bytes(vmull_u8(vget_low_u8(bytes), vget_low_u8(weight)),
			       vmull_high_u8(bytes, weight));
}

static inline quad quad_over(quad front, quad back)
{
	const quad alpha_places = { 0x03030303, 0x07070707, 0x0b0b0b0b, 0x0f0f0f0f };
	uint8x16_t bytes = (uint8x16_t)back,
		   alphas = vqtbl1q_u8((uint8x16_t)front, (uint8x16_t)alpha_places);
	uint8x8_t low = vget_low_u8(bytes);

	return front + quad_high_bytes(vmlsl_u8(vshll_n_u8(low, 8), low, vget_low_u8(alphas)),
				       vmlsl_high_u8(vshll_high_n_u8(bytes, 8), bytes, alphas));
}
#else
/* Quicker than quad_multiply(), and within 1/255 of it. @alpha is less than OPAQUE. */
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
#endif

/* Every channel times @weight / 255, to the nearest. */
static inline uint32_t pixel_scale(uint32_t pixel, unsigned int weight)
{
	uint32_t low = (pixel & EVEN_CHANNELS) * weight + 0x800080;
	uint32_t high = (pixel >> 8 & EVEN_CHANNELS) * weight + 0x800080;

	return ((low + (low >> 8 & EVEN_CHANNELS)) >> 8 & EVEN_CHANNELS) |
	       ((high + (high >> 8 & EVEN_CHANNELS)) & ~EVEN_CHANNELS);
}

/* As quad_over(). */
static inline uint32_t pixel_over(uint32_t front, uint32_t back)
{
	uint32_t weight = 256 - alpha_of(front);

	return front + ((back & EVEN_CHANNELS) * weight >> 8 & EVEN_CHANNELS) +
	       ((back >> 8 & EVEN_CHANNELS) * weight & ~EVEN_CHANNELS);
}

static inline uint32_t opaque(uint32_t colour)
{
	return colour | OPAQUE << 24;
}

static inline uint32_t premultiplied(uint32_t colour)
{
	return alpha_of(colour) == OPAQUE ? colour : pixel_scale(opaque(colour), alpha_of(colour));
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

/* Every channel times that of @tint, over 255. The last quad may reach past @count. */
static inline void row_multiply(uint32_t *row, size_t count, uint32_t tint)
{
	for (size_t x = 0; x < count; x += QUAD)
		quad_store(row + x, quad_multiply(quad_load(row + x), quad_of(tint)));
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
