// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/area.h"

/* Sizes grow with the screen's height from here on, and up to this much. */
#define SCALED_FROM_HEIGHT 760
#define SCALED_PERCENT_MAX 145

struct box box_inset(struct box box, int x, int y)
{
	return box_at(box.x + x, box.y + y, box.w - 2 * x, box.h - 2 * y);
}

struct point box_middle(struct box box)
{
	return (struct point){ box.x + box.w / 2, box.y + box.h / 2 };
}

struct box box_centred(struct box box, int width, int height)
{
	struct point middle = box_middle(box);

	return box_around(middle.x, middle.y, min(width, box.w), min(height, box.h));
}

struct box box_cut_top(struct box *box, int height)
{
	box->y += height;
	box->h -= height;
	return box_at(box->x, box->y - height, box->w, height);
}

struct box box_cut_bottom(struct box *box, int height)
{
	box->h -= height;
	return box_at(box->x, box->y + box->h, box->w, height);
}

static struct box cut_side(struct box *box, bool right, int width)
{
	box->w -= width;
	if (right)
		return box_at(box->x + box->w, box->y, width, box->h);
	box->x += width;
	return box_at(box->x - width, box->y, width, box->h);
}

struct box box_cut_start(const struct scene *scene, struct box *box, int width)
{
	return cut_side(box, scene_mirrored(scene), width);
}

struct box box_cut_end(const struct scene *scene, struct box *box, int width)
{
	return cut_side(box, !scene_mirrored(scene), width);
}

struct box box_cut_along(const struct scene *scene, struct box *box, int percent)
{
	if (box->h > box->w)
		return box_cut_top(box, box->h * percent / 100);
	return box_cut_start(scene, box, box->w * percent / 100);
}

static int row_count(int count, int columns)
{
	return (count + columns - 1) / columns;
}

struct grid grid_fit(struct box box, int count, struct point cell, int percent_max)
{
	struct grid grid = { .box = box, .count = count, .columns = count };

	for (int columns = count; columns > 0; columns--) {
		int across = box.w * 100 / (columns * cell.x);
		int down = box.h * 100 / (row_count(count, columns) * cell.y);
		int percent = min(min(across, down), percent_max);

		if (percent > grid.percent) {
			grid.percent = percent;
			grid.columns = columns;
		}
	}
	/* Four make two rows of two, rather than one of three and one alone. */
	grid.columns = row_count(count, row_count(count, grid.columns));
	grid.cell = (struct point){ cell.x * grid.percent / 100, cell.y * grid.percent / 100 };
	return grid;
}

struct box grid_cell(const struct grid *grid, int index)
{
	int row = index / grid->columns, rows = row_count(grid->count, grid->columns);
	int in_row = min(grid->columns, grid->count - row * grid->columns);
	struct box all = box_centred(grid->box, in_row * grid->cell.x, rows * grid->cell.y);

	return box_at(all.x + index % grid->columns * grid->cell.x, all.y + row * grid->cell.y,
		      grid->cell.x, grid->cell.y);
}

int scene_scaled(const struct scene *scene, int size)
{
	int percent = (FIELD_HEIGHT + 2 * scene->margin.y) * 100 / SCALED_FROM_HEIGHT;

	return size * clamp(percent, 100, SCALED_PERCENT_MAX) / 100;
}

struct box scene_fill_screen(struct scene *scene)
{
	scene->backdrop = scene->background;
	scene->outside = true;
	return scene->area;
}

struct box scene_bounds(const struct scene *scene)
{
	return scene->outside ? scene->area : box_at(0, 0, FIELD_WIDTH, FIELD_HEIGHT);
}
