// SPDX-License-Identifier: GPL-2.0-or-later
/* Writes, in the current folder, the pictures and sounds that docs/exhibit.md asks its reader for. */
#include <stdio.h>

#include <jpeglib.h>
#include <png.h>

#include "tests/support/picture_files.h"
#include "tests/support/sound_files.h"
#include "tests/support/test.h"

/* Dark green stripes, which grow lighter downward. */
static uint32_t forest(const struct picture_spec *spec, int x, int y)
{
	return 0xff000000 | (16 + x / 40 % 3 * 8) << 16 | (32 + 48 * y / spec->size.y) << 8 | 24;
}

static void save(const char *path, void (*write)(FILE *, const struct picture_spec *),
		 struct picture_spec spec)
{
	FILE *file = fopen(path, "we");

	assert_non_null(file);
	write(file, &spec);
	assert_int_equal(fclose(file), 0);
}

int main(void)
{
	save("logo.png", write_png,
	     (struct picture_spec){
		     { 300, 100 }, plain, (int)0xffff00ff, PNG_COLOR_TYPE_RGB_ALPHA });
	save("forest.jpg", write_jpeg,
	     (struct picture_spec){ { 1920, 1080 }, forest, .kind = JCS_RGB });
	save("owl.jpg", write_jpeg,
	     (struct picture_spec){ { 400, 300 }, quarters, .kind = JCS_RGB, .orientation = 6 });
	write_sine("hoot.mp3", (SF_INFO){ 0, 22050, 1, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III },
		   400, 600);
	write_sine("music.ogg", (SF_INFO){ 0, 44100, 2, SF_FORMAT_OGG | SF_FORMAT_VORBIS }, 200,
		   2000);
	return 0;
}
