/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Layout for a screen of any shape: start from scene->area, and cut it into boxes. The start of a
 * box is the side where its language begins to read, so a layout mirrors by itself.
 */
#ifndef GAMEBOARD_CORE_AREA_H
#define GAMEBOARD_CORE_AREA_H

#include "core/scene.h"

struct box box_inset(struct box box, int x, int y);
struct point box_middle(struct box box);

/* In the middle of @box, and no larger than it. */
struct box box_centred(struct box box, int width, int height);

/* Each of these takes a strip off @box, and returns it. */
struct box box_cut_top(struct box *box, int height);
struct box box_cut_bottom(struct box *box, int height);
struct box box_cut_start(const struct scene *scene, struct box *box, int width);
struct box box_cut_end(const struct scene *scene, struct box *box, int width);
/* Off the top of a tall box, or the start of a wide one. */
struct box box_cut_along(const struct scene *scene, struct box *box, int percent);

/* Equal cells of one shape, in as many columns as makes them largest. */
struct grid {
	struct box box;
	int count, columns;
	int percent; /* how large the cells are, of the size that was asked for */
	struct point cell;
};

struct grid grid_fit(struct box box, int count, struct point cell, int percent_max);

/* Always from left to right, as the buttons for previous and next are. Each row is centred. */
struct box grid_cell(const struct grid *grid, int index);

/* Enlarge @size, which suits 640x480, for a tall screen. Other screens get @size itself. */
int scene_scaled(const struct scene *scene, int size);

/* From here on, draw on all the screen. Returns scene->area. */
struct box scene_fill_screen(struct scene *scene);

/* Where new items show: scene->area while they may lie outside the field, or else the field. */
struct box scene_bounds(const struct scene *scene);

static inline bool scene_mirrored(const struct scene *scene)
{
	return scene->language && scene->language->right_to_left;
}

static inline enum align align_start(const struct scene *scene)
{
	return scene_mirrored(scene) ? ALIGN_RIGHT : ALIGN_LEFT;
}

static inline enum align align_end(const struct scene *scene)
{
	return scene_mirrored(scene) ? ALIGN_LEFT : ALIGN_RIGHT;
}

#endif
