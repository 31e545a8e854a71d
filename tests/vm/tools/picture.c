// SPDX-License-Identifier: GPL-2.0-or-later
/* Looks at PNG files for a shell test. */
#include <err.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "render/palette.h"
#include "core/scene.h"
#include "util/util.h"

#define BOARD 16
#define CELL 28
/* Clear of the spots on the snake's back. */
#define OFF_CENTRE 6

static uint32_t *load_field(const char *path)
{
	png_image image = { .version = PNG_IMAGE_VERSION };
	uint32_t *pixels = calloc((size_t)FIELD_WIDTH * FIELD_HEIGHT, sizeof(*pixels));

	if (!pixels || !png_image_begin_read_from_file(&image, path))
		errx(EXIT_FAILURE, "%s: %s", path, image.message);
	if (image.width != FIELD_WIDTH || image.height != FIELD_HEIGHT)
		errx(EXIT_FAILURE, "%s is %ux%u", path, image.width, image.height);
	image.format = PNG_FORMAT_BGRA;
	if (!png_image_finish_read(&image, NULL, pixels, 0, NULL))
		errx(EXIT_FAILURE, "%s: %s", path, image.message);
	return pixels;
}

static int count_differences(const char *path, const char *other_path)
{
	uint32_t *pixels = load_field(path);
	uint32_t *others = load_field(other_path);
	int count = 0;

	for (int i = 0; i < FIELD_WIDTH * FIELD_HEIGHT; i++)
		count += pixels[i] != others[i];
	free(pixels);
	free(others);
	return count;
}

/* Shapes that are blended over one another round a little. */
static bool is_near(uint32_t colour, uint32_t wanted)
{
	for (int shift = 0; shift < 24; shift += 8)
		if (abs((int)(colour >> shift & 0xff) - (int)(wanted >> shift & 0xff)) > 4)
			return false;
	return true;
}

static void list_snake_cells(const char *path, uint32_t colour)
{
	uint32_t *pixels = load_field(path);

	for (int row = 0; row < BOARD; row++) {
		for (int column = 0; column < BOARD; column++) {
			int x = FIELD_WIDTH / 2 + (column - BOARD / 2) * CELL + CELL / 2;
			int y = FIELD_HEIGHT / 2 + (row - BOARD / 2) * CELL + CELL / 2;

			if (is_near(pixels[(y + OFF_CENTRE) * FIELD_WIDTH + x], colour))
				printf("%d %d\n", column, row);
		}
	}
	free(pixels);
}

int main(int argc, char **argv)
{
	if (argc == 4 && strcmp(argv[1], "differences") == 0)
		printf("%d\n", count_differences(argv[2], argv[3]));
	else if (argc == 3 && strcmp(argv[1], "apple") == 0)
		list_snake_cells(argv[2], palette_colour(COLOUR_RED));
	else if (argc == 3 && strcmp(argv[1], "snake") == 0)
		list_snake_cells(argv[2], palette_colour(COLOUR_GREEN));
	else
		errx(EXIT_USAGE, "usage: picture differences PNG PNG | apple PNG | snake PNG");
	return EXIT_SUCCESS;
}
