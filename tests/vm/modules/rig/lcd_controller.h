/* SPDX-License-Identifier: GPL-2.0-or-later */
/* An HD44780 with only D4 to D7 wired. The caller holds rig_lock. */
#ifndef RIG_LCD_CONTROLLER_H
#define RIG_LCD_CONTROLLER_H

#include <linux/types.h>

struct lcd_controller {
	char cells[128];
	unsigned int address;
	int shift, direction, high_nibble;
	bool four_bit, two_lines, display_on, shift_on_write, writing_glyphs;
	unsigned int busy_us; /* how long the last nibble keeps it busy */
};

#define LCD_CONTROLLER_RESET                                                      \
	{                                                                         \
		.cells = { [0 ... 127] = ' ' }, .direction = 1, .high_nibble = -1 \
	}

void lcd_run_command(struct lcd_controller *lcd, u8 command);
void lcd_take_nibble(struct lcd_controller *lcd, bool rs, u8 nibble);

/* A glass of four rows shows the first line in rows 0 and 2, and the second in 1 and 3. */
char lcd_cell_shown(const struct lcd_controller *lcd, int columns, int row, int column);

#endif
