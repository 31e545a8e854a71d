/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What to write to /dev/lcd so that it shows a frame of characters. Pure. */
#ifndef GAMEBOARD_OUTPUT_LCD_TEXT_H
#define GAMEBOARD_OUTPUT_LCD_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LCD_SCRIPT_MAX 1024
#define LCD_CELLS_MAX 80 /* the controller's memory: one row, or shared by two */
#define LCD_ROWS_MAX 4

struct lcd_shape {
	int columns, rows;
};

/* Unicode characters, row after row. A 0 is blank. */
struct lcd_frame {
	uint32_t cells[LCD_CELLS_MAX];
};

/* The nearest shape that one controller can have. The functions below need such a one. */
struct lcd_shape lcd_shape_within_limits(int64_t columns, int64_t rows);

/* Most 16x1 modules are 8x2 inside, and the device tree declares that. */
struct lcd_shape lcd_shape_as_seen(struct lcd_shape wired);

/* Whether the LCD has @character, or one near enough to stand for it. */
bool lcd_can_show(uint32_t character);

/*
 * Writes the rows that differ from @shown; no cell can act as a command. With no @shown it repairs
 * whatever noise has done to the controller, though a shifted display only if it @may_blink.
 * Returns the length of the script.
 */
size_t lcd_script(char script[LCD_SCRIPT_MAX], struct lcd_shape shape,
		  const struct lcd_frame *frame, const struct lcd_frame *shown, bool may_blink);

#endif
