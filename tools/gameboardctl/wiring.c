// SPDX-License-Identifier: GPL-2.0-or-later
#include <getopt.h>
#include <stdlib.h>

#include "board/wire_names.h"
#include "command.h"
#include "table.h"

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

static const char *circuit(const struct wire *wire)
{
	bool low = wire->pin.flags & PIN_ACTIVE_LOW;

	switch (wire->role) {
	case WIRE_INPUT:
	case WIRE_COIN:
		return contact_circuit(wire->pin.flags);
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
	case WIRE_DIGIT_CHIP:
	case WIRE_RELAY:
		break;
	}
	return low ? "active low" : "active high";
}

static void add_wire(struct table *table, const struct wire *wire)
{
	table_text(table, wire_name(wire).text);
	table_text(table, wire_place(wire).text);
	table_number_if(table, wire->pin.chip.header, wire->pin.line);
	table_number_if(table, pin_on_header(&wire->pin), pin_on_header(&wire->pin));
	table_number_if(table, wire->on_chain, wire->pin.line);
	table_text(table, circuit(wire));
}

static void print_notes(const struct wiring *wiring)
{
	puts("\nGround is on header pins 6, 9, 14, 20, 25, 30, 34 and 39, and 3.3 V on 1 and 17.");
	if (wiring->registers)
		printf("The chain has %d registers; register 1 is the one nearest the computer.\n",
		       wiring->registers);
	if (wiring->speaker_on_pwm)
		puts("The speaker is on a PWM channel; the overlay chooses its pin.");
}

static int run(int argc, char **argv)
{
	enum table_format format;
	struct table table = TABLE(columns);
	struct wiring wiring;

	if (!table_parse_options(argc, argv, &format))
		return command_usage();
	if (optind < argc)
		return command_misused("'%s' is one argument too many", argv[optind]);

	wiring_read(&wiring);
	if (wiring.binding == BINDING_NONE)
		return command_failed("no board in the device tree; "
				      "run 'gameboardctl setup', and restart the computer");
	for (int i = 0; i < wiring.count; i++)
		add_wire(&table, &wiring.wires[i]);
	table_print(&table, format, stdout);
	if (format == TABLE_TEXT)
		print_notes(&wiring);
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
