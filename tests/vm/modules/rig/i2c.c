// SPDX-License-Identifier: GPL-2.0-or-later
/* The chips' side of I2C, bit by bit. They answer on a Pi's bus 1 and on the VGA666 board's. */
#include "rig.h"

enum phase { IDLE, ADDRESS, WRITING, READING };

static const struct rig_i2c_chip *const chips[] = { &rig_expanders, &rig_ht16k33_i2c,
						    &rig_backpack };

static struct bus {
	unsigned int sda, scl;
	enum phase phase;
	unsigned int clocks; /* of the present byte; the ninth is the acknowledgment */
	unsigned int written;
	u8 byte, address;
	const struct rig_i2c_chip *chip;
} buses[] = { { .sda = 2, .scl = 3 }, { .sda = 22, .scl = 23 } };

static enum phase take_address(struct bus *bus)
{
	bus->address = bus->byte >> 1;
	bus->written = 0;
	for (size_t i = 0; i < ARRAY_SIZE(chips); i++) {
		bus->chip = chips[i];
		if (bus->chip->answers(bus->address))
			return bus->byte & 1 ? READING : WRITING;
	}
	return IDLE;
}

/* Returns whether to acknowledge it. */
static bool take_byte(struct bus *bus)
{
	if (bus->phase == ADDRESS) {
		bus->phase = take_address(bus);
		return bus->phase != IDLE;
	}
	if (bus->phase != WRITING || !bus->chip->answers(bus->address))
		return false;
	bus->chip->write(bus->address, bus->written++, bus->byte);
	return true;
}

static void clock_rose(struct bus *bus)
{
	if (++bus->clocks <= 8)
		bus->byte = bus->byte << 1 | rig_level(bus->sda);
	else if (bus->phase == READING && rig_level(bus->sda))
		bus->phase = IDLE;
}

static void clock_fell(struct bus *bus)
{
	if (bus->clocks == 8) {
		rig_pull_low(bus->sda, take_byte(bus));
		return;
	}
	if (bus->clocks == 9) {
		bus->clocks = 0;
		if (bus->phase == READING)
			bus->byte = bus->chip->read(bus->address);
	}
	rig_pull_low(bus->sda, bus->phase == READING && !(bus->byte & 0x80));
}

void rig_i2c_change(unsigned int line)
{
	for (struct bus *bus = buses; bus < buses + ARRAY_SIZE(buses); bus++) {
		if (line == bus->sda && rig_level(bus->scl)) {
			bus->phase = rig_level(line) ? IDLE : ADDRESS;
			bus->clocks = 0;
		} else if (line == bus->scl && bus->phase != IDLE) {
			if (rig_level(line))
				clock_rose(bus);
			else
				clock_fell(bus);
		}
	}
}
