/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Everything that a game shows beside the screen. */
#ifndef GAMEBOARD_CORE_PANEL_H
#define GAMEBOARD_CORE_PANEL_H

#include <stdbool.h>

#include "core/colour.h"
#include "core/sounds.h"
#include "core/messages.h"
#include "util/utf8.h"

#define PANEL_TALLY_MAX 10
#define PANEL_DIGITS 4
#define PANEL_LCD_COLUMNS 16
#define PANEL_LCD_BYTES 256
#define PANEL_NOTES 4
#define PANEL_NOTE_BYTES 96

/* A further line, for an LCD that has a row to spare. */
struct panel_note {
	char text[PANEL_NOTE_BYTES], english[PANEL_NOTE_BYTES];
};

enum mood { MOOD_NONE, MOOD_ASLEEP, MOOD_ATTRACT, MOOD_STEADY, MOOD_PLAY, MOOD_WIN, MOOD_LOSS };

/* What the cabinet as a whole is doing, for the light strip and the television. */
struct panel_mood {
	enum mood kind;
	enum colour_role colour;
};

struct panel {
	unsigned int lamps; /* a bit for each button */
	int tally; /* how many are lit */
	char digits[PANEL_DIGITS + 1]; /* ASCII, padded with spaces */
	char lcd[PANEL_LCD_BYTES]; /* UTF-8, not padded; the daemon scrolls what is too long */
	struct panel_note notes[PANEL_NOTES]; /* the most useful first */
	struct panel_mood mood;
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
