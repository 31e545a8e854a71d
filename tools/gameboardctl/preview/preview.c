// SPDX-License-Identifier: GPL-2.0-or-later
/* Each screen is painted at its true size, and then shrunk into its place on the sheet. */
#include <errno.h>
#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "tools/gameboardctl/command.h"
#include "tools/gameboardctl/png_file.h"
#include "config/load.h"
#include "config/setting_types.h"
#include "render/palette.h"
#include "tour.h"

#define DEFAULT_WIDTH 1920
#define DEFAULT_HEIGHT 1080

#define CELL_SIDE_MAX 800
#define LABEL_HEIGHT 40
#define GAP 20
#define SHEET_COLOUR COLOUR_MIX(COLOUR_BLACK, COLOUR_WHITE, 30)

struct sheet {
	struct point cell;
	int columns;
	struct bitmap *bitmap, *screen;
	struct renderer *screens, *labels;
	struct scene label;
	struct shot shots[SHOTS_MAX];
};

static struct framebuffer framebuffer_at(struct bitmap *bitmap, int x, int y)
{
	struct canvas canvas = bitmap_canvas(bitmap);

	return (struct framebuffer){ canvas_at(&canvas, x, y), canvas.stride * sizeof(uint32_t) };
}

static void draw_label(struct sheet *sheet, const char *text, int x, int y)
{
	struct framebuffer buffer = framebuffer_at(sheet->bitmap, x, y);
	struct point margin = renderer_margin(sheet->labels);
	struct scene *scene = &sheet->label;

	scene_begin(scene, margin);
	scene->backdrop = SHEET_COLOUR;
	scene->background = SHEET_COLOUR;
	scene->outside = true;
	scene_text(
		scene,
		box_at(-margin.x, FIELD_HEIGHT / 4, FIELD_WIDTH + 2 * margin.x, FIELD_HEIGHT / 2),
		ALIGN_LEFT, COLOUR_WHITE, text);
	renderer_forget(sheet->labels);
	renderer_paint(sheet->labels, scene, 0, &buffer);
}

static bool draw_shot(struct sheet *sheet, int index)
{
	int x = GAP + index % sheet->columns * (sheet->cell.x + GAP);
	int y = index / sheet->columns * (LABEL_HEIGHT + sheet->cell.y + GAP) + LABEL_HEIGHT;
	struct framebuffer screen = framebuffer_at(sheet->screen, 0, 0);
	struct canvas cell = { framebuffer_at(sheet->bitmap, x, y).pixels, sheet->bitmap->size.x,
			       (struct rect){ 0, 0, sheet->cell.x, sheet->cell.y } };

	draw_label(sheet, sheet->shots[index].label, x, y - LABEL_HEIGHT);
	renderer_paint(sheet->screens, &sheet->shots[index].scene, 0, &screen);
	return bitmap_scale(sheet->screen, &(struct placement){ .area = cell.area }, &cell);
}

/* About as wide as it is high. */
static struct point arrange(struct sheet *sheet, struct point screen, int count)
{
	int longer = max(screen.x, screen.y), side = min(longer, CELL_SIDE_MAX);
	struct point pitch;

	sheet->cell.x = max(screen.x * side / longer, RENDER_SIDE_MIN);
	sheet->cell.y = max(screen.y * side / longer, RENDER_SIDE_MIN);
	pitch = (struct point){ sheet->cell.x + GAP, LABEL_HEIGHT + sheet->cell.y + GAP };
	sheet->columns = min((int)ceil(sqrt((double)count * pitch.y / pitch.x)), count);
	return (struct point){ GAP + sheet->columns * pitch.x,
			       (count + sheet->columns - 1) / sheet->columns * pitch.y };
}

static int draw_sheet(struct sheet *sheet, const struct settings *settings, struct point screen,
		      struct error *err)
{
	const struct render_options options = settings_render_options(settings, screen);
	const struct cabinet_options cabinet = settings_cabinet_options(settings);
	int count, ret = renderer_new(&options, &sheet->screens, err);
	struct canvas canvas;

	if (ret < 0)
		return ret;
	count = tour_take(&cabinet, renderer_margin(sheet->screens), sheet->shots);
	sheet->screen = bitmap_new(screen);
	sheet->bitmap = count > 0 ? bitmap_new(arrange(sheet, screen, count)) : NULL;
	if (!sheet->screen || !sheet->bitmap)
		return error_set(err, -ENOMEM, "%s", strerror(ENOMEM));
	canvas = bitmap_canvas(sheet->bitmap);
	canvas_cover(&canvas, canvas.area, palette_colour(SHEET_COLOUR));
	ret = renderer_new(&(struct render_options){ sheet->cell.x, LABEL_HEIGHT }, &sheet->labels,
			   err);
	for (int i = 0; i < count && !ret; i++)
		if (!draw_shot(sheet, i))
			ret = error_set(err, -ENOMEM, "%s", strerror(ENOMEM));
	return ret;
}

static int save_sheet(const struct settings *settings, struct screen_mode mode, const char *path)
{
	struct render_options seen = render_as_seen(&(struct render_options){
		mode.width ?: DEFAULT_WIDTH, mode.height ?: DEFAULT_HEIGHT, settings->rotation,
		.aspect = settings->aspect });
	struct sheet *sheet = calloc(1, sizeof(*sheet));
	struct error err;
	int status;

	if (!sheet)
		return command_failed("%s", strerror(ENOMEM));
	if (draw_sheet(sheet, settings, (struct point){ seen.width, seen.height }, &err) < 0)
		status = command_failed("%s", err.text);
	else
		status = png_file_save(sheet->bitmap, path, "we");
	renderer_free(sheet->screens);
	renderer_free(sheet->labels);
	bitmap_free(sheet->screen);
	bitmap_free(sheet->bitmap);
	free(sheet);
	return status;
}

static void print_mistake(void *context, const struct error *err)
{
	command_failed("%s", err->text);
}

static int preview(int argc, char **argv)
{
	static const struct option options[] = {
		{ "config", required_argument, NULL, 'c' },
		{ "size", required_argument, NULL, 's' },
		{ 0 },
	};
	struct settings_load load = { .listener.report = print_mistake };
	struct screen_mode mode = { 0 };
	int option, status = EXIT_FAILURE;
	struct settings *settings;
	struct error err;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option == '?')
			return command_usage();
		if (option == 'c')
			load.path = optarg;
		else if (setting_mode.parse(NULL, optarg, &mode, &err) < 0)
			return command_misused("--size: %s", err.text);
	}
	if (argc - optind != 1)
		return command_usage();
	if (strcmp(argv[optind], "-") == 0 && isatty(STDOUT_FILENO))
		return command_misused("a picture cannot be written to a terminal");

	settings = settings_load(&load);
	if (settings_load_is_clean(&load)) {
		if (*load.warning.text)
			command_warn("%s", load.warning.text);
		status = save_sheet(settings, mode.width ? mode : settings->mode, argv[optind]);
	}
	settings_free(settings);
	return status;
}

const struct command preview_command = {
	.name = "preview",
	.arguments = "[--config FILE] [--size WxH] OUT.png",
	.summary = "Draw every screen on one sheet, with no daemon",
	.details =
		"It follows the settings' theme, first language, games, rotation and margins.\n\n"
		"  --config FILE  the settings (" SETTINGS_PATH ")\n"
		"  --size WxH     the screen before rotation (the setting mode, or 1920x1080)\n",
	.run = preview,
};
