/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Everything that a game shows beside the screen. */
#ifndef GAMEBOARD_CORE_PANEL_H
#define GAMEBOARD_CORE_PANEL_H

#include <stdbool.h>

#include "core/sounds.h"
#include "core/messages.h"
#include "util/utf8.h"

#define PANEL_TALLY_MAX 10
#define PANEL_DIGITS 4
#define PANEL_LCD_COLUMNS 16
#define PANEL_LCD_BYTES 256

struct panel {
	unsigned int lamps; /* a bit for each button */
	int tally; /* how many are lit */
	char digits[PANEL_DIGITS + 1]; /* ASCII, padded with spaces */
	char lcd[PANEL_LCD_BYTES]; /* UTF-8, not padded; the daemon scrolls what is too long */
	int tone_hz; /* 0 is silence */
	const char *lcd_english; /* shown if the LCD lacks the letters of @lcd; may be NULL */

	/* Only for the sound card. */
	enum sound tone_sound; /* what the tone stands for, so that a theme can replace it */
	const char *clip; /* a sound file that plays once, for as long as it is named; or NULL */
	bool music;
};

/* Dark and silent. */
void panel_clear(struct panel *panel);

/* Right-aligned, and stopping at 9999. */
void panel_set_number(struct panel *panel, int number);
void panel_set_digits(struct panel *panel, const char *text);
void panel_set_lcd(struct panel *panel, const char *text);
void panel_set_lcd_message(struct panel *panel, const struct language *language,
			   const struct message *message);

#endif
