// SPDX-License-Identifier: GPL-2.0-or-later
#include <getopt.h>
#include <stdlib.h>

#include "client.h"
#include "command.h"
#include "table.h"

static const struct column columns[] = {
	{ "button", "Button" },
	{ "colour", "Colour" },
	{ "condition", "Condition" },
	{ "presses", "Presses" },
	{ "glitches", "Glitches" },
	{ "dropouts", "Dropouts" },
	{ "last_bounce_us", NULL },
	{ "worst_bounce_us", "Worst bounce (us)" },
	{ "held_ms", NULL },
	{ "press_us", NULL },
	{ "release_us", "Release (us)" },
	{ "cure_release_us", "Cure (us)" },
};

static int read_button(sd_bus_message *reply, void *context)
{
	struct table *table = context;
	int64_t button = (int64_t)(table->cell_count / table->column_count);
	const char *colour, *condition;
	uint32_t suggested_us, press_us, release_us;
	int64_t figures[6];
	int measured;
	int ret = sd_bus_message_read(reply, "(ssubxxxxxxuu)", &colour, &condition, &suggested_us,
				      &measured, &figures[0], &figures[1], &figures[2], &figures[3],
				      &figures[4], &figures[5], &press_us, &release_us);

	if (ret <= 0)
		return ret;
	table_number(table, button);
	table_text(table, colour);
	table_text(table, condition);
	for (size_t i = 0; i < ARRAY_SIZE(figures); i++)
		table_number_if(table, measured, figures[i]);
	table_number_if(table, measured, press_us);
	table_number_if(table, measured, release_us);
	table_number_if(table, suggested_us, suggested_us);
	return 1;
}

static int buttons(int argc, char **argv)
{
	enum table_format format;
	struct table table = TABLE(columns);
	sd_bus_message *reply;
	int status;

	if (!table_parse_options(argc, argv, &format) || optind < argc)
		return command_usage();
	status = client_call("GetButtons", &reply, "");
	status = status ?: client_read_records(reply, read_button, &table);
	return table_finish(&table, format, status);
}

const struct command buttons_command = {
	.name = "buttons",
	.arguments = "[--json | --csv]",
	.summary = "Show how worn each button is",
	.details =
		"A cure is the release_us, under [board] in the settings, that would end a fault.\n"
		"The stock kernel drivers keep no figures.\n",
	.run = buttons,
};
