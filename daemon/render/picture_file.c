// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/picture_file.h"

#include <errno.h>
#include <libexif/exif-data.h>
#include <math.h>
#include <stdlib.h>

#include "render/decoder.h"

#define SNIFFED_BYTES 512

/* Enough for a picture that is just short of twice the frame's size each way. */
#define DECODED_FRAMES_MAX 4

/* Bounds how far a thin strip overhangs the frame that it covers. */
#define COVER_SIDE_MAX (1 << 24)

static const struct format {
	const char *magic;
	int offset; /* or -1 for anywhere near the start */
	int (*decode)(struct decoding *decoding);
	const char *name, *advice;
} formats[] = {
	{ "\x89PNG", 0, decode_png },
	{ "\xff\xd8\xff", 0, decode_jpeg },
	{ "WEBP", 8, NULL, "WebP", "convert it with dwebp" },
	{ "ftypavi", 4, NULL, "AVIF", "convert it with avifdec" },
	{ "ftyphe", 4, NULL, "HEIC", "export it as JPEG, or convert it with heif-convert" },
	{ "ftypmif", 4, NULL, "HEIC", "export it as JPEG, or convert it with heif-convert" },
	{ "GIF8", 0, NULL, "GIF", "save it as PNG" },
	{ "%PDF", 0, NULL, "PDF", "export it as PNG" },
	{ "<svg", -1, NULL, "SVG", "convert it with rsvg-convert" },
};

static struct point turned(struct point size, int quarter_turns)
{
	return quarter_turns & 1 ? (struct point){ size.y, size.x } : size;
}

static struct placement orientation_of(const uint8_t *exif, size_t size)
{
	static const struct placement orientations[] = {
		[2] = { true, 0 },  [3] = { false, 2 }, [4] = { true, 2 },  [5] = { true, 3 },
		[6] = { false, 1 }, [7] = { true, 1 },	[8] = { false, 3 },
	};
	ExifData *data = size ? exif_data_new_from_data(exif, size) : NULL;
	unsigned int value = 0;
	ExifEntry *entry;

	if (!data)
		return orientations[0];
	entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
	if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort))
		value = exif_get_short(entry->data, exif_data_get_byte_order(data));
	exif_data_unref(data);
	return orientations[value < ARRAY_SIZE(orientations) ? value : 0];
}

/* Where all of a picture of @size goes, from the corner of the result. */
static struct rect fitted_area(struct point size, const struct fit *fit)
{
	double width = size.x * (double)fit->stretch, height = size.y;
	double across = fit->frame.x / width, down = fit->frame.y / height;
	double scale = fit->kind == FIT_COVER ? fmax(across, down) : fmin(across, down);
	struct rect area = { 0 };

	if (fit->kind == FIT_SHRINK)
		scale = fmin(scale, 1);
	area.right = (int)clamp(round(width * scale), 1, COVER_SIDE_MAX);
	area.bottom = (int)clamp(round(height * scale), 1, COVER_SIDE_MAX);
	return rect_moved(area, min(fit->frame.x - area.right, 0) / 2,
			  min(fit->frame.y - area.bottom, 0) / 2);
}

int decoding_measure(struct decoding *decoding, struct point size, const uint8_t *exif,
		     size_t exif_size)
{
	struct placement *placement = &decoding->placement;

	if ((int64_t)size.x * size.y > PICTURE_MEGAPIXELS_MAX * INT64_C(1000000))
		return error_set(decoding->err, -EFBIG,
				 "%dx%d is more than %d megapixels; save it smaller", size.x,
				 size.y, PICTURE_MEGAPIXELS_MAX);
	if (!decoding->fit)
		return 0;
	*placement = orientation_of(exif, exif_size);
	placement->quarter_turns = (placement->quarter_turns + decoding->fit->quarter_turns) & 3;
	placement->area = fitted_area(turned(size, placement->quarter_turns), decoding->fit);
	decoding->needed =
		turned((struct point){ rect_width(placement->area), rect_height(placement->area) },
		       placement->quarter_turns);
	return 0;
}

int decoding_begin(struct decoding *decoding, struct point size)
{
	int64_t room =
		(int64_t)DECODED_FRAMES_MAX * decoding->fit->frame.x * decoding->fit->frame.y;
	struct point step = { max(size.x / decoding->needed.x, 1),
			      max(size.y / decoding->needed.y, 1) };
	struct point kept = { size.x / step.x, size.y / step.y };

	while ((int64_t)kept.x * kept.y > room || max(kept.x, kept.y) > BITMAP_SIDE_MAX) {
		if (kept.x > kept.y)
			kept.x = size.x / ++step.x;
		else
			kept.y = size.y / ++step.y;
	}
	decoding->step = step;
	decoding->bitmap = bitmap_new(kept);
	decoding->sums = calloc(kept.x, sizeof(*decoding->sums));
	decoding->row = calloc(size.x, sizeof(*decoding->row));
	if (!decoding->bitmap || !decoding->sums || !decoding->row)
		return error_set(decoding->err, -ENOMEM, "there is no memory for it");
	return 0;
}

