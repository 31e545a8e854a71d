// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/png.h"

#include <errno.h>
#include <png.h>
#include <string.h>

struct encoder {
	png_structp png;
	png_infop info;
	int error;
};

/* libpng fails only when a write or an allocation does, and both set errno. */
static void fail(png_structp png, png_const_charp message)
{
	struct encoder *encoder = png_get_error_ptr(png);

	encoder->error = errno ? -errno : -EIO;
	png_longjmp(png, 1);
}

static void write_header(struct encoder *encoder, const struct render_options *options, FILE *file)
{
	if (setjmp(png_jmpbuf(encoder->png)))
		return;
	png_init_io(encoder->png, file);
	png_set_IHDR(encoder->png, encoder->info, options->width, options->height, 8,
		     PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
		     PNG_FILTER_TYPE_DEFAULT);
	/* Flat art packs well as it is, and choosing a filter for each row takes most of the time. */
	png_set_filter(encoder->png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
	png_write_info(encoder->png, encoder->info);
	png_set_bgr(encoder->png);
	png_set_filler(encoder->png, 0, PNG_FILLER_AFTER);
}

static void write_row(void *context, const uint32_t *row)
{
	struct encoder *encoder = context;

	if (encoder->error)
		return;
	if (!setjmp(png_jmpbuf(encoder->png)))
		png_write_row(encoder->png, (png_const_bytep)row);
}

static void write_end(struct encoder *encoder)
{
	if (!setjmp(png_jmpbuf(encoder->png)))
		png_write_end(encoder->png, NULL);
}

static int encode(struct renderer *renderer, const struct scene *scene,
		  const struct render_options *options, FILE *file)
{
	struct encoder encoder = { 0 };

	encoder.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &encoder, fail, NULL);
	encoder.info = png_create_info_struct(encoder.png);
	if (encoder.info)
		write_header(&encoder, options, file);
	if (!encoder.info || renderer_scan(renderer, scene, write_row, &encoder))
		encoder.error = -ENOMEM;
	if (!encoder.error)
		write_end(&encoder);
	if (!encoder.error && fflush(file))
		encoder.error = -errno;
	png_destroy_write_struct(&encoder.png, &encoder.info);
	return encoder.error;
}

int render_png(const struct scene *scene, const struct render_options *options, FILE *file,
	       struct error *err)
{
	struct renderer *renderer;
	struct render_options still = *options;
	int error;

	still.unguarded = true;
	error = renderer_new(&still, &renderer, err);
	if (error)
		return error;
	error = encode(renderer, scene, options, file);
	renderer_free(renderer);
	if (!error)
		return 0;
	errno = -error;
	return error_set(err, error, "cannot write the picture: %m");
}

int render_png_file(const struct scene *scene, const struct render_options *options,
		    const char *path, struct error *err)
{
	FILE *file = strcmp(path, "-") == 0 ? stdout : fopen(path, "we");
	int ret;

	if (!file)
		return error_set(err, -errno, "%s: %m", path);
	ret = render_png(scene, options, file, err);
	if (file != stdout)
		fclose(file);
	return ret;
}
