/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What a careful program would do with a drawing library: find what has changed, merge that into
 * a few rectangles, and redraw only those, leaving out what is hidden. Its bitmaps and its list of
 * calls are ready before the clock starts. It compares scenes with our own code.
 */
#ifndef GAMEBOARD_TOOLS_BENCH_FRAMES_PEER_H
#define GAMEBOARD_TOOLS_BENCH_FRAMES_PEER_H

#include "render/damage.h"
#include "tools/bench/frames/display_list.h"
#include "tools/bench/frames/painter.h"

struct rect_list {
	size_t count;
	struct rect rects[2 * DAMAGE_PARTS_MAX];
};

/* The first member of a library's own state. */
struct peer {
	struct painter base;
	/* Make @call, but only within @area, which is not empty. */
	void (*draw)(struct peer *peer, const struct framebuffer *target, const struct call *call,
		     struct rect area);
	struct framebuffer shadow; /* if it has pixels, it draws there and copies to the buffers */

	struct snapshot *held[RENDER_BUFFERS], *spare;
	struct snapshot snapshots[RENDER_BUFFERS + 1];
	struct damage damage;
	struct rect_list dirty, dirty_before;
	struct display_list list;
	struct scene themed;
};

/* @peer is zeroed, but for draw() and what its list needs. */
void peer_open(struct peer *peer, const struct render_options *options);
void peer_close(struct peer *peer);

/* These can stand in a struct painter_kind. */
void peer_prepare(struct painter *painter, const struct scene *scene);
void peer_paint(struct painter *painter, const struct scene *scene);

#endif
