/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Turns pixels into a span image, a few rows at a time. */
#ifndef GAMEBOARD_RENDER_SPAN_ENCODER_H
#define GAMEBOARD_RENDER_SPAN_ENCODER_H

#include "render/span_image.h"

struct span_encoder {
	struct span_image *image;
	char *lists[SPAN_KINDS], *ends[SPAN_KINDS];
};

/* The most bytes that an image of @area can take, and so each of its lists. */
size_t span_image_size_max(struct rect area);

/* @scratch has room for SPAN_KINDS lists, each of @list_size. */
void span_encoder_begin(struct span_encoder *encoder, struct span_image *image, struct rect area,
			uint32_t mask_colour, char *scratch, size_t list_size);

/* Append the rows of @canvas, which is as wide as the image and has QUAD clear pixels after each row. */
void span_encoder_add_rows(struct span_encoder *encoder, const struct canvas *canvas);

/* Returns the image's size in bytes. */
size_t span_encoder_end(struct span_encoder *encoder);

#endif
