// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The HT16K33, on I2C. The bus is looked up for each frame and never held, so that the board
 * neither waits for the bus's driver nor keeps it from being unbound.
 */
#include <linux/i2c.h>
#include <linux/of.h>

#include "digit-chip.h"
#include "dt.h"

#define HT16K33_DIGITS 8
#define HT16K33_BYTES_PER_DIGIT 2

#define HT16K33_FIRST_ADDRESS 0x00
#define HT16K33_OSCILLATOR_ON 0x21
#define HT16K33_DISPLAY_OFF 0x80
#define HT16K33_DISPLAY_ON 0x81
#define HT16K33_DIMMING 0xe0 /* plus the brightness */

#if IS_REACHABLE(CONFIG_I2C)

static int gb_ht16k33_write(struct gb_digit_chip *chip, u8 *bytes, size_t count)
{
	struct i2c_msg message = { .addr = chip->i2c_address, .buf = bytes, .len = count };
	struct i2c_adapter *adapter = of_get_i2c_adapter_by_node(to_of_node(chip->i2c_bus));
	int ret;

	if (!adapter)
		return -ENODEV;
	ret = i2c_transfer(adapter, &message, 1);
	i2c_put_adapter(adapter);
	return min(ret, 0);
}

#else

static int gb_ht16k33_write(struct gb_digit_chip *chip, u8 *bytes, size_t count)
{
	return -ENODEV;
}

#endif

static int gb_ht16k33_command(struct gb_digit_chip *chip, u8 command)
{
	return gb_ht16k33_write(chip, &command, 1);
}

static int gb_ht16k33_send(struct gb_digit_chip *chip, const struct gb_digit_frame *frame)
{
	u8 ram[1 + HT16K33_DIGITS * HT16K33_BYTES_PER_DIGIT] = { HT16K33_FIRST_ADDRESS };
	int ret = gb_ht16k33_command(chip, HT16K33_OSCILLATOR_ON);

	if (!frame->level)
		return ret ?: gb_ht16k33_command(chip, HT16K33_DISPLAY_OFF);

	for (unsigned int i = 0; i < HT16K33_DIGITS; i++)
		ram[1 + i * HT16K33_BYTES_PER_DIGIT] = frame->masks[i];
	ret = ret ?: gb_ht16k33_write(chip, ram, sizeof(ram));
	ret = ret ?: gb_ht16k33_command(chip, HT16K33_DIMMING + frame->level - 1);
	return ret ?: gb_ht16k33_command(chip, HT16K33_DISPLAY_ON);
}

static int gb_ht16k33_get(struct gb_digit_chip *chip, struct gb_board *board,
			  struct fwnode_handle *node)
{
	static const struct gb_number address = { "i2c-address", 0x70, 0x77 };
	int ret = gb_read_number(board->dev, node, &address, &chip->i2c_address);

	if (ret)
		return ret;
	chip->i2c_bus = fwnode_find_reference(node, "i2c-bus", 0);
	if (IS_ERR(chip->i2c_bus))
		return gb_invalid(board->dev, node, "i2c-bus must refer to a bus");
	return devm_add_action_or_reset(board->dev, gb_put_node, chip->i2c_bus);
}

const struct gb_digit_backend gb_ht16k33 = {
	.name = "ht16k33",
	.digits = HT16K33_DIGITS,
	.levels = 16,
	.acknowledges = true,
	.get = gb_ht16k33_get,
	.send = gb_ht16k33_send,
};
