// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/wire_names.h"

static const char *const segments[SEGMENTS_PER_DIGIT] = {
	"segment a", "segment b", "segment c", "segment d",
	"segment e", "segment f", "segment g", "point",
};
static const char *const chain_wires[CHAIN_WIRES] = { "data", "clock", "latch", "/OE" };
static const char *const lcd_controls[] = { "RS", "E", "R/W", "backlight" };

struct label wire_name(const struct wire *wire)
{
	const int lcd_control_count = ARRAY_SIZE(lcd_controls);
	int index = wire->index;

	switch (wire->role) {
	case WIRE_INPUT:
		return label_of("%s %s", input_line_name(index),
				index < BUTTON_COUNT ? "button" : "switch");
	case WIRE_LAMP:
		if (index < BUTTON_COUNT)
			return label_of("%s lamp", button_colour_names[index]);
		break;
	case WIRE_TALLY:
		return label_of("tally LED %d", index + 1);
	case WIRE_OTHER_LED:
		break;
	case WIRE_SEGMENT:
		return label_of("digit %d %s", index / SEGMENTS_PER_DIGIT + 1,
				segments[index % SEGMENTS_PER_DIGIT]);
	case WIRE_SHARED_SEGMENT:
		return label_of("digits' %s", segments[index % SEGMENTS_PER_DIGIT]);
	case WIRE_DIGIT_SELECT:
		return label_of("digit %d common", index + 1);
	case WIRE_SPEAKER:
		return label_of("speaker");
	case WIRE_CHAIN:
		return label_of("chain %s", chain_wires[index]);
	case WIRE_LCD:
		if (index < lcd_control_count)
			return label_of("LCD %s", lcd_controls[index]);
		return label_of("LCD D%d", index - lcd_control_count);
	case WIRE_DIGIT_CHIP:
		return label_of("digits' %s", chain_wires[index]);
	case WIRE_COIN:
		return label_of("coin acceptor");
	case WIRE_RELAY:
		return label_of("relay%d", index);
	}
	return label_of("spare LED");
}

struct label digit_chip_name(const struct modules *modules)
{
	const char *name = digit_chip_names[modules->digit_chip];

	if (modules->digits_address)
		return label_of("%s at 0x%02x", name, modules->digits_address);
	return label_of("%s", name);
}

struct label wire_place(const struct wire *wire)
{
	if (wire->on_chain)
		return label_of("Q%u of register %u", wire->pin.line % 8, wire->pin.line / 8 + 1);
	return pin_label(&wire->pin);
}
