/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_RENDER_PNG_H
#define GAMEBOARD_RENDER_PNG_H

#include <stdio.h>

#include "render/renderer.h"

/*
 * Write @scene, begun with render_margin(@options), to @file and flush it. Any thread
 * may call this. It works a few rows at a time, so it needs no full-size buffer.
 * Returns 0, or a negative errno value and the reason in @err.
 */
int render_png(const struct scene *scene, const struct render_options *options, FILE *file,
	       struct error *err);

/* The same into the file @path, where "-" is the standard output. */
int render_png_file(const struct scene *scene, const struct render_options *options,
		    const char *path, struct error *err);

#endif
