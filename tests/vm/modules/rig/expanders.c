// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Four MCP23017s, at 0x20 to 0x23, with their registers in pairs as after a reset. The last
 * one's port A is wired to eight of the rig's lines, and its INTA to a ninth.
 */
#include <linux/device.h>

#include "rig.h"

enum { IODIR, GPINTEN = 2, GPPU = 6, INTF, INTCAP, GPIO, OLAT, PAIRS };

#define FIRST_ADDRESS 0x20
#define CHIPS 4

static u8 chips[CHIPS][PAIRS][2] = { [0 ... CHIPS - 1] = { [IODIR] = { 0xff, 0xff } } };
static u8 (*const wired)[2] = chips[CHIPS - 1];
static u8 next_register[CHIPS];
static bool unplugged;

static u8 port_levels(unsigned int chip, unsigned int port)
{
	u8 is_input = chips[chip][IODIR][port];
	u8 inputs = chip == CHIPS - 1 && !port ? rig_levels >> RIG_EXPANDER_LINE : 0;

	return (inputs & is_input) | (chips[chip][OLAT][port] & ~is_input);
}

static bool expander_answers(u8 address)
{
	return !unplugged && address >= FIRST_ADDRESS && address < FIRST_ADDRESS + CHIPS;
}

static u8 expander_read(u8 address)
{
	u8 reg = next_register[address - FIRST_ADDRESS]++;
	unsigned int chip = address - FIRST_ADDRESS, pair = reg / 2 % PAIRS, port = reg % 2;

	if (chip == CHIPS - 1 && !port && (pair == GPIO || pair == INTCAP)) {
		wired[INTF][0] = 0;
		rig_pull_low(RIG_EXPANDER_INTERRUPT_LINE, false);
	}
	return pair == GPIO ? port_levels(chip, port) : chips[chip][pair][port];
}

static void write_register(u8 address, u8 reg, u8 value)
{
	unsigned int chip = address - FIRST_ADDRESS, pair = reg / 2 % PAIRS, port = reg % 2;

	if (pair == INTF || pair == INTCAP)
		return;
	chips[chip][pair == GPIO ? OLAT : pair][port] = value;

	if (chip == CHIPS - 1 && !port && pair == GPPU)
		for (unsigned int pin = 0; pin < 8; pin++)
			rig_pull_up(RIG_EXPANDER_LINE + pin, value & BIT(pin));
}

static void expander_write(u8 address, unsigned int index, u8 byte)
{
	u8 *reg = &next_register[address - FIRST_ADDRESS];

	if (index)
		write_register(address, (*reg)++, byte);
	else
		*reg = byte;
}

const struct rig_i2c_chip rig_expanders = { expander_answers, expander_write, expander_read };

void rig_expander_change(unsigned int line)
{
	unsigned int pin = line - RIG_EXPANDER_LINE;

	if (pin >= 8 || !(wired[GPINTEN][0] & BIT(pin)) || wired[INTF][0])
		return;
	wired[INTF][0] = BIT(pin);
	wired[INTCAP][0] = port_levels(CHIPS - 1, 0);
	rig_pull_low(RIG_EXPANDER_INTERRUPT_LINE, true);
}

static ssize_t expanders_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	u8 ports[CHIPS * 2];

	raw_spin_lock_irq(&rig_lock);
	for (unsigned int i = 0; i < sizeof(ports); i++)
		ports[i] = port_levels(i / 2, i % 2);
	raw_spin_unlock_irq(&rig_lock);
	return sysfs_emit(buf, "%8ph\n", ports);
}
static DEVICE_ATTR_RO(expanders);

static struct dev_ext_attribute unplugged_attr = {
	__ATTR(expanders_unplugged, 0644, device_show_bool, device_store_bool),
	&unplugged,
};

static struct attribute *attrs[] = { &dev_attr_expanders.attr, &unplugged_attr.attr.attr, NULL };
const struct attribute_group rig_expanders_group = { .attrs = attrs };
