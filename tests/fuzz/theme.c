// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/theme.h"

#include "render/palette.h"
#include "render/picture_file.h"
#include "tests/fuzz/targets.h"

/* As the root, it keeps every path that the fuzzer makes up among a few small pictures. */
#define PICTURES "tests/fuzz/inputs/picture"

static void on_mistake(void *context, const struct error *err)
{
	expect_placed(err);
}

void fuzz_theme(FILE *file)
{
	const struct theme_load load = { PICTURES, "/", .mistakes.report = on_mistake };
	const struct theme *theme = theme_read(&load, file, FUZZ_FILE_NAME);

	assert(theme && theme_colour(theme, COLOUR_BLACK) == 0xff000000);
	theme_unref(theme);
}

/* A picture has no lines, so a refusal gives only a cause. */
void fuzz_picture(FILE *file)
{
	for (enum fit_kind kind = FIT_INSIDE; kind <= FIT_COVER; kind++) {
		const struct fit fit = { kind, { 9, 40 }, kind, 1 };
		struct error err = { "" };
		struct bitmap *bitmap;

		rewind(file);
		if (picture_read(file, &fit, &bitmap, &err) < 0) {
			assert(*err.text);
			return;
		}
		assert(bitmap->size.x >= 1 && bitmap->size.x <= fit.frame.x);
		assert(bitmap->size.y >= 1 && bitmap->size.y <= fit.frame.y);
		bitmap_free(bitmap);
	}
}
