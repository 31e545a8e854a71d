/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A sprite or a text, ready at the screen's size and rotation. The art is flat, so it is kept as
 * runs of one colour, and quads of pixels for the edges. That takes a fraction of a bitmap's memory,
 * and most of it is drawn without blending. Each kind has a list of its own, in the order of the
 * rows, so that drawing a band takes a few plain loops.
 */
#ifndef GAMEBOARD_RENDER_SPAN_IMAGE_H
#define GAMEBOARD_RENDER_SPAN_IMAGE_H

#include "core/geometry.h"
#include "render/canvas.h"

#define PREFETCH_SIZE_MAX 8192U

enum span_kind { OPAQUE_RUNS, TRANSLUCENT_RUNS, OPAQUE_QUADS, TRANSLUCENT_QUADS, SPAN_KINDS };

struct span_run {
	uint16_t x, y;
	uint32_t length; /* two quads or more; if it is translucent, whole quads */
	uint32_t colour;
};

struct span_quad {
	uint16_t x, y;
	uint32_t pixels[QUAD];
};

/* A text has one colour, so it keeps these in place of its quads. They are all TRANSLUCENT_QUADS. */
struct span_mask {
	uint16_t x, y;
	uint8_t alphas[QUAD];
};

struct extent {
	int16_t left, right;
};

struct span_row {
	uint32_t starts[SPAN_KINDS]; /* in bytes, from the start of the image */
	/* Of the BAND_HEIGHT rows from this one on: where any has ink, and where all are opaque. */
	struct extent ink, solid;
};

struct span_image {
	struct rect area; /* from the corner of its item */
	uint32_t size; /* in bytes */
	uint32_t mask_colour; /* opaque; or 0, if it has quads rather than masks */
	struct span_row rows[]; /* and one more, where the lists end; then the lists */
};

/*
 * With its item's corner at @corner, and only within @clip, which lies inside both the image and
 * the canvas. The canvas and the image each have QUAD pixels to spare at their end.
 */
void span_image_draw(const struct span_image *image, struct point corner, unsigned int alpha,
		     const struct rect *clip, const struct canvas *canvas);

/* A frame finds the caches cold, and waits less if it asks for all its small images at once. */
static inline void span_image_prefetch(const struct span_image *image)
{
	for (size_t at = CACHE_LINE; at < min(image->size, PREFETCH_SIZE_MAX); at += CACHE_LINE)
		__builtin_prefetch((const char *)image + at);
}

#endif
