// SPDX-License-Identifier: GPL-2.0-or-later
#include <linux/bitops.h>
#include <linux/string.h>

#include "lcd_controller.h"

#define SECOND_LINE 0x40
#define INSTRUCTION_US 37
#define HOME_US 1520

void lcd_run_command(struct lcd_controller *lcd, u8 command)
{
	switch (fls(command)) {
	case 8:
		lcd->address = command & 0x7f;
		lcd->writing_glyphs = false;
		break;
	case 7:
		lcd->writing_glyphs = true;
		break;
	case 6:
		lcd->four_bit = !(command & 0x10);
		lcd->two_lines = command & 0x08;
		break;
	case 5:
		if (command & 0x08)
			lcd->shift += command & 0x04 ? -1 : 1;
		else
			lcd->address += command & 0x04 ? 1 : -1;
		break;
	case 4:
		lcd->display_on = command & 0x04;
		break;
	case 3:
		lcd->direction = command & 0x02 ? 1 : -1;
		lcd->shift_on_write = command & 0x01;
		break;
	case 1:
		memset(lcd->cells, ' ', sizeof(lcd->cells));
		lcd->direction = 1;
		fallthrough;
	case 2:
		lcd->busy_us = HOME_US;
		lcd->address = 0;
		lcd->shift = 0;
		lcd->writing_glyphs = false;
		break;
	}
}

static void take_byte(struct lcd_controller *lcd, bool rs, u8 byte)
{
	lcd->busy_us = INSTRUCTION_US;
	if (!rs) {
		lcd_run_command(lcd, byte);
	} else if (!lcd->writing_glyphs) {
		lcd->cells[lcd->address % sizeof(lcd->cells)] = byte;
		lcd->address += lcd->direction;
		lcd->shift += lcd->shift_on_write ? lcd->direction : 0;
	}
}

void lcd_take_nibble(struct lcd_controller *lcd, bool rs, u8 nibble)
{
	lcd->busy_us = 0;
	if (!lcd->four_bit) {
		take_byte(lcd, rs, nibble << 4);
	} else if (lcd->high_nibble < 0) {
		lcd->high_nibble = nibble;
	} else {
		take_byte(lcd, rs, lcd->high_nibble << 4 | nibble);
		lcd->high_nibble = -1;
	}
}

char lcd_cell_shown(const struct lcd_controller *lcd, int columns, int row, int column)
{
	int length = lcd->two_lines ? 40 : 80;
	int place = row / 2 * columns + column + lcd->shift % length + length;

	if (!lcd->display_on || (row % 2 && !lcd->two_lines))
		return ' ';
	return lcd->cells[row % 2 * SECOND_LINE + place % length];
}
