/* SPDX-License-Identifier: GPL-2.0-or-later */
/* PNG and JPEG files, and themes, made by the tests that read them. */
#ifndef GAMEBOARD_TESTS_SUPPORT_PICTURE_FILES_H
#define GAMEBOARD_TESTS_SUPPORT_PICTURE_FILES_H

#include <stdio.h>

#include "render/theme.h"

struct picture_spec {
	struct point size;
	uint32_t (*pixel)(const struct picture_spec *spec, int x, int y); /* ARGB */
	int value; /* for @pixel */
	int kind; /* libpng's colour type, or libjpeg's colour space; a palette is RGB, 1 bit each */
	bool deep; /* of PNG: 16 bits */
	bool interlaced; /* or progressive */
	int orientation; /* as in EXIF, or 0 */
};

/* Red and green above, blue and white below. */
uint32_t quarters(const struct picture_spec *spec, int x, int y);
/* All of it is @value. */
uint32_t plain(const struct picture_spec *spec, int x, int y);

void write_png(FILE *file, const struct picture_spec *spec);
void write_jpeg(FILE *file, const struct picture_spec *spec);

/* As cmocka's set-up and tear-down, a folder for the rest. */
int theme_folder_make(void **state);
int theme_folder_remove(void **state);

/* Returns the full path, which lasts until the next call. The PNG has alpha. */
const char *theme_folder_add_png(const char *name, struct picture_spec spec);

/* What loading the last theme said, a line each. */
extern char theme_mistakes[8192], theme_warnings[8192];

/* With @text as theme.conf. */
const struct theme *theme_of(const char *text);
const struct theme *theme_named(const char *name);

#endif
