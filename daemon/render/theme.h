/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What a cabinet looks like. content/theme.c makes one; it never changes after that, so threads
 * share it. Wherever a theme is asked for, NULL stands for the built-in look.
 */
#ifndef GAMEBOARD_RENDER_THEME_H
#define GAMEBOARD_RENDER_THEME_H

#include <stdatomic.h>

#include "core/scene.h"
#include "games/pictures.h"
#include "render/bitmap.h"

/* A picture file that is decoded at the size of each screen. */
struct picture_source {
	char *path; /* NULL if there is none */
	char *bytes; /* a copy of the file; NULL if it is too large to keep, and is read again */
	size_t size;
	uint64_t version; /* differs once the file has changed */
};

struct theme_sprite {
	struct bitmap *bitmap; /* in the shape of the built-in picture; NULL to draw that */
	struct bitmap *blurred; /* if it sweeps and has a pattern: for the flash guard */
	bool sweeps; /* play moves it fast, over a large area */
	bool tinted; /* the bitmap is grey, and is multiplied by the scene's colour */
	bool hidden;
	bool still; /* it is drawn without its drift */
};

struct theme {
	atomic_int references;
	uint32_t colours[UINT8_MAX + 1]; /* by role, as transparency << 24 | 0xRRGGBB */
	char *font; /* a file, or NULL */
	struct picture_source logo, backdrop;
	struct theme_sprite sprites[PICTURE_COUNT + 1]; /* and the renderer's own */
};

/* The built-in look, with one reference; or NULL for lack of memory. */
struct theme *theme_new(void);
const struct theme *theme_ref(const struct theme *theme);
void theme_unref(const struct theme *theme);

/* Copy @scene as @theme has it: with the logo, with decoration at rest, without what is hidden. */
void theme_apply(const struct theme *theme, const struct scene *scene, bool blurred,
		 struct scene *themed);

#endif
