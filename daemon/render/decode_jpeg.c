// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/decoder.h"

#include <errno.h>
#include <jpeglib.h>
#include <limits.h>
#include <setjmp.h>
#include <unistd.h>

/* It needs what jpeglib.h defines. */
#include <jerror.h>

#define EXIF_MARKER (JPEG_APP0 + 1)
#define EXIF_HEADER "Exif\0"

/* Encoders write about ten scans. Each one costs a pass over the whole picture. */
#define SCANS_MAX 100

/* A progressive file is held whole while it is decoded, in up to this share of the memory. */
#define MEMORY_SHARE 3

struct reader {
	struct jpeg_decompress_struct jpeg;
	struct jpeg_error_mgr errors;
	struct jpeg_progress_mgr progress;
	struct decoding *decoding;
	jmp_buf failed;
};

static void fail(j_common_ptr jpeg)
{
	struct reader *reader = jpeg->client_data;
	struct error *err = reader->decoding->err;
	int code = jpeg->err->msg_code;
	char message[JMSG_LENGTH_MAX];

	jpeg->err->format_message(jpeg, message);
	if (code == JERR_NO_BACKING_STORE || code == JERR_OUT_OF_MEMORY)
		error_set(err, 0, "there is no memory for it; save it smaller, or not progressive");
	else if (code == JWRN_JPEG_EOF)
		error_set(err, 0, "the JPEG file is cut short");
	else
		error_set(err, 0, "the JPEG file is damaged: %s", message);
	longjmp(reader->failed, 1);
}

/* libjpeg only warns of missing data, and fills the rest with grey. */
static void on_message(j_common_ptr jpeg, int level)
{
	if (jpeg->err->msg_code == JWRN_JPEG_EOF || jpeg->err->msg_code == JWRN_HIT_MARKER)
		fail(jpeg);
}

static void on_progress(j_common_ptr jpeg)
{
	struct reader *reader = jpeg->client_data;

	if (reader->jpeg.input_scan_number <= SCANS_MAX)
		return;
	error_set(reader->decoding->err, 0, "the JPEG file has more than %d scans", SCANS_MAX);
	longjmp(reader->failed, 1);
}

static int measure(struct reader *reader)
{
	struct point size = { (int)reader->jpeg.image_width, (int)reader->jpeg.image_height };

	for (jpeg_saved_marker_ptr marker = reader->jpeg.marker_list; marker; marker = marker->next)
		if (marker->data_length > sizeof(EXIF_HEADER) &&
		    memcmp(marker->data, EXIF_HEADER, sizeof(EXIF_HEADER)) == 0)
			return decoding_measure(reader->decoding, size, marker->data,
						marker->data_length);
	return decoding_measure(reader->decoding, size, NULL, 0);
}

/* libjpeg shrinks by eighths, for less than it costs to decode the whole. */
static void choose_scale(struct jpeg_decompress_struct *jpeg, struct point needed)
{
	jpeg->scale_denom = DCTSIZE;
	for (jpeg->scale_num = 1; jpeg->scale_num < DCTSIZE; jpeg->scale_num++)
		if ((int)(jpeg->image_width * jpeg->scale_num / DCTSIZE) >= needed.x &&
		    (int)(jpeg->image_height * jpeg->scale_num / DCTSIZE) >= needed.y)
			break;
}

/* Adobe's files hold how little there is of each ink, and others how much. */
static void inks_to_argb(uint32_t *row, size_t width, bool adobe)
{
	for (size_t x = 0; x < width; x++) {
		uint32_t left = adobe ? row[x] : ~row[x];

		row[x] = opaque(pixel_scale(__builtin_bswap32(left) >> 8, left >> 24));
	}
}

static int read_picture(struct reader *reader)
{
	struct jpeg_decompress_struct *jpeg = &reader->jpeg;
	struct decoding *decoding = reader->decoding;
	int64_t memory = (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
	int ret;

	jpeg_create_decompress(jpeg);
	jpeg->progress = &reader->progress;
	jpeg->mem->max_memory_to_use = (long)min(memory / MEMORY_SHARE, INT_MAX);
	jpeg_stdio_src(jpeg, decoding->file);
	jpeg_save_markers(jpeg, EXIF_MARKER, UINT16_MAX);
	jpeg_read_header(jpeg, TRUE);
	ret = measure(reader);
	if (ret < 0 || !decoding->fit)
		return ret;

	if (jpeg->out_color_space != JCS_CMYK)
		jpeg->out_color_space = JCS_EXT_BGRA;
	choose_scale(jpeg, decoding->needed);
	jpeg_start_decompress(jpeg);
	ret = decoding_begin(decoding,
			     (struct point){ (int)jpeg->output_width, (int)jpeg->output_height });
	for (int y = 0; !ret && y < (int)jpeg->output_height; y++) {
		jpeg_read_scanlines(jpeg, &(JSAMPROW){ (JSAMPROW)decoding->row }, 1);
		if (jpeg->out_color_space == JCS_CMYK)
			inks_to_argb(decoding->row, jpeg->output_width, jpeg->saw_Adobe_marker);
		decoding_add_row(decoding, y, decoding->row);
	}
	return ret;
}

static int read_or_fail(struct reader *reader)
{
	if (setjmp(reader->failed))
		return -EINVAL;
	return read_picture(reader);
}

int decode_jpeg(struct decoding *decoding)
{
	struct reader reader = { .progress = { on_progress }, .decoding = decoding };
	int ret;

	reader.jpeg.err = jpeg_std_error(&reader.errors);
	reader.jpeg.client_data = &reader;
	reader.errors.error_exit = fail;
	reader.errors.emit_message = on_message;
	ret = read_or_fail(&reader);
	jpeg_destroy_decompress(&reader.jpeg);
	return ret;
}
