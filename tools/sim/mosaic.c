// SPDX-License-Identifier: GPL-2.0-or-later
#include "mosaic.h"

#include <curses.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <wchar.h>

#include "render/palette.h"
#include "render/theme.h"
#include "util/utf8.h"

/* Rendered pixels along one side of a dot. With only one, edges are too coarse. */
#define DOT 4

static int channel(uint32_t colour, int index)
{
	return colour >> (16 - 8 * index) & 0xff;
}

/* Into the 6x6x6 cube, whose levels are 0, 95, 135 and so on; what is darker, to the greys. */
static int nearest_of_256(uint32_t colour)
{
	int index = 0, sum = 0, brightest = 0;

	for (int i = 0; i < 3; i++) {
		int value = channel(colour, i);

		index = index * 6 + (value < 48 ? 0 : max((value - 35) / 40, 1));
		sum += value;
		brightest = max(brightest, value);
	}
	return brightest < 100 ? 232 + sum / 30 : 16 + index;
}

static int nearest_of_8(uint32_t colour)
{
	int brightest = max(channel(colour, 0), max(channel(colour, 1), channel(colour, 2)));
	int index = 0;

	for (int i = 0; i < 3; i++)
		if (channel(colour, i) > max(brightest * 7 / 10, 110))
			index |= 1 << i;
	return index;
}

static int nearest(uint32_t colour)
{
	return COLORS == 256 ? nearest_of_256(colour) : nearest_of_8(colour);
}

void use_colours(uint32_t foreground, uint32_t background)
{
	int pair = max(alloc_pair(nearest(foreground), nearest(background)), 0);

	attr_set(A_NORMAL, 0, &pair);
}

void mosaic_release(struct mosaic *mosaic)
{
	renderer_free(mosaic->renderer);
	free(mosaic->pixels);
	*mosaic = (struct mosaic){ 0 };
}

int mosaic_fit(struct mosaic *mosaic, const struct simulator *sim, int columns, int rows,
	       struct error *err)
{
	struct render_options options =
		sim_screen(sim, (struct point){ columns * DOT, rows * 2 * DOT });

	columns = (options.width + DOT - 1) / DOT;
	rows = (options.height + 2 * DOT - 1) / (2 * DOT);
	options.width = columns * DOT;
	options.height = rows * 2 * DOT;
	options.never_wait = true;
	if (mosaic->columns == columns && mosaic->rows == rows && mosaic->reloads == sim->reloads)
		return 0;
	mosaic_release(mosaic);
	*mosaic = (struct mosaic){ columns, rows, sim->reloads, options.theme };
	mosaic->pixels = calloc((size_t)options.width * options.height, sizeof(uint32_t));
	if (!mosaic->pixels)
		return error_set(err, -ENOMEM, "out of memory");
	return renderer_new(&options, &mosaic->renderer, err);
}

/* The mean of the squares, as light adds up, so that a ball smaller than a dot still shows. */
static uint32_t dot_colour(const struct mosaic *mosaic, int x, int y)
{
	const uint32_t *corner = mosaic->pixels + (y * mosaic->columns * DOT + x) * DOT;
	uint32_t colour = 0;

	for (int i = 0; i < 3; i++) {
		int squares = 0;

		for (int n = 0; n < DOT * DOT; n++) {
			int value = channel(corner[n / DOT * mosaic->columns * DOT + n % DOT], i);

			squares += value * value;
		}
		colour = colour << 8 | (uint32_t)sqrt((double)squares / (DOT * DOT));
	}
	return colour;
}

static bool is_covered(const struct scene *scene, const struct scene_item *text)
{
	int x = text->box.x + text->box.w / 2, y = text->box.y + text->box.h / 2;

	for (const struct scene_item *item = text + 1; item < scene->items + scene->count; item++)
		if (item->kind == ITEM_RECT && palette_colour(item->colour) >> 24 == 0xff &&
		    x >= item->box.x && x < item->box.x + item->box.w && y >= item->box.y &&
		    y < item->box.y + item->box.h)
			return true;
	return false;
}

