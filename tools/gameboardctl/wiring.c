// SPDX-License-Identifier: GPL-2.0-or-later
#include <getopt.h>
#include <stdlib.h>

#include "board/wire_names.h"
#include "command.h"
#include "setup/overlay_pins.h"
#include "table.h"

/* Of I2C bus 1 and SPI0. */
enum { SDA_GPIO = 2, SCL_GPIO = 3, MOSI_GPIO = 10 };

static const char *const digit_chip_circuits[] = {
	[DIGIT_CHIP_NONE] = "",
	[DIGIT_CHIP_TM1637] = "direct; supply the module with 3.3 V",
	[DIGIT_CHIP_MAX7219] = "through a level shifter to 5 V",
	[DIGIT_CHIP_HT16K33] = "direct; supply the module with 3.3 V",
};

static const struct column columns[] = {
	{ "part", "PART" },	{ "place", "WIRED TO" },  { "gpio", NULL },
	{ "header_pin", NULL }, { "chain_output", NULL }, { "circuit", "CIRCUIT" },
};

/* The tree says when a line is active; its pull says which way the contact closes. */
static const char *contact_circuit(uint32_t flags)
{
	bool low = flags & PIN_ACTIVE_LOW;

	if (flags & PIN_PULL_UP)
		return low ? "closes to ground" : "closes to ground; on while open";
	if (flags & PIN_PULL_DOWN)
		return low ? "closes to 3.3 V; on while open" : "closes to 3.3 V";
	return low ? "on while low; needs a pull resistor" : "on while high; needs a pull resistor";
}

static const char *circuit(const struct wiring *wiring, const struct wire *wire)
{
	bool low = wire->pin.flags & PIN_ACTIVE_LOW;

	switch (wire->role) {
	case WIRE_INPUT:
		return contact_circuit(wire->pin.flags);
	case WIRE_COIN:
		return low ? "through an optocoupler; pulses low" :
			     "through an optocoupler; pulses high";
	case WIRE_RELAY:
		return low ? "to a relay module; on while low; 10 k to 3.3 V" :
			     "to a relay module; on while high";
	case WIRE_DIGIT_CHIP:
		return digit_chip_circuits[wiring->modules.digit_chip];
	case WIRE_LAMP:
	case WIRE_TALLY:
	case WIRE_OTHER_LED:
	case WIRE_SEGMENT:
	case WIRE_SHARED_SEGMENT:
		return low ? "through a resistor; lit while low" :
			     "through a resistor; lit while high";
	case WIRE_DIGIT_SELECT:
	case WIRE_SPEAKER:
	case WIRE_CHAIN:
	case WIRE_LCD:
		break;
	}
	return low ? "active low" : "active high";
}

static void add_row(struct table *table, struct label name, const struct wire *wire,
		    const char *how)
{
	table_text(table, name.text);
	table_text(table, wire_place(wire).text);
	table_number_if(table, wire->pin.chip.header, wire->pin.line);
	table_number_if(table, pin_on_header(&wire->pin), pin_on_header(&wire->pin));
	table_number_if(table, wire->on_chain, wire->pin.line);
	table_text(table, how);
}

/* A module's wires go by the names that are printed on it. */
static struct label row_name(const struct wiring *wiring, const struct wire *wire)
{
	bool is_tm1637 = wiring->modules.digit_chip == DIGIT_CHIP_TM1637;
	const char *const terminals[CHAIN_WIRES] = { is_tm1637 ? "DIO" : "DIN", "CLK", "CS", "" };

	if (wire->role != WIRE_DIGIT_CHIP)
		return wire_name(wire);
	return label_of("%s %s", digit_chip_name(&wiring->modules).text, terminals[wire->index]);
}

/* A backpack's wires to its LCD are not the builder's to make. */
static void add_wires(struct table *table, const struct wiring *wiring)
{
	bool has_backpack = wiring_lcd_backpack(wiring).fitted;

	for (const struct wire *wire = wiring->wires; wire < wiring->wires + wiring->count; wire++)
		if (wire->role != WIRE_LCD || !has_backpack)
			add_row(table, row_name(wiring, wire), wire, circuit(wiring, wire));
}

static void add_i2c_part(struct table *table, const char *part, const char *how)
{
	add_row(table, label_of("%s SDA", part), &(struct wire){ .pin = header_pin(SDA_GPIO) },
		how);
	add_row(table, label_of("%s SCL", part), &(struct wire){ .pin = header_pin(SCL_GPIO) },
		how);
}

/* The tree gives these a bus, and no pins. Returns whether there are any. */
static bool add_parts_on_buses(struct table *table, const struct wiring *wiring)
{
	const struct modules *modules = &wiring->modules;
	bool has_backpack = wiring_lcd_backpack(wiring).fitted;

	if (modules->digit_chip == DIGIT_CHIP_HT16K33)
		add_i2c_part(table, digit_chip_name(modules).text,
			     digit_chip_circuits[DIGIT_CHIP_HT16K33]);
	if (has_backpack)
		add_i2c_part(table, "LCD backpack", "through an I2C level shifter to 5 V");
	if (modules->strip_leds)
		add_row(table, label_of("strip DIN"),
			&(struct wire){ .pin = header_pin(MOSI_GPIO) },
			"through a level shifter to 5 V, and 330 ohms");
	return modules->digit_chip == DIGIT_CHIP_HT16K33 || has_backpack || modules->strip_leds;
}

static void print_notes(const struct wiring *wiring, bool uses_buses)
{
	puts("\nGround is on header pins 6, 9, 14, 20, 25, 30, 34 and 39, and 3.3 V on 1 and 17.");
	if (wiring->registers)
		printf("The chain has %d registers; register 1 is the one nearest the computer.\n",
		       wiring->registers);
	if (wiring->speaker_on_pwm)
		puts("The speaker is on a PWM channel; the overlay chooses its pin.");
	if (uses_buses)
		puts("The pins for I2C and the strip are those of I2C bus 1 and SPI0, as in gameboard-modules.");
}

static int run(int argc, char **argv)
{
	enum table_format format;
	struct table table = TABLE(columns);
	struct wiring wiring;
	bool uses_buses;

	if (!table_parse_options(argc, argv, &format))
		return command_usage();
	if (optind < argc)
		return command_misused("'%s' is one argument too many", argv[optind]);

	wiring_read(&wiring);
	if (wiring.binding == BINDING_NONE)
		return command_failed("no board in the device tree; "
				      "run 'gameboardctl setup', and restart the computer");
	add_wires(&table, &wiring);
	uses_buses = add_parts_on_buses(&table, &wiring);
	table_print(&table, format, stdout);
	if (format == TABLE_TEXT)
		print_notes(&wiring, uses_buses);
	return EXIT_SUCCESS;
}

const struct command wiring_command = {
	.name = "wiring",
	.arguments = "[--json | --csv]",
	.summary = "Print the wiring sheet of the board as it is configured",
	.details =
		"It comes from the device tree in use, so changes to config.txt show after a restart.\n",
	.run = run,
};
