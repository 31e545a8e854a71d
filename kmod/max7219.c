// SPDX-License-Identifier: GPL-2.0-or-later
/* The MAX7219 takes a register's number and its value, top bit first, and never answers. */
#include <linux/delay.h>

#include "digit-chip.h"
#include "dt.h"

#define MAX7219_DIGITS 8

#define MAX7219_FIRST_DIGIT 0x01
#define MAX7219_DECODE_MODE 0x09
#define MAX7219_INTENSITY 0x0a
#define MAX7219_SCAN_LIMIT 0x0b
#define MAX7219_RUNNING 0x0c
#define MAX7219_DISPLAY_TEST 0x0f

/* The chip is twenty times as fast, but a level shifter on jumper wires is not. */
#define MAX7219_HALF_CLOCK_US 1

static void gb_max7219_pulse(struct gpio_desc *line)
{
	udelay(MAX7219_HALF_CLOCK_US);
	gpiod_set_value_cansleep(line, 1);
	udelay(MAX7219_HALF_CLOCK_US);
	gpiod_set_value_cansleep(line, 0);
}

static void gb_max7219_write(struct gb_digit_chip *chip, u8 reg, u8 value)
{
	u16 word = reg << BITS_PER_BYTE | value;

	for (unsigned int bit = BITS_PER_TYPE(word); bit--;) {
		gpiod_set_value_cansleep(chip->data, word >> bit & 1);
		gb_max7219_pulse(chip->clock);
	}
	gb_max7219_pulse(chip->latch);
}

/* The point stays in bit 7, but segment a is bit 6, and g is bit 0. */
static u8 gb_max7219_segments(u8 mask)
{
	u8 value = mask & SEGMENTS_POINT;

	for (unsigned int segment = 0; segment < 7; segment++)
		if (mask & BIT(segment))
			value |= BIT(6 - segment);
	return value;
}

static int gb_max7219_send(struct gb_digit_chip *chip, const struct gb_digit_frame *frame)
{
	/* The test lights everything, even while the chip is shut down. */
	gb_max7219_write(chip, MAX7219_DISPLAY_TEST, 0);
	if (frame->level) {
		gb_max7219_write(chip, MAX7219_DECODE_MODE, 0);
		gb_max7219_write(chip, MAX7219_SCAN_LIMIT, MAX7219_DIGITS - 1);
		gb_max7219_write(chip, MAX7219_INTENSITY, frame->level - 1);
		for (unsigned int i = 0; i < MAX7219_DIGITS; i++)
			gb_max7219_write(chip, MAX7219_FIRST_DIGIT + i,
					 gb_max7219_segments(frame->masks[i]));
	}
	gb_max7219_write(chip, MAX7219_RUNNING, frame->level > 0);
	return 0;
}

static int gb_max7219_get(struct gb_digit_chip *chip, struct gb_board *board,
			  struct fwnode_handle *node)
{
	int ret = gb_get_lines(board, node, "latch", GPIOD_OUT_LOW, &chip->latch, 1);

	if (ret >= 0)
		ret = gb_get_lines(board, node, "clock", GPIOD_OUT_LOW, &chip->clock, 1);
	if (ret >= 0)
		ret = gb_get_lines(board, node, "data", GPIOD_OUT_LOW, &chip->data, 1);
	return min(ret, 0);
}

const struct gb_digit_backend gb_max7219 = {
	.name = "max7219",
	.digits = MAX7219_DIGITS,
	.levels = 16,
	.get = gb_max7219_get,
	.send = gb_max7219_send,
};
