/* SPDX-License-Identifier: GPL-2.0-or-later */
/* One text on the LCD: in letters that it has, and wrapped or scrolled to fit. Pure. */
#ifndef GAMEBOARD_OUTPUT_LCD_LINE_H
#define GAMEBOARD_OUTPUT_LCD_LINE_H

#include "core/panel.h"
#include "output/lcd_text.h"
#include "util/time.h"

#define LCD_STEP_US (350 * US_PER_MS)
#define LCD_REST_US (1200 * US_PER_MS) /* at each end of a text that scrolls */
#define LCD_ROW_US (1200 * US_PER_MS) /* a page of a wrapped text stays this long for each row */

/* It starts out zeroed. */
struct lcd_line {
	char source[PANEL_LCD_BYTES]; /* as the panel had it */
	char text[PANEL_LCD_BYTES]; /* UTF-8, with a character for each cell */
	int cells;
	int64_t since_us;
};

/* @english, which may be NULL, stands in if the LCD lacks the letters of @text. */
void lcd_line_set(struct lcd_line *line, const char *text, const char *english, int64_t now_us);

/*
 * Writes the part that shows at @now_us into @cells, which has @room. In one row a long text
 * scrolls, and in several it turns pages. Returns how many rows it takes, and brings @next_us
 * forward to when it next changes.
 */
int lcd_line_fit(const struct lcd_line *line, struct lcd_shape room, uint32_t *cells,
		 int64_t now_us, int64_t *next_us);

#endif
