/* SPDX-License-Identifier: GPL-2.0-or-later */
/* PNG and JPEG files to bitmaps. A large picture is shrunk row by row as it is decoded. */
#ifndef GAMEBOARD_RENDER_PICTURE_FILE_H
#define GAMEBOARD_RENDER_PICTURE_FILE_H

#include <stdio.h>

#include "render/bitmap.h"
#include "util/error.h"

#define PICTURE_MEGAPIXELS_MAX 100

enum fit_kind {
	FIT_INSIDE, /* as large as the frame allows */
	FIT_SHRINK, /* likewise, but never enlarged */
	FIT_COVER, /* all of the frame, cropped evenly */
};

/* The picture keeps its shape. */
struct fit {
	enum fit_kind kind;
	struct point frame; /* in pixels, once it is turned */
	int quarter_turns;
	float stretch; /* as in struct layout */
};

/*
 * Decode @file, which is at its start, whatever its name. With a NULL @fit, only check its header.
 * It blocks; any thread may call it. Returns 0, or a negative errno value and the cause in @err.
 */
int picture_read(FILE *file, const struct fit *fit, struct bitmap **result, struct error *err);

#endif
