// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <png.h>
#include <stdlib.h>

#include "render/decoder.h"

#define EXIF_HEADER "Exif\0"
#define EXIF_BYTES_MAX 65000

static void fail(png_structp png, png_const_charp message)
{
	struct decoding *decoding = png_get_error_ptr(png);

	if (feof(decoding->file))
		error_set(decoding->err, 0, "the PNG file is cut short");
	else
		error_set(decoding->err, 0, "the PNG file is damaged: %s", message);
	png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp message)
{
}

/* libexif wants the header that JPEG puts before the data. */
static int measure(struct decoding *decoding, png_structp png, png_infop info, struct point size)
{
	uint8_t exif[sizeof(EXIF_HEADER) + EXIF_BYTES_MAX];
	png_uint_32 length = 0;
	png_bytep data;

	if (!png_get_eXIf_1(png, info, &length, &data))
		return decoding_measure(decoding, size, NULL, 0);
	length = min(length, EXIF_BYTES_MAX);
	memcpy(mempcpy(exif, EXIF_HEADER, sizeof(EXIF_HEADER)), data, length);
	return decoding_measure(decoding, size, exif, sizeof(EXIF_HEADER) + length);
}

/*
 * An interlaced file has its even rows spread over six passes, and its odd rows whole in the
 * seventh. If it is being shrunk, those are enough; if not, the bitmap can collect the passes.
 */
static void read_interlaced(struct decoding *decoding, png_structp png, struct point size)
{
	struct bitmap *bitmap = decoding->bitmap;
	int step = decoding->step.x;

	decoding->skips_rows = decoding->step.y > 1;
	for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
		for (int y = 0; y < size.y; y++) {
			png_read_row(png, (png_bytep)decoding->row, NULL);
			if (!PNG_ROW_IN_INTERLACE_PASS(y, pass))
				continue;
			if (y & 1) {
				decoding_add_row(decoding, y, decoding->row);
				continue;
			}
			for (int x = 0; x < bitmap->size.x && !decoding->skips_rows; x++)
				if (PNG_COL_IN_INTERLACE_PASS(x * step, pass))
					bitmap->pixels[(size_t)y * bitmap->size.x + x] =
						premultiplied(decoding->row[(size_t)x * step]);
		}
	}
}

static int read_picture(struct decoding *decoding, png_structp png, png_infop info)
{
	struct point size;
	int ret, passes;

	png_init_io(png, decoding->file);
	/* Text and profiles could inflate to any size, and are of no use here. */
	png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
	png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "eXIf", 1);
	png_read_info(png, info);
	size.x = (int)png_get_image_width(png, info);
	size.y = (int)png_get_image_height(png, info);
	ret = measure(decoding, png, info, size);
	if (ret < 0 || !decoding->fit)
		return ret;

	png_set_expand(png);
	png_set_scale_16(png);
	png_set_gray_to_rgb(png);
	png_set_bgr(png);
	png_set_add_alpha(png, OPAQUE, PNG_FILLER_AFTER);
	passes = png_set_interlace_handling(png);
	png_read_update_info(png, info);
	ret = decoding_begin(decoding, size);
	if (!ret && passes > 1)
		read_interlaced(decoding, png, size);
	for (int y = 0; !ret && passes == 1 && y < size.y; y++) {
		png_read_row(png, (png_bytep)decoding->row, NULL);
		decoding_add_row(decoding, y, decoding->row);
	}
	return ret;
}

static int read_or_fail(struct decoding *decoding, png_structp png, png_infop info)
{
	if (setjmp(png_jmpbuf(png)))
		return -EINVAL;
	return read_picture(decoding, png, info);
}

int decode_png(struct decoding *decoding)
{
	png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, decoding, fail, ignore);
	png_infop info = png_create_info_struct(png);
	int ret = info ? read_or_fail(decoding, png, info) :
			 error_set(decoding->err, -ENOMEM, "there is no memory for it");

	png_destroy_read_struct(&png, &info, NULL);
	return ret;
}
