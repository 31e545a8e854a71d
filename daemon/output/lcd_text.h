/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What to write to /dev/lcd so that it shows a line of text. Pure. */
#ifndef GAMEBOARD_OUTPUT_LCD_TEXT_H
#define GAMEBOARD_OUTPUT_LCD_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LCD_SCRIPT_MAX 1024

/* As the device tree declares it. Most 16x1 modules are 8x2 inside. */
struct lcd_shape {
	int columns, rows;
};

/* Whether the LCD has @character, or one near enough to stand for it. */
bool lcd_can_show(uint32_t character);

/*
 * @text is UTF-8; no byte of it can act as a command. With @repair the text is right afterwards,
 * whatever state noise has left the controller in. Returns the length of the script.
 */
size_t lcd_script(char script[LCD_SCRIPT_MAX], struct lcd_shape shape, const char *text,
		  bool repair);

#endif
