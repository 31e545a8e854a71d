// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/picture_file.h"

#include <jpeglib.h>
#include <png.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/support/picture_files.h"
#include "tests/support/test.h"
#include "util/file.h"

#define R 0xffff0000
#define G 0xff00ff00
#define B 0xff0000ff
#define W 0xffffffff

typedef void writer(FILE *file, const struct picture_spec *spec);

static struct error err;

static FILE *file_of(writer *write, struct picture_spec spec)
{
	FILE *file = tmpfile();

	write(file, &spec);
	rewind(file);
	return file;
}

static struct bitmap *read_back(writer *write, struct picture_spec spec, struct fit fit)
{
	FILE *file = file_of(write, spec);
	struct bitmap *bitmap;

	fit.stretch = 1;
	if (picture_read(file, &fit, &bitmap, &err) < 0)
		fail_msg("%s", err.text);
	fclose(file);
	return bitmap;
}

/* Near each corner, from the top left, and within what JPEG loses. It frees @bitmap. */
static void expect(struct bitmap *bitmap, int width, int height, const uint32_t corners[4])
{
	assert_int_equal(bitmap->size.x, width);
	assert_int_equal(bitmap->size.y, height);
	for (int i = 0; i < 4; i++) {
		uint32_t pixel =
			bitmap->pixels[(i / 2 ? height - 1 : 0) * width + i % 2 * (width - 1)];

		for (int shift = 0; shift < 32; shift += 8)
			if (abs((int)(pixel >> shift & 0xff) - (int)(corners[i] >> shift & 0xff)) >
			    6)
				fail_msg("corner %d is %08x, not %08x", i, pixel, corners[i]);
	}
	bitmap_free(bitmap);
}

static void every_kind_of_png_reads_at_any_scale(void **state)
{
	static const int kinds[] = { PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGBA,
				     PNG_COLOR_TYPE_PALETTE, PNG_COLOR_TYPE_GRAY,
				     PNG_COLOR_TYPE_GA };
	static const int widths[] = { 10, 20, 30, 42, 60, 200 };

	for (size_t i = 0; i < 4 * ARRAY_SIZE(kinds); i++) {
		struct picture_spec spec = { { 60, 30 }, quarters, 0, kinds[i / 4], i & 1, i & 2 };

		for (size_t j = 0; j < ARRAY_SIZE(widths); j++)
			expect(read_back(write_png, spec,
					 (struct fit){ FIT_INSIDE, { widths[j], 500 } }),
			       widths[j], widths[j] / 2,
			       spec.kind & PNG_COLOR_MASK_COLOR ?
				       (uint32_t[]){ R, G, B, W } :
				       (uint32_t[]){ W, 0xff000000, 0xff000000, W });
	}
}

static void alpha_is_kept_and_premultiplied(void **state)
{
	const struct fit fit = { FIT_SHRINK, { 50, 50 } };
	const uint32_t half = 0x80800000;

	expect(read_back(write_png,
			 (struct picture_spec){
				 { 8, 8 }, plain, (int)0x80ff0000, PNG_COLOR_TYPE_RGBA },
			 fit),
	       8, 8, (uint32_t[]){ half, half, half, half });
	expect(read_back(write_png,
			 (struct picture_spec){ { 8, 8 }, plain, 0, PNG_COLOR_TYPE_PALETTE }, fit),
	       8, 8, (uint32_t[4]){ 0 });
}

static void every_kind_of_jpeg_reads(void **state)
{
	static const int kinds[] = { JCS_YCbCr, JCS_RGB, JCS_CMYK, JCS_YCCK, JCS_GRAYSCALE };

	for (size_t i = 0; i < 2 * ARRAY_SIZE(kinds); i++) {
		struct picture_spec spec = {
			{ 640, 320 }, quarters, 0, kinds[i / 2], .interlaced = i & 1
		};

		expect(read_back(write_jpeg, spec, (struct fit){ FIT_INSIDE, { 30, 30 } }), 30, 15,
		       spec.kind == JCS_GRAYSCALE ?
			       (uint32_t[]){ 0xff4c4c4c, 0xff969696, 0xff1d1d1d, W } :
			       (uint32_t[]){ R, G, B, W });
	}
}

/* The EXIF standard gives, for each, the sides on which the first row and column lie. */
static void a_photo_is_turned_as_its_exif_says(void **state)
{
	static const uint32_t seen[][4] = {
		{ R, G, B, W }, { G, R, W, B }, { W, B, G, R }, { B, W, R, G },
		{ R, B, G, W }, { B, R, W, G }, { W, G, B, R }, { G, W, R, B },
	};
	struct fit fit = { FIT_INSIDE, { 64, 64 } };

	for (int i = 0; i < 8; i++) {
		struct picture_spec spec = {
			{ 128, 64 }, quarters, 0, JCS_YCbCr, .orientation = i + 1
		};

		expect(read_back(write_jpeg, spec, fit), i < 4 ? 64 : 32, i < 4 ? 32 : 64, seen[i]);
		spec.kind = PNG_COLOR_TYPE_RGB;
		expect(read_back(write_png, spec, fit), i < 4 ? 64 : 32, i < 4 ? 32 : 64, seen[i]);
	}
	fit.quarter_turns = 3;
	expect(read_back(write_jpeg,
			 (struct picture_spec){
				 { 128, 64 }, quarters, 0, JCS_YCbCr, .orientation = 6 },
			 fit),
	       64, 32, seen[0]);
}

