// SPDX-License-Identifier: GPL-2.0-or-later
/* The TM1637 starts, stops and acknowledges as on I2C, but has no address and takes bit 0 first. */
#include <linux/delay.h>

#include "digit-chip.h"
#include "dt.h"

#define TM1637_DIGITS 6

#define TM1637_WRITE_IN_SEQUENCE 0x40
#define TM1637_FIRST_ADDRESS 0xc0
#define TM1637_DISPLAY_OFF 0x80
#define TM1637_DISPLAY_ON 0x88 /* plus the brightness */

/* Many modules have capacitors on both lines, which their pull-ups take this long to charge. */
#define TM1637_STEP_US 100

static void gb_tm1637_step(struct gpio_desc *line, bool level)
{
	gpiod_set_value_cansleep(line, level);
	usleep_range(TM1637_STEP_US, 2 * TM1637_STEP_US);
}

/* The data can follow the clock down at once, as a line that is pulled low falls quickly. */
static void gb_tm1637_clock(struct gb_digit_chip *chip, bool bit)
{
	gpiod_set_value_cansleep(chip->clock, 0);
	udelay(1);
	gb_tm1637_step(chip->data, bit);
	gb_tm1637_step(chip->clock, 1);
}

static bool gb_tm1637_write_byte(struct gb_digit_chip *chip, u8 byte)
{
	for (unsigned int bit = 0; bit < BITS_PER_BYTE; bit++)
		gb_tm1637_clock(chip, byte & BIT(bit));
	gb_tm1637_clock(chip, 1);
	return gpiod_get_value_cansleep(chip->data) == 0;
}

static int gb_tm1637_write(struct gb_digit_chip *chip, u8 command, const u8 *bytes, size_t count)
{
	bool acknowledged;

	gb_tm1637_step(chip->data, 0);
	acknowledged = gb_tm1637_write_byte(chip, command);
	for (size_t i = 0; acknowledged && i < count; i++)
		acknowledged = gb_tm1637_write_byte(chip, bytes[i]);
	gb_tm1637_clock(chip, 0);
	gb_tm1637_step(chip->data, 1);

	/* A data line that is shorted to ground would acknowledge anything. */
	return acknowledged && gpiod_get_value_cansleep(chip->data) == 1 ? 0 : -ENXIO;
}

static int gb_tm1637_send(struct gb_digit_chip *chip, const struct gb_digit_frame *frame)
{
	int ret;

	if (!frame->level)
		return gb_tm1637_write(chip, TM1637_DISPLAY_OFF, NULL, 0);

	ret = gb_tm1637_write(chip, TM1637_WRITE_IN_SEQUENCE, NULL, 0);
	ret = ret ?: gb_tm1637_write(chip, TM1637_FIRST_ADDRESS, frame->masks, TM1637_DIGITS);
	return ret ?: gb_tm1637_write(chip, TM1637_DISPLAY_ON + frame->level - 1, NULL, 0);
}

static int gb_tm1637_get(struct gb_digit_chip *chip, struct gb_board *board,
			 struct fwnode_handle *node)
{
	int ret = gb_get_lines(board, node, "clock", GPIOD_OUT_HIGH_OPEN_DRAIN, &chip->clock, 1);

	if (ret >= 0)
		ret = gb_get_lines(board, node, "data", GPIOD_OUT_HIGH_OPEN_DRAIN, &chip->data, 1);
	return min(ret, 0);
}

const struct gb_digit_backend gb_tm1637 = {
	.name = "tm1637",
	.digits = TM1637_DIGITS,
	.levels = 8,
	.acknowledges = true,
	.get = gb_tm1637_get,
	.send = gb_tm1637_send,
};
