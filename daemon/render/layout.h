/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Where the field lies on a screen: as large as the margins allow, at 4:3, in the middle. */
#ifndef GAMEBOARD_RENDER_LAYOUT_H
#define GAMEBOARD_RENDER_LAYOUT_H

#include "render/rect.h"
#include "render/renderer.h"

#define SCALE_ONE 65536

struct layout {
	int quarter_turns;
	int scale; /* pixels to a unit, times SCALE_ONE */
	struct point room;
	/* As the visitor sees the screen. */
	struct point upright_size, origin;
	/* In the buffer. */
	struct rect screen, field;
};

int layout_check(const struct render_options *options, struct error *err);
struct layout layout_of(const struct render_options *options);

/* In pixels, to the nearest. */
static inline int layout_length(const struct layout *layout, int units)
{
	return ((int64_t)units * layout->scale + SCALE_ONE / 2) >> 16;
}

/* Each edge is rounded by itself, so boxes that touch leave no gap. */
struct rect layout_place(const struct layout *layout, struct box box);

/* The size does not depend on the place, so that moving text keeps its shape. */
struct rect layout_place_rigid(const struct layout *layout, struct box box);

struct point layout_locate(const struct layout *layout, struct point pixel);

#endif
