/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Makes a whole palette of the few colours that a theme gives, and checks that it can be read. */
#ifndef GAMEBOARD_CONTENT_THEME_COLOURS_H
#define GAMEBOARD_CONTENT_THEME_COLOURS_H

#include "render/theme.h"
#include "util/error.h"

/* In both, @backdrop is a small copy of the theme's, or NULL. */

/* Choose each role that is not @given to suit those that are. */
void theme_derive_colours(struct theme *theme, const bool given[COLOUR_COUNT],
			  const struct bitmap *backdrop);

/* Tell @warnings of each colour of text that is below WCAG's contrast, with @place before it. */
void theme_check_contrast(const struct theme *theme, const struct bitmap *backdrop,
			  const char *place, const struct error_listener *warnings);

#endif
