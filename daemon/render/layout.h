/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Where the field lies on a screen: as large as the margins allow, at 4:3, in the middle. */
#ifndef GAMEBOARD_RENDER_LAYOUT_H
#define GAMEBOARD_RENDER_LAYOUT_H

#include "render/rect.h"
#include "render/renderer.h"

#define SCALE_ONE 65536

struct layout {
	int quarter_turns;
	struct point margin;
	/* As the visitor sees the screen. */
	struct point upright_size, origin;
	struct point scale; /* pixels to a unit, times SCALE_ONE */
	/* In the buffer. */
	struct rect screen, field;
	float stretch; /* a pixel's height over its width; exactly 1 if it is square */
	const struct theme *theme;
};

int layout_check(const struct render_options *options, struct error *err);
struct layout layout_of(const struct render_options *options);

/* A distance across and down, from units to the nearest pixels, as the visitor sees it. */
static inline struct point layout_size(const struct layout *layout, int across, int down)
{
	return (struct point){ ((int64_t)across * layout->scale.x + SCALE_ONE / 2) >> 16,
			       ((int64_t)down * layout->scale.y + SCALE_ONE / 2) >> 16 };
}

/* The radii, in the buffer, of a corner of @frame that looks round. */
struct point layout_corner(const struct layout *layout, int radius, struct rect frame);

/* Each edge is rounded by itself, so boxes that touch leave no gap. */
struct rect layout_place(const struct layout *layout, struct box box);

/* The size does not depend on the place, so that moving text keeps its shape. */
struct rect layout_place_rigid(const struct layout *layout, struct box box);

/*
 * A small sprite is placed as a box is, to line up with its neighbours. A large one keeps one size
 * wherever it is, so that it is rasterised once, and that is rounded up so as to leave no gap.
 */
struct rect layout_place_sprite(const struct layout *layout, struct box box);

struct point layout_locate(const struct layout *layout, struct point pixel);

#endif
