/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The report's text: formatted numbers, escaping, and the style sheet. */
#ifndef GAMEBOARD_GAMEBOARDCTL_REPORT_HTML_H
#define GAMEBOARD_GAMEBOARDCTL_REPORT_HTML_H

#include <stdint.h>
#include <stdio.h>

/* Short text by value, so that it can be an argument of printf(). */
struct caption {
	char text[48];
};

/* As in "12,345", "1 min 20 s" and "67%". A share of nothing is a dash. */
struct caption caption_number(int64_t number);
struct caption caption_duration(int64_t seconds);
struct caption caption_share(int64_t part, int64_t whole);

/* Whatever @text holds stays text, in an element or in a quoted attribute. */
void html_text(FILE *file, const char *text);

extern const char page_style[];

#endif
