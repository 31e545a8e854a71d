/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A contact is a button or a switch of the board. They are numbered buttons first. */
#ifndef GAMEBOARD_BOARD_INPUT_LINE_H
#define GAMEBOARD_BOARD_INPUT_LINE_H

#include <linux/input-event-codes.h>

#include "core/input.h"

#define CONTACT_COUNT (BUTTON_COUNT + SWITCH_COUNT)

static inline unsigned int contact_code(int contact)
{
	static const uint16_t buttons[BUTTON_COUNT] = { BTN_WEST, BTN_NORTH, BTN_EAST, BTN_SOUTH };

	if (contact < BUTTON_COUNT)
		return buttons[contact];
	return BTN_TRIGGER_HAPPY1 + contact - BUTTON_COUNT;
}

/* -1 for a key that is none of ours. */
static inline int contact_of_code(unsigned int code)
{
	for (int contact = 0; contact < CONTACT_COUNT; contact++)
		if (contact_code(contact) == code)
			return contact;
	return -1;
}

static inline const char *contact_name(int contact)
{
	if (contact < BUTTON_COUNT)
		return button_colour_names[contact];
	return switch_names[contact - BUTTON_COUNT];
}

#endif
