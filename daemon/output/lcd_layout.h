/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Shares the rows of an LCD between a panel's text and its notes. Pure. */
#ifndef GAMEBOARD_OUTPUT_LCD_LAYOUT_H
#define GAMEBOARD_OUTPUT_LCD_LAYOUT_H

#include "output/lcd_line.h"

/* It starts out zeroed. */
struct lcd_layout {
	struct lcd_line text, notes[PANEL_NOTES];
};

/*
 * The text takes as many rows as it needs, and each note one of the rest. Returns when @frame next
 * changes by itself, which is TIME_NEVER if everything fits.
 */
int64_t lcd_layout_fill(struct lcd_layout *layout, const struct panel *panel,
			struct lcd_shape shape, int64_t now_us, struct lcd_frame *frame);

#endif
