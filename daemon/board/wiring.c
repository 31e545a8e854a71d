// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/wiring.h"

#include <string.h>

#define BACKPACK_RW_LINE 1

const char *const digit_chip_names[DIGIT_CHIP_COUNT] = { "", "TM1637", "MAX7219", "HT16K33" };

static bool wires_equal(const struct wire *a, const struct wire *b)
{
	return a->role == b->role && a->index == b->index && a->on_chain == b->on_chain &&
	       a->pin.line == b->pin.line && a->pin.flags == b->pin.flags &&
	       a->pin.chip.number == b->pin.chip.number;
}

bool wiring_equal(const struct wiring *a, const struct wiring *b)
{
	if (a->binding != b->binding || a->count != b->count || a->registers != b->registers ||
	    a->digits != b->digits || a->speaker_on_pwm != b->speaker_on_pwm ||
	    strcmp(a->device.text, b->device.text) != 0 ||
	    memcmp(&a->modules, &b->modules, sizeof(a->modules)) != 0 ||
	    memcmp(a->input_lines, b->input_lines, sizeof(a->input_lines)) != 0)
		return false;
	for (int i = 0; i < a->count; i++)
		if (!wires_equal(&a->wires[i], &b->wires[i]))
			return false;
	return true;
}

const struct wire *wiring_find(const struct wiring *wiring, enum wire_role role, int index)
{
	for (const struct wire *wire = wiring->wires; wire < wiring->wires + wiring->count; wire++)
		if (wire->role == role && (index < 0 || wire->index == index))
			return wire;
	return NULL;
}

bool wiring_gives_to_device(const struct wiring *wiring, const struct wire *wire)
{
	if (wiring->binding == BINDING_STOCK)
		return wire->role == WIRE_INPUT;
	return wire->role != WIRE_LCD;
}

bool wiring_has_nonblocking_lamps(const struct wiring *wiring)
{
	for (const struct wire *wire = wiring->wires; wire < wiring->wires + wiring->count; wire++)
		if (wire->role == WIRE_LAMP && (wire->on_chain || wire->pin.chip.slow))
			return false;
	return true;
}

struct lcd_backpack wiring_lcd_backpack(const struct wiring *wiring)
{
	const struct wire *first = wiring_find(wiring, WIRE_LCD, -1);
	struct lcd_backpack backpack = {};

	/* A backpack has RS on its first line, unlike an LCD that shares a larger expander. */
	if (!first || !first->pin.chip.slow || first->pin.line != 0)
		return backpack;
	backpack.fitted = true;
	backpack.rw = (struct pin){ .chip = first->pin.chip, .line = BACKPACK_RW_LINE };
	backpack.rw_is_free = true;
	for (const struct wire *wire = wiring->wires; wire < wiring->wires + wiring->count; wire++)
		backpack.rw_is_free &= !pins_are_one(&wire->pin, &backpack.rw);
	return backpack;
}

struct path wiring_strip_device(const struct wiring *wiring)
{
	return path_of("/dev/spidev%u.%u", wiring->modules.strip_spi[0],
		       wiring->modules.strip_spi[1]);
}