static void finish_blocks(struct decoding *decoding, uint32_t *to)
{
	uint64_t count = (uint64_t)decoding->step.x * decoding->summed_rows;

	for (int x = 0; x < decoding->bitmap->size.x; x++) {
		to[x] = 0;
		for (int channel = 0; channel < 4; channel++)
			to[x] |= (decoding->sums[x][channel] + count / 2) / count << 8 * channel;
	}
	memset(decoding->sums, 0, decoding->bitmap->size.x * sizeof(*decoding->sums));
	decoding->summed_rows = 0;
}

void decoding_add_row(struct decoding *decoding, int y, const uint32_t *row)
{
	struct bitmap *bitmap = decoding->bitmap;
	struct point step = decoding->step;

	if (y / step.y >= bitmap->size.y)
		return;
	for (int x = 0; x < bitmap->size.x; x++) {
		for (int i = 0; i < step.x; i++, row++) {
			uint32_t pixel = alpha_of(*row) == OPAQUE ? *row : premultiplied(*row);

			for (int channel = 0; channel < 4; channel++)
				decoding->sums[x][channel] += pixel >> 8 * channel & 0xff;
		}
	}
	decoding->summed_rows++;
	/* A decoder that skips rows gives the odd ones, so a block may end a row early. */
	if (y % step.y >= step.y - (decoding->skips_rows ? 2 : 1))
		finish_blocks(decoding, bitmap->pixels + (size_t)(y / step.y) * bitmap->size.x);
}

static bool is_opaque(const struct bitmap *bitmap)
{
	uint32_t common_bits = ~0U;

	for (size_t i = 0; i < (size_t)bitmap->size.x * bitmap->size.y; i++)
		common_bits &= bitmap->pixels[i];
	return alpha_of(common_bits) == OPAQUE;
}

static int finish(struct decoding *decoding, struct bitmap **result)
{
	const struct placement *placement = &decoding->placement;
	struct point size = { min(rect_width(placement->area), decoding->fit->frame.x),
			      min(rect_height(placement->area), decoding->fit->frame.y) };
	struct bitmap *bitmap = decoding->bitmap;

	if (placement->mirrored || placement->quarter_turns ||
	    memcmp(&size, &decoding->needed, sizeof(size)) != 0 ||
	    memcmp(&size, &bitmap->size, sizeof(size)) != 0) {
		struct canvas canvas;

		bitmap = bitmap_new(size);
		if (bitmap)
			canvas = bitmap_canvas(bitmap);
		if (!bitmap || !bitmap_scale(decoding->bitmap, placement, &canvas)) {
			bitmap_free(bitmap);
			return error_set(decoding->err, -ENOMEM, "there is no memory for it");
		}
	} else {
		decoding->bitmap = NULL;
	}
	bitmap->opaque = is_opaque(bitmap);
	*result = bitmap;
	return 0;
}

static int decode(struct decoding *decoding)
{
	char start[SNIFFED_BYTES] = "";
	size_t size = fread(start, 1, sizeof(start), decoding->file);

	if (ferror(decoding->file) || fseek(decoding->file, 0, SEEK_SET))
		return error_set(decoding->err, -EIO, "it cannot be read: %m");
	for (const struct format *format = formats; format < formats + ARRAY_SIZE(formats);
	     format++) {
		size_t length = strlen(format->magic);

		if (!memmem(start + max(format->offset, 0), format->offset < 0 ? size : length,
			    format->magic, length))
			continue;
		if (format->decode)
			return format->decode(decoding);
		return error_set(decoding->err, -EINVAL, "this is %s, not PNG or JPEG; %s",
				 format->name, format->advice);
	}
	return error_set(decoding->err, -EINVAL, "%s",
			 size ? "this is not a PNG or JPEG picture" : "the file is empty");
}

int picture_read(FILE *file, const struct fit *fit, struct bitmap **result, struct error *err)
{
	struct decoding decoding = { file, fit, err };
	int ret = decode(&decoding);

	if (!ret && decoding.bitmap)
		ret = finish(&decoding, result);
	bitmap_free(decoding.bitmap);
	free(decoding.sums);
	free(decoding.row);
	return ret;
}