static uint32_t lines(const struct picture_spec *spec, int x, int y)
{
	return x % 2 ? W : 0xff000000;
}

static void fine_lines_shrink_to_grey_and_any_shape_covers(void **state)
{
	const uint32_t grey = 0xff808080;

	expect(read_back(write_png, (struct picture_spec){ { 400, 400 }, lines },
			 (struct fit){ FIT_COVER, { 20, 10 } }),
	       20, 10, (uint32_t[]){ grey, grey, grey, grey });
	expect(read_back(write_png, (struct picture_spec){ { 200000, 1 }, plain, (int)W },
			 (struct fit){ FIT_COVER, { 64, 48 } }),
	       64, 48, (uint32_t[]){ W, W, W, W });
}

static void expect_refusal(FILE *file, const char *cause)
{
	struct bitmap *bitmap;

	assert_true(picture_read(file, &(struct fit){ FIT_INSIDE, { 64, 64 }, 0, 1 }, &bitmap,
				 &err) < 0);
	if (!strstr(err.text, cause))
		fail_msg("'%s' does not say '%s'", err.text, cause);
	fclose(file);
}

static void a_file_that_is_cut_short_is_refused(void **state)
{
	for (int i = 0; i < 2; i++) {
		FILE *file = file_of(
			i ? write_png : write_jpeg,
			(struct picture_spec){
				{ 999, 999 }, quarters, 0, i ? PNG_COLOR_TYPE_RGB : JCS_RGB });

		fseek(file, 0, SEEK_END);
		assert_int_equal(ftruncate(fileno(file), ftell(file) * 3 / 4), 0);
		rewind(file);
		expect_refusal(file, "cut short");
	}
}

/* Allow 16 MiB more address space, and a minute. */
static int cap(void **state)
{
	char *pages = file_read_text("/proc/self/statm");
	struct rlimit limit = { strtoull(pages, NULL, 10) * sysconf(_SC_PAGESIZE) + (16 << 20),
				RLIM_INFINITY };

	free(pages);
	alarm(60);
	return setrlimit(RLIMIT_AS, &limit);
}

static int uncap(void **state)
{
	alarm(0);
	return setrlimit(RLIMIT_AS, &(struct rlimit){ RLIM_INFINITY, RLIM_INFINITY });
}

/* Whole, each would take 24 MB. */
static void a_large_picture_is_shrunk_as_it_is_decoded(void **state)
{
	for (int i = 0; i < 2; i++)
		expect(read_back(i ? write_png : write_jpeg,
				 (struct picture_spec){ { 3000, 2000 },
							quarters,
							0,
							i ? PNG_COLOR_TYPE_PALETTE : JCS_YCbCr },
				 (struct fit){ FIT_COVER, { 640, 480 } }),
		       640, 480, (uint32_t[]){ R, G, B, W });
}

/* Only headers: were they decoded, the error would be that they are cut short. */
static void too_many_pixels_are_refused_before_decoding(void **state)
{
	static char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x27\x11\0\0\x27\x10\x08\x02\0\0\0"
			    "\xda\xee\x9e\x4e\0\0\0\x09IDAT";
	static char jpeg[] = "\xff\xd8\xff\xc0\0\x0b\x08\xea\x60\xea\x60\x01\x01\x11\0"
			     "\xff\xda\0\x08\x01\x01\0\0\x3f\0";

	expect_refusal(fmemopen(png, sizeof(png), "r"), "10001x10000 is more than 100 megapixels");
	expect_refusal(fmemopen(jpeg, sizeof(jpeg), "r"), "60000x60000 is more than 100");
}

static void other_formats_get_advice(void **state)
{
	static char files[][2][48] = {
		{ "<?xml version=\"1.0\"?>\n<svg>", "rsvg-convert" },
		{ "RIFF....WEBPVP8 ", "WebP" },
		{ "....ftypheic", "HEIC" },
		{ "hello", "not a PNG or JPEG" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(files); i++)
		expect_refusal(fmemopen(files[i][0], strlen(files[i][0]), "r"), files[i][1]);
	expect_refusal(tmpfile(), "empty");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_kind_of_png_reads_at_any_scale),
		cmocka_unit_test(alpha_is_kept_and_premultiplied),
		cmocka_unit_test(every_kind_of_jpeg_reads),
		cmocka_unit_test(a_photo_is_turned_as_its_exif_says),
		cmocka_unit_test(fine_lines_shrink_to_grey_and_any_shape_covers),
		cmocka_unit_test(a_file_that_is_cut_short_is_refused),
		cmocka_unit_test_setup_teardown(a_large_picture_is_shrunk_as_it_is_decoded, cap,
						uncap),
		cmocka_unit_test_setup_teardown(too_many_pixels_are_refused_before_decoding, cap,
						uncap),
		cmocka_unit_test(other_formats_get_advice),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
