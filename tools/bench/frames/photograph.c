// SPDX-License-Identifier: GPL-2.0-or-later
#include "tools/bench/frames/photograph.h"

#include <err.h>
#include <glib.h>
#include <png.h>
#include <unistd.h>

#include "content/theme.h"
#include "core/random.h"
#include "tools/bench/frames/painter.h"

#define WIDTH 640
#define HEIGHT 360
#define GRAIN 24

static void write_photograph(const char *path)
{
	png_image image = { .version = PNG_IMAGE_VERSION,
			    .width = WIDTH,
			    .height = HEIGHT,
			    .format = PNG_FORMAT_RGB };
	uint8_t *pixels = g_malloc(PNG_IMAGE_SIZE(image)), *to = pixels;
	struct rng rng = { 1 };

	for (int y = 0; y < HEIGHT; y++) {
		for (int x = 0; x < WIDTH; x++) {
			*to++ = x / 16 + rng_below(&rng, GRAIN);
			*to++ = y / 8 + rng_below(&rng, GRAIN);
			*to++ = (x + y) / 16 + rng_below(&rng, GRAIN);
		}
	}
	if (!png_image_write_to_file(&image, path, false, pixels, 0, NULL))
		errx(EXIT_FAILURE, "%s: %s", path, image.message);
	g_free(pixels);
}

const struct theme *photograph_theme(void)
{
	static char text[] = "[theme]\nbackdrop = photograph.png\n";
	char *folder = g_dir_make_tmp("gameboard-bench-XXXXXX", NULL), *path;
	FILE *file = must(fmemopen(text, strlen(text), "r"));
	const struct theme *theme;

	if (!folder)
		errx(EXIT_FAILURE, "cannot make a temporary folder");
	path = g_build_filename(folder, "photograph.png", NULL);
	write_photograph(path);
	theme = theme_read(&(struct theme_load){ .name = folder }, file, THEME_FILE);
	fclose(file);
	unlink(path);
	rmdir(folder);
	g_free(path);
	g_free(folder);
	if (!theme || !theme->backdrop.bytes)
		errx(EXIT_FAILURE, "the theme has no copy of its backdrop");
	return theme;
}
