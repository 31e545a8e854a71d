/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Everything that a game shows beside the screen. */
#ifndef GAMEBOARD_CORE_PANEL_H
#define GAMEBOARD_CORE_PANEL_H

#include "util/utf8.h"

#define PANEL_TALLY_MAX 10
#define PANEL_DIGITS 4
#define PANEL_LCD_COLUMNS 16

struct panel {
	unsigned int lamps; /* a bit for each button */
	int tally; /* how many are lit */
	char digits[PANEL_DIGITS + 1]; /* ASCII, padded with spaces */
	char lcd[PANEL_LCD_COLUMNS * UTF8_BYTES_MAX + 1]; /* UTF-8, not padded */
	int tone_hz; /* 0 is silence */
};

/* Dark and silent. */
void panel_clear(struct panel *panel);

/* Right-aligned, and stopping at 9999. */
void panel_set_number(struct panel *panel, int number);
void panel_set_digits(struct panel *panel, const char *text);
void panel_set_lcd(struct panel *panel, const char *text);

#endif
