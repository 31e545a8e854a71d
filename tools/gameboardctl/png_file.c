// SPDX-License-Identifier: GPL-2.0-or-later
#include "png_file.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>

#include "command.h"

static uint32_t not_premultiplied(uint32_t pixel)
{
	uint32_t alpha = alpha_of(pixel), result = alpha << 24;

	if (alpha == OPAQUE || !alpha)
		return pixel;
	for (int shift = 0; shift < 24; shift += 8)
		result |= min(((pixel >> shift & 0xff) * OPAQUE + alpha / 2) / alpha, 0xff)
			  << shift;
	return result;
}

int png_file_save(struct bitmap *bitmap, const char *path, const char *mode)
{
	png_image image = {
		.version = PNG_IMAGE_VERSION,
		.width = bitmap->size.x,
		.height = bitmap->size.y,
		.format = PNG_FORMAT_BGRA,
		.flags = PNG_IMAGE_FLAG_FAST,
	};
	FILE *file = strcmp(path, "-") == 0 ? stdout : fopen(path, mode);
	bool written;

	if (!file)
		return command_failed("%s: %s", path, strerror(errno));
	for (size_t i = 0; i < (size_t)image.width * image.height; i++)
		bitmap->pixels[i] = not_premultiplied(bitmap->pixels[i]);
	written = png_image_write_to_stdio(&image, file, false, bitmap->pixels, 0, NULL);
	if ((file != stdout && fclose(file)) || !written)
		return command_failed("%s: %s", path, strerror(errno));
	return EXIT_SUCCESS;
}
