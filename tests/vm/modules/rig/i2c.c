// SPDX-License-Identifier: GPL-2.0-or-later
/* The expanders' side of I2C, bit by bit. They answer on a Pi's bus 1 and on the VGA666 board's. */
#include "rig.h"

enum phase { IDLE, ADDRESS, REGISTER, WRITING, READING };

static struct bus {
	unsigned int sda, scl;
	enum phase phase;
	unsigned int clocks; /* of the present byte; the ninth is the acknowledgment */
	u8 byte, address, reg;
} buses[] = { { .sda = 2, .scl = 3 }, { .sda = 22, .scl = 23 } };

/* Returns whether to acknowledge it. */
static bool take_byte(struct bus *bus)
{
	switch (bus->phase) {
	case ADDRESS:
		bus->address = bus->byte >> 1;
		if (rig_expander_answers(bus->address))
			bus->phase = bus->byte & 1 ? READING : REGISTER;
		else
			bus->phase = IDLE;
		return bus->phase != IDLE;
	case REGISTER:
		bus->reg = bus->byte;
		bus->phase = WRITING;
		return true;
	case WRITING:
		rig_expander_write(bus->address, bus->reg++, bus->byte);
		return true;
	default:
		return false;
	}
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
			bus->byte = rig_expander_read(bus->address, bus->reg++);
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
