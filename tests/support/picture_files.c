// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/picture_files.h"

#include <dirent.h>
#include <jpeglib.h>
#include <limits.h>
#include <png.h>
#include <stdlib.h>
#include <unistd.h>

#include "content/theme.h"
#include "tests/support/test.h"

#define EXIF_HEADER_SIZE 6

char theme_mistakes[8192], theme_warnings[8192];
static char folder[64];

uint32_t quarters(const struct picture_spec *spec, int x, int y)
{
	static const uint32_t colours[2][2] = { { 0xffff0000, 0xff00ff00 },
						{ 0xff0000ff, 0xffffffff } };

	return colours[y >= spec->size.y / 2][x >= spec->size.x / 2];
}

uint32_t plain(const struct picture_spec *spec, int x, int y)
{
	return spec->value;
}

/* Big-endian, with one entry. */
static uint8_t exif[] = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0";

static uint8_t *exif_for(int orientation)
{
	exif[25] = orientation;
	return exif;
}

static uint8_t *put_png_pixel(uint8_t *to, const struct picture_spec *spec, uint32_t argb)
{
	const uint8_t channels[] = { argb >> 16, argb >> 8, argb, argb >> 24 };

	if (spec->kind == PNG_COLOR_TYPE_PALETTE) {
		*to = (channels[0] >> 7 << 2) | (channels[1] >> 7 << 1) | channels[2] >> 7;
		return to + 1;
	}
	for (int i = 0; i < 4; i++) {
		if ((i == 1 || i == 2) && !(spec->kind & PNG_COLOR_MASK_COLOR))
			continue;
		if (i == 3 && !(spec->kind & PNG_COLOR_MASK_ALPHA))
			continue;
		*to++ = channels[i];
		if (spec->deep)
			*to++ = channels[i];
	}
	return to;
}

/* In a palette, black is clear. */
void write_png(FILE *file, const struct picture_spec *spec)
{
	png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
	png_infop info = png_create_info_struct(png);
	bool indexed = spec->kind == PNG_COLOR_TYPE_PALETTE;
	uint8_t *row = calloc(spec->size.x, 8);
	png_color palette[8];

	png_init_io(png, file);
	png_set_compression_level(png, 1);
	png_set_IHDR(png, info, spec->size.x, spec->size.y, indexed ? 4 : 8 << spec->deep,
		     spec->kind, spec->interlaced, PNG_COMPRESSION_TYPE_DEFAULT,
		     PNG_FILTER_TYPE_DEFAULT);
	for (int i = 0; i < 8; i++)
		palette[i] = (png_color){ i & 4 ? 255 : 0, i & 2 ? 255 : 0, i & 1 ? 255 : 0 };
	if (indexed) {
		png_set_PLTE(png, info, palette, 8);
		png_set_tRNS(png, info, (png_byte[]){ 0 }, 1, NULL);
	}
	if (spec->orientation)
		png_set_eXIf_1(png, info, sizeof(exif) - EXIF_HEADER_SIZE,
			       exif_for(spec->orientation) + EXIF_HEADER_SIZE);
	png_write_info(png, info);
	png_set_packing(png);
	for (int pass = png_set_interlace_handling(png); pass; pass--) {
		for (int y = 0; y < spec->size.y; y++) {
			uint8_t *to = row;

			for (int x = 0; x < spec->size.x; x++)
				to = put_png_pixel(to, spec, spec->pixel(spec, x, y));
			png_write_row(png, row);
		}
	}
	png_write_end(png, NULL);
	png_destroy_write_struct(&png, &info);
	free(row);
}

/* CMYK is inverted, as Adobe's programs write it. */
void write_jpeg(FILE *file, const struct picture_spec *spec)
{
	bool inks = spec->kind == JCS_CMYK || spec->kind == JCS_YCCK;
	uint32_t *row = calloc(spec->size.x, sizeof(*row));
	struct jpeg_compress_struct jpeg;
	struct jpeg_error_mgr errors;

	jpeg.err = jpeg_std_error(&errors);
	jpeg_create_compress(&jpeg);
	jpeg_stdio_dest(&jpeg, file);
	jpeg.image_width = spec->size.x;
	jpeg.image_height = spec->size.y;
	jpeg.input_components = 4;
	jpeg.in_color_space = inks ? JCS_CMYK : JCS_EXT_BGRX;
	jpeg_set_defaults(&jpeg);
	jpeg_set_colorspace(&jpeg, spec->kind);
	jpeg_set_quality(&jpeg, 95, TRUE);
	if (spec->interlaced)
		jpeg_simple_progression(&jpeg);
	jpeg_start_compress(&jpeg, TRUE);
	if (spec->orientation)
		jpeg_write_marker(&jpeg, JPEG_APP0 + 1, exif_for(spec->orientation), sizeof(exif));
	for (int y = 0; y < spec->size.y; y++) {
		for (int x = 0; x < spec->size.x; x++) {
			row[x] = spec->pixel(spec, x, y);
			if (inks)
				row[x] = opaque(__builtin_bswap32(row[x]) >> 8);
		}
		jpeg_write_scanlines(&jpeg, &(JSAMPROW){ (JSAMPROW)row }, 1);
	}
	jpeg_finish_compress(&jpeg);
	jpeg_destroy_compress(&jpeg);
	free(row);
}

int theme_folder_make(void **state)
{
	snprintf(folder, sizeof(folder), "/tmp/gameboard-theme-XXXXXX");
	return mkdtemp(folder) ? 0 : -1;
}

int theme_folder_remove(void **state)
{
	DIR *directory = opendir(folder);

	if (!directory)
		return -1;
	for (struct dirent *entry; (entry = readdir(directory));)
		unlinkat(dirfd(directory), entry->d_name, 0);
	closedir(directory);
	return rmdir(folder);
}

static FILE *create(const char *name, char path[PATH_MAX])
{
	FILE *file;

	snprintf(path, PATH_MAX, "%s/%s", folder, name);
	file = fopen(path, "we");
	assert_non_null(file);
	return file;
}

const char *theme_folder_add_png(const char *name, struct picture_spec spec)
{
	static char path[PATH_MAX];
	FILE *file = create(name, path);

	spec.kind = PNG_COLOR_TYPE_RGBA;
	write_png(file, &spec);
	fclose(file);
	return path;
}

static void add_line(void *context, const struct error *err)
{
	size_t used = strlen(context);

	snprintf((char *)context + used, sizeof(theme_mistakes) - used, "%s\n", err->text);
}

const struct theme *theme_named(const char *name)
{
	*theme_mistakes = '\0';
	*theme_warnings = '\0';
	return theme_load(&(struct theme_load){ .name = name,
						.mistakes = { add_line, theme_mistakes },
						.warnings = { add_line, theme_warnings } });
}

const struct theme *theme_of(const char *text)
{
	char path[PATH_MAX];
	FILE *file = create(THEME_FILE, path);

	fputs(text, file);
	fclose(file);
	return theme_named(folder);
}
