/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Between picture_read() and the decoder of each format. Each int is as picture_read()'s. */
#ifndef GAMEBOARD_RENDER_DECODER_H
#define GAMEBOARD_RENDER_DECODER_H

#include "render/picture_file.h"

struct decoding {
	FILE *file;
	const struct fit *fit; /* NULL if the header is enough */
	struct error *err;

	struct placement placement;
	struct point needed; /* the size at which it will be shown, along the file's own axes */
	struct point step; /* the block of decoded pixels that makes one of the bitmap's */
	struct bitmap *bitmap;
	uint64_t (*sums)[4]; /* of the channels of each block in the present row of blocks */
	int summed_rows;
	bool skips_rows; /* the decoder gives only the odd rows, which a step of 2 or more allows */
	uint32_t *row; /* for the decoder to fill */
};

int decode_png(struct decoding *decoding);
int decode_jpeg(struct decoding *decoding);

/* First the header: the size, and EXIF data if there are any. It refuses what is too large. */
int decoding_measure(struct decoding *decoding, struct point size, const uint8_t *exif,
		     size_t exif_size);

/* Then the size that the decoder will give, which may be smaller. */
int decoding_begin(struct decoding *decoding, struct point size);

/* Then each row of ARGB, not premultiplied, from the top. */
void decoding_add_row(struct decoding *decoding, int y, const uint32_t *row);

#endif
