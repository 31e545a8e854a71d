/* SPDX-License-Identifier: GPL-2.0-or-later */
/* An input line is a button or a switch of the board. They are numbered buttons first. */
#ifndef GAMEBOARD_BOARD_INPUT_LINE_H
#define GAMEBOARD_BOARD_INPUT_LINE_H

#include <linux/input-event-codes.h>

#include "core/input.h"

#define INPUT_LINE_COUNT (BUTTON_COUNT + SWITCH_COUNT)

static inline unsigned int input_line_code(int input_line)
{
	static const uint16_t buttons[BUTTON_COUNT] = { BTN_WEST, BTN_NORTH, BTN_EAST, BTN_SOUTH };

	if (input_line < BUTTON_COUNT)
		return buttons[input_line];
	return BTN_TRIGGER_HAPPY1 + input_line - BUTTON_COUNT;
}

/* -1 for a key that is none of ours. */
static inline int input_line_of_code(unsigned int code)
{
	for (int input_line = 0; input_line < INPUT_LINE_COUNT; input_line++)
		if (input_line_code(input_line) == code)
			return input_line;
	return -1;
}

static inline const char *input_line_name(int input_line)
{
	if (input_line < BUTTON_COUNT)
		return button_colour_names[input_line];
	return switch_names[input_line - BUTTON_COUNT];
}

#endif
