/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A theme's own pictures in place of the built-in ones, made safe to move about the screen. */
#ifndef GAMEBOARD_CONTENT_THEME_SPRITES_H
#define GAMEBOARD_CONTENT_THEME_SPRITES_H

#include "render/theme.h"
#include "util/error.h"

/* The most pixels that are kept of a replacement for @picture, in the built-in one's shape. */
struct point theme_sprite_size(int picture);

/* Returns 0, or a negative errno value with @err and with the theme unchanged. */
int theme_load_sprite(struct theme *theme, int picture, const char *root, const char *path,
		      struct error *err);

/* Call once the theme has all its colours and pictures. Returns 0 or -ENOMEM. */
int theme_limit_flashes(struct theme *theme);

#endif
