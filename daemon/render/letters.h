/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Finds the letters in an operator's texts that no font has, and that would show as '?'. */
#ifndef GAMEBOARD_RENDER_LETTERS_H
#define GAMEBOARD_RENDER_LETTERS_H

#include "render/fonts.h"

/* Set @font, as in struct render_options, and zero the rest. Any thread may have its own. */
struct letter_check {
	const char *font;
	struct fonts fonts;
};

/*
 * Returns 0, or -ENOENT and the first such letter in @err, after the place that @format gives.
 * A font that does not open is reported elsewhere, and passes here.
 */
int letter_check(struct letter_check *check, const char *text, struct error *err,
		 const char *format, ...) PRINTF_LIKE(4, 5);
void letter_check_end(struct letter_check *check);

#endif
