// SPDX-License-Identifier: GPL-2.0-or-later
/* Succeeds if a card is sending the picture of a PNG file, turned clockwise by so many degrees. */
#include <err.h>
#include <png.h>
#include <stdlib.h>

#include "render/rect.h"
#include "tests/support/scanout.h"
#include "util/lines.h"

/* A curve's edge is rounded a little differently once it is turned. */
#define TURNED_TOLERANCE 16

static uint32_t *read_png(const char *path, png_image *image)
{
	uint32_t *pixels = NULL;

	*image = (png_image){ .version = PNG_IMAGE_VERSION };
	if (png_image_begin_read_from_file(image, path))
		pixels = calloc((size_t)image->width * image->height, sizeof(*pixels));
	image->format = PNG_FORMAT_BGRA;
	if (!pixels || !png_image_finish_read(image, NULL, pixels, 0, NULL))
		errx(EXIT_USAGE, "%s: %s", path, image->message);
	return pixels;
}

static bool alike(uint32_t a, uint32_t b, int tolerance)
{
	for (int shift = 0; shift < 24 && a != b; shift += 8)
		if (abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > tolerance)
			return false;
	return true;
}

static void compare(const struct shown *shown, const uint32_t *wanted, int width, int height,
		    int turns)
{
	struct rect whole = rect_turned((struct rect){ 0, 0, width, height }, width, height, turns);

	if (whole.right != shown->width || whole.bottom != shown->height)
		errx(EXIT_FAILURE, "the screen is %dx%d", shown->width, shown->height);
	for (int y = 0; y < height; y++) {
		for (int x = 0; x < width; x++, wanted++) {
			struct rect at = rect_turned((struct rect){ x, y, x + 1, y + 1 }, width,
						     height, turns);
			uint32_t pixel = shown_row(shown, at.top)[at.left];

			if (!alike(pixel, *wanted, turns ? TURNED_TOLERANCE : 0))
				errx(EXIT_FAILURE, "%d,%d is %08x, not %08x", x, y, pixel, *wanted);
		}
	}
}

int main(int argc, char **argv)
{
	struct scanout scanout;
	struct shown shown;
	int64_t degrees;
	png_image image;
	uint32_t *wanted;

	if (argc != 4 || !parse_integer(argv[3], 0, 270, &degrees))
		errx(EXIT_USAGE, "usage: screen-shows CARD PNG DEGREES");
	wanted = read_png(argv[2], &image);
	scanout = scanout_open(argv[1]);
	shown = scanout_map(&scanout, scanout_framebuffer(&scanout));
	compare(&shown, wanted, image.width, image.height, degrees / 90);
	free(wanted);
	return EXIT_SUCCESS;
}
