/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The fonts that text is drawn with: the chosen file, then the usual one, then the system's.
 * Listing the system's costs time and memory, so it waits for a letter that the first two lack.
 */
#ifndef GAMEBOARD_RENDER_FONTS_H
#define GAMEBOARD_RENDER_FONTS_H

#include <fontconfig/fontconfig.h>
#include <stdint.h>

#include "util/error.h"

/* The families that the two files are given, so that no installed font can stand in for them. */
#define FAMILY_CHOSEN "gameboard chosen"
#define FAMILY_USUAL "gameboard usual"

/* Each holds the one before it. */
enum font_set { FONTS_OWN, FONTS_ALL, FONT_SET_COUNT };

struct fonts {
	FcPattern *chosen;
	FcPattern *usual; /* NULL if it is the chosen one, or is not installed */
	FcConfig *sets[FONT_SET_COUNT];
	const FcCharSet *recent; /* of the system's font that had the last letter; tried first */
};

/* @path is as in struct render_options. Fonts that failed to open need no closing. */
int fonts_open(struct fonts *fonts, const char *path, struct error *err);
void fonts_close(struct fonts *fonts);

/* The first set that can show @character, which is then in @fonts->sets; or -ENOENT. */
int fonts_find(struct fonts *fonts, uint32_t character);

#endif
