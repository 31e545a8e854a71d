// SPDX-License-Identifier: GPL-2.0-or-later
/* A MAX7219 with eight digits, the chip's first on the right, decoded from CLK, DIN and LOAD. */
#include <linux/string.h>

#include "digits.h"

#define DIGITS 8
#define WORD_BITS 16

/* The data sheet's 50 ns, and what a level shifter and jumper wires add. */
#define PULSE_MIN_NS 500

enum { FIRST_DIGIT = 1, DECODE = 9, INTENSITY, SCAN_LIMIT, RUNNING, TEST = 15, REGISTERS };

static struct {
	u8 registers[REGISTERS];
	u16 shifted;
	unsigned int clocks;
	bool too_fast;
} chip;

static void max7219_power_on(void)
{
	memset(&chip, 0, sizeof(chip));
	memset(&chip.registers[FIRST_DIGIT], 0xa5, DIGITS);
}

static void max7219_spike(void)
{
	memset(chip.registers, 0x53, REGISTERS);
}

/* Like the chip, it takes the last sixteen bits, however many it was sent. */
static void take_word(void)
{
	if (chip.too_fast) {
		digits_reject("a short pulse");
	} else {
		if (chip.clocks % WORD_BITS)
			digits_reject("a latch inside a word");
		chip.registers[(chip.shifted >> 8) % REGISTERS] = chip.shifted;
	}
	chip.clocks = 0;
	chip.too_fast = false;
}

static void max7219_change(unsigned int line)
{
	if (line != DIGITS_CLOCK_LINE && line != DIGITS_LATCH_LINE)
		return;
	chip.too_fast |= digits_too_brief(line, PULSE_MIN_NS);
	if (!rig_level(line))
		return;

	if (line == DIGITS_LATCH_LINE) {
		take_word();
	} else {
		chip.too_fast |= digits_too_brief(DIGITS_DATA_LINE, PULSE_MIN_NS);
		chip.shifted = chip.shifted << 1 | rig_level(DIGITS_DATA_LINE);
		chip.clocks++;
	}
}

/* From the top bit down, a digit's register has the point and then segments a to g. */
static u8 max7219_segments(unsigned int digit)
{
	static const u8 code_b[16] = { 0x7e, 0x30, 0x6d, 0x79, 0x33, 0x5b, 0x5f, 0x70,
				       0x7f, 0x7b, 0x01, 0x4f, 0x37, 0x0e, 0x67, 0x00 };
	unsigned int index = DIGITS - 1 - digit;
	u8 value = chip.registers[FIRST_DIGIT + index], mask = value & 0x80;

	if (chip.registers[TEST] & 1)
		return 0xff;
	if (index > (chip.registers[SCAN_LIMIT] & 7))
		return 0;
	if (chip.registers[DECODE] & BIT(index))
		value = code_b[value & 0x0f];
	for (unsigned int segment = 0; segment < 7; segment++)
		mask |= (value >> (6 - segment) & 1) << segment;
	return mask;
}

/* The display test overrides shutdown. */
static unsigned int max7219_brightness(void)
{
	if (chip.registers[TEST] & 1)
		return 16;
	return chip.registers[RUNNING] & 1 ? (chip.registers[INTENSITY] & 0x0f) + 1 : 0;
}

const struct digit_module rig_max7219 = {
	.name = "max7219",
	.digits = DIGITS,
	.power_on = max7219_power_on,
	.change = max7219_change,
	.spike = max7219_spike,
	.segments = max7219_segments,
	.brightness = max7219_brightness,
};
