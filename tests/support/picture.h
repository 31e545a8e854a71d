/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A renderer with its two buffers, whose rows are padded. They start out full of rubbish. */
#ifndef GAMEBOARD_TESTS_SUPPORT_PICTURE_H
#define GAMEBOARD_TESTS_SUPPORT_PICTURE_H

#include "render/rect.h"
#include "render/renderer.h"

struct picture {
	struct render_options options;
	struct renderer *renderer;
	struct framebuffer buffers[RENDER_BUFFERS];
	int front;
};

struct picture picture_new(struct render_options options);

/* Fails the test if the padding has been written to. */
void picture_free(struct picture *picture);

/* An empty scene for this picture. It is the same one at each call. */
struct scene *picture_scene(const struct picture *picture);

/* Paint the other buffer, and make it the front one. Returns the number of pixels written. */
size_t picture_flip(struct picture *picture, const struct scene *scene);

/* Paint all of the front buffer. */
void picture_redraw(struct picture *picture, const struct scene *scene);

/* The rest look at the front buffer. */
uint32_t *picture_row(const struct picture *picture, int y);

/* Around the pixels that have a scene's @colour, or around those that do not. It may be empty. */
struct rect picture_bounds(const struct picture *picture, uint32_t colour, bool has_it);

void assert_same_picture(const struct picture *picture, const struct picture *wanted);

#endif
