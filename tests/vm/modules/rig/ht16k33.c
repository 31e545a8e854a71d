// SPDX-License-Identifier: GPL-2.0-or-later
/* An HT16K33 at 0x70, with four digits and a colon. i2c.c decodes its wires. */
#include <linux/string.h>

#include "digits.h"

#define I2C_ADDRESS 0x70
#define RAM_BYTES 16
#define COLON_BYTE 4

enum { SDA_LINE = 2, SCL_LINE = 3 };

/* The shortest high time of the clock, at 400 kHz. */
#define PULSE_MIN_NS 600

/* The top four bits of a transfer's first byte. */
enum { RAM_ADDRESS = 0x0, SYSTEM = 0x2, DISPLAY = 0x8, ROW_INT = 0xa, DIMMING = 0xe };

#define DISPLAY_BLINK GENMASK(2, 1)

static struct {
	u8 ram[RAM_BYTES];
	u8 settings[16]; /* the low four bits of each command */
	u8 command;
	bool too_fast; /* since the last start */
} chip;

static void ht16k33_power_on(void)
{
	memset(&chip, 0, sizeof(chip));
	memset(chip.ram, 0xa5, RAM_BYTES);
	chip.settings[DIMMING] = 15;
}

static void ht16k33_spike(void)
{
	memset(chip.ram, 0x49, RAM_BYTES);
	chip.settings[SYSTEM] = 0;
	chip.settings[DISPLAY] = 1 | DISPLAY_BLINK;
	chip.settings[DIMMING] = 2;
}

static void ht16k33_change(unsigned int line)
{
	if (line == SDA_LINE && rig_level(SCL_LINE))
		chip.too_fast = false;
	else if (line == SCL_LINE && digits_too_brief(line, PULSE_MIN_NS))
		chip.too_fast = true;
}

static bool ht16k33_answers(u8 address)
{
	if (address != I2C_ADDRESS || !digits_plugged(&rig_ht16k33))
		return false;
	if (chip.too_fast)
		digits_reject("a short pulse");
	return !chip.too_fast;
}

static void ht16k33_write(u8 address, unsigned int index, u8 byte)
{
	u8 command = index ? chip.command : byte >> 4;

	chip.command = command;
	if (!(BIT(command) &
	      (BIT(RAM_ADDRESS) | BIT(SYSTEM) | BIT(DISPLAY) | BIT(ROW_INT) | BIT(DIMMING))))
		digits_reject("no such command");
	else if (command != SYSTEM && !(chip.settings[SYSTEM] & 1))
		digits_reject("a command in standby");
	else if (!index)
		chip.settings[command] = byte & 0x0f;
	else if (command == RAM_ADDRESS)
		chip.ram[chip.settings[RAM_ADDRESS]++ % RAM_BYTES] = byte;
	else
		digits_reject("data without an address");
}

static u8 ht16k33_read(u8 address)
{
	return chip.ram[chip.settings[RAM_ADDRESS]++ % RAM_BYTES];
}

const struct rig_i2c_chip rig_ht16k33_i2c = { ht16k33_answers, ht16k33_write, ht16k33_read };

/* A lit colon shows as the second digit's point. */
static u8 ht16k33_segments(unsigned int digit)
{
	static const u8 bytes[] = { 0, 2, 6, 8 };

	return chip.ram[bytes[digit]] | (digit == 1 && chip.ram[COLON_BYTE] ? 0x80 : 0);
}

/* A blinking display counts as switched off. */
static unsigned int ht16k33_brightness(void)
{
	bool on = chip.settings[SYSTEM] & 1 && chip.settings[DISPLAY] == 1;

	return on ? chip.settings[DIMMING] + 1 : 0;
}

const struct digit_module rig_ht16k33 = {
	.name = "ht16k33",
	.digits = 4,
	.power_on = ht16k33_power_on,
	.change = ht16k33_change,
	.spike = ht16k33_spike,
	.segments = ht16k33_segments,
	.brightness = ht16k33_brightness,
};