struct line {
	const char *start, *end;
	int width; /* in columns */
};

/* Breaks at the last space that fits in @columns, or within a word that has none. */
static struct line next_line(const char **text, int columns)
{
	struct line line = { *text, *text }, at_space = { 0 };
	const char *rest = *text;
	wchar_t character;

	while ((character = (wchar_t)utf8_next(&rest)) && character != '\n') {
		int width = line.width + max(wcwidth(character), 0);

		if (character == ' ')
			at_space = line;
		if (width > columns && line.width) {
			*text = at_space.end ? at_space.end + 1 : line.end;
			return at_space.end ? at_space : line;
		}
		line = (struct line){ line.start, rest, width };
	}
	*text = rest;
	return line;
}

static void show_line(const struct mosaic *mosaic, struct line line, int row, int column,
		      uint32_t colour)
{
	if (row < 0 || row >= mosaic->rows)
		return;
	while (column < mosaic->columns && line.start < line.end) {
		wchar_t character = (wchar_t)utf8_next(&line.start);

		use_colours(colour, dot_colour(mosaic, column, 2 * row));
		mvaddnwstr(row, column, &character, 1);
		column += max(wcwidth(character), 0);
	}
}

/* A terminal's type cannot shrink, so a text of one line overhangs its box. */
static void show_text(const struct mosaic *mosaic, const struct scene *scene,
		      const struct scene_item *item)
{
	const char *text = scene_item_text(scene, item);
	struct point start = renderer_locate(mosaic->renderer, (struct point){ 0, 0 });
	struct point end = renderer_locate(
		mosaic->renderer, (struct point){ mosaic->columns * DOT, mosaic->rows * 2 * DOT });
	/* The alignments count half widths from the left. */
	int anchor = item->box.x + item->box.w * item->align / 2;
	int column = (anchor - start.x) * mosaic->columns / (end.x - start.x);
	int row = (item->box.y + item->box.h / 2 - start.y) * mosaic->rows / (end.y - start.y);
	int columns = mosaic->columns, lines = 0;

	if (item->type_size < item->box.h)
		columns = item->box.w * mosaic->columns / (end.x - start.x);
	for (const char *rest = text; *rest; lines++)
		next_line(&rest, columns);
	for (row -= (lines - 1) / 2; *text; row++) {
		struct line line = next_line(&text, columns);

		show_line(mosaic, line, row, max(column - line.width * item->align / 2, 0),
			  theme_colour(mosaic->theme, item->colour));
	}
}

static bool is_lettering(const struct mosaic *mosaic, const struct scene_item *item)
{
	return item->kind == ITEM_TEXT &&
	       !(item->logo && mosaic->theme && mosaic->theme->logo.path);
}

void mosaic_show(struct mosaic *mosaic, const struct scene *scene)
{
	struct framebuffer buffer = { mosaic->pixels, sizeof(uint32_t) * mosaic->columns * DOT };
	static struct scene shapes;

	shapes = *scene;
	shapes.count = 0;
	for (size_t i = 0; i < scene->count; i++)
		if (!is_lettering(mosaic, &scene->items[i]))
			shapes.items[shapes.count++] = scene->items[i];
	renderer_paint(mosaic->renderer, &shapes, 0, &buffer);

	for (int row = 0; row < mosaic->rows; row++) {
		for (int column = 0; column < mosaic->columns; column++) {
			uint32_t upper = dot_colour(mosaic, column, 2 * row);
			uint32_t lower = dot_colour(mosaic, column, 2 * row + 1);

			use_colours(upper, lower);
			mvaddwstr(row, column, nearest(upper) == nearest(lower) ? L" " : L"\u2580");
		}
	}
	for (size_t i = 0; i < scene->count; i++)
		if (is_lettering(mosaic, &scene->items[i]) && !is_covered(scene, &scene->items[i]))
			show_text(mosaic, scene, &scene->items[i]);
}
