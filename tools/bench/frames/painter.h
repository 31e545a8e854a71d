/* SPDX-License-Identifier: GPL-2.0-or-later */
/* One way to put scenes into two buffers by turns: ours, or a peer's. Any failure ends the program. */
#ifndef GAMEBOARD_TOOLS_BENCH_FRAMES_PAINTER_H
#define GAMEBOARD_TOOLS_BENCH_FRAMES_PAINTER_H

#include "render/renderer.h"

/* The first member of a kind's own state. */
struct painter {
	const struct painter_kind *kind;
	struct point size;
	struct framebuffer buffers[RENDER_BUFFERS];
	int front;
};

struct painter_kind {
	const char *name;
	struct painter *(*create)(const struct render_options *options);
	void (*free)(struct painter *painter);
	/* Not timed: a peer makes its bitmaps here. May be NULL. */
	void (*prepare)(struct painter *painter, const struct scene *scene);
	/* Paint the hidden buffer and make it the front one, unless the front one shows @scene. */
	void (*paint)(struct painter *painter, const struct scene *scene);
};

extern const struct painter_kind our_painter, pixman_direct_painter, pixman_shadowed_painter;

struct painter *painter_new(const struct painter_kind *kind, const struct render_options *options);
void painter_free(struct painter *painter);

/* The processor time of one frame. */
double painter_time_us(struct painter *painter, const struct scene *scene);

/* Ends the program unless the front buffers show the same, but for rounding. */
void painter_compare(const struct painter *ours, const struct painter *peer);

/* Of ours: the pixels that it has written so far. */
size_t painter_pixels_written(const struct painter *ours);

/* Its pages are in memory already. */
struct framebuffer framebuffer_new(struct point size);
void framebuffer_free(const struct framebuffer *buffer, struct point size);

void *must(void *allocated);
double cpu_time_us(void);

#endif
