/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A sprite or a text, ready at the screen's size and rotation. The art is flat,
 * so each row is kept as runs: nothing, one colour, or the few pixels of an edge. That
 * takes a fraction of a bitmap's memory, and most of it is drawn without blending.
 */
#ifndef GAMEBOARD_RENDER_SPAN_IMAGE_H
#define GAMEBOARD_RENDER_SPAN_IMAGE_H

#include "core/geometry.h"
#include "render/canvas.h"

struct span_image {
	struct rect area; /* from the corner of its item */
	/* For each row and one more, the index here of its first run; then the runs. */
	uint32_t words[];
};

/* The most bytes that an image of @area can take. */
size_t span_image_size_max(struct rect area);

void span_image_begin(struct span_image *image, struct rect area);

/*
 * Append the rows of @canvas, which is as wide as the image and has QUAD clear pixels
 * after each row. Returns the image's size so far, in bytes.
 */
size_t span_image_add_rows(struct span_image *image, const struct canvas *canvas);

/*
 * With its item's corner at @corner, and only within @clip, which lies inside the canvas.
 * The canvas has QUAD pixels to spare at its end.
 */
void span_image_draw(const struct span_image *image, struct point corner, unsigned int alpha,
		     struct rect clip, const struct canvas *canvas);

#endif
