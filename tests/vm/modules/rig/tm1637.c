// SPDX-License-Identifier: GPL-2.0-or-later
/* A TM1637 with four digits, decoded from CLK and DIO. */
#include <linux/string.h>

#include "digits.h"

#define GRIDS 6

/* The chip needs 400 ns, but a module's capacitors make its lines this slow to rise. */
#define PULSE_MIN_NS (50 * NSEC_PER_USEC)

/* The top two bits of a transfer's first byte. */
enum { DATA_COMMAND = 1, DISPLAY_COMMAND, ADDRESS_COMMAND };

#define DATA_READ_KEYS BIT(1)
#define DATA_FIXED_ADDRESS BIT(2)
#define DATA_TEST BIT(3)
#define DISPLAY_ON BIT(3)

static struct {
	u8 grids[GRIDS];
	u8 data_command; /* 0 until there has been one */
	u8 display_command;

	bool in_transfer;
	unsigned int clocks; /* of the present byte; the ninth is the acknowledgment */
	unsigned int bytes, address;
	u8 byte, command;
} chip;

static void tm1637_power_on(void)
{
	memset(&chip, 0, sizeof(chip));
	memset(chip.grids, 0xa5, GRIDS);
}

static void tm1637_spike(void)
{
	memset(chip.grids, 0x49, GRIDS);
	chip.data_command = DATA_COMMAND << 6 | DATA_FIXED_ADDRESS;
	chip.display_command = DISPLAY_COMMAND << 6 | DISPLAY_ON | 2;
}

/* These return what is wrong, or NULL. */
static const char *take_command(u8 byte)
{
	chip.command = byte >> 6;
	switch (chip.command) {
	case DATA_COMMAND:
		chip.data_command = byte;
		return byte & (DATA_READ_KEYS | DATA_TEST) ? "not a mode for writing" : NULL;
	case DISPLAY_COMMAND:
		chip.display_command = byte;
		return NULL;
	case ADDRESS_COMMAND:
		chip.address = byte & 0x0f;
		return chip.data_command ? NULL : "an address before a data command";
	}
	return "no such command";
}

static const char *take_data(u8 byte)
{
	if (chip.command != ADDRESS_COMMAND)
		return "data without an address";
	if (chip.address >= GRIDS)
		return "past the last digit";
	chip.grids[chip.address] = byte;
	chip.address += !(chip.data_command & DATA_FIXED_ADDRESS);
	return NULL;
}

static const char *clock_fell(void)
{
	const char *wrong = NULL;

	if (chip.clocks == 8)
		wrong = chip.bytes++ ? take_data(chip.byte) : take_command(chip.byte);
	rig_pull_low(DIGITS_DATA_LINE, chip.clocks == 8 && !wrong);
	chip.clocks %= 9;
	return wrong;
}

/* DIO falls for a start and rises for a stop, which follows one more clock. */
static const char *start_or_stop(void)
{
	bool torn = chip.in_transfer && chip.clocks > 1;

	chip.in_transfer = !rig_level(DIGITS_DATA_LINE);
	chip.clocks = 0;
	chip.bytes = 0;
	return torn ? "a start or stop inside a byte" : NULL;
}

static const char *take_change(unsigned int line)
{
	bool clock = rig_level(DIGITS_CLOCK_LINE);

	if (line == DIGITS_DATA_LINE && clock)
		return start_or_stop();
	if (line != DIGITS_CLOCK_LINE || !chip.in_transfer)
		return NULL;
	if (digits_too_brief(line, PULSE_MIN_NS) ||
	    (clock && digits_too_brief(DIGITS_DATA_LINE, PULSE_MIN_NS)))
		return "a short pulse";
	if (!clock)
		return clock_fell();
	if (++chip.clocks <= 8)
		chip.byte = chip.byte >> 1 | rig_level(DIGITS_DATA_LINE) << 7;
	return NULL;
}

static void tm1637_change(unsigned int line)
{
	const char *wrong = take_change(line);

	if (!wrong)
		return;
	digits_reject(wrong);
	if (line == DIGITS_CLOCK_LINE) {
		chip.in_transfer = false;
		rig_pull_low(DIGITS_DATA_LINE, false);
	}
}

static u8 tm1637_segments(unsigned int digit)
{
	return chip.grids[digit];
}

static unsigned int tm1637_brightness(void)
{
	return chip.display_command & DISPLAY_ON ? (chip.display_command & 7) + 1 : 0;
}

const struct digit_module rig_tm1637 = {
	.name = "tm1637",
	.digits = 4,
	.power_on = tm1637_power_on,
	.change = tm1637_change,
	.spike = tm1637_spike,
	.segments = tm1637_segments,
	.brightness = tm1637_brightness,
};
