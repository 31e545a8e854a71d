/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Makes a panel's text fit the LCD: in letters that it has, and scrolled if it is too long. */
#ifndef GAMEBOARD_OUTPUT_LCD_LINE_H
#define GAMEBOARD_OUTPUT_LCD_LINE_H

#include "core/panel.h"
#include "util/time.h"

#define LCD_STEP_US (350 * US_PER_MS)
#define LCD_REST_US (1200 * US_PER_MS) /* at each end of the text */

/* It starts out zeroed. */
struct lcd_line {
	char source[PANEL_LCD_BYTES]; /* as the panel had it */
	char text[PANEL_LCD_BYTES]; /* UTF-8, with a character for each cell */
	int cells;
	int64_t since_us;
};

/*
 * Replaces the text of @panel with the part that shows at @now_us. Returns when that next changes,
 * which is TIME_NEVER for a text that fits.
 */
int64_t lcd_line_fit(struct lcd_line *line, struct panel *panel, int64_t now_us);

#endif
