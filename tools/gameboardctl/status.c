// SPDX-License-Identifier: GPL-2.0-or-later
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "client.h"
#include "command.h"
#include "loop/health.h"
#include "table.h"
#include "terminal.h"
#include "tools/command/status_json.h"

#define EXIT_NO_CABINET 3

static const char *describe_hours(json_object *properties)
{
	if (json_flag_of(properties, "time_unknown"))
		return "open, because the time is unknown";
	return json_flag_of(properties, "open") ? "open" : "closed";
}

/* A line for a property that is not empty. */
static void print_field(const char *heading, json_object *properties, const char *key)
{
	if (!*json_text_of(properties, key))
		return;
	printf("%-8s ", heading);
	print_text(json_text_of(properties, key), stdout);
	putchar('\n');
}

static void print_for_people(json_object *properties, json_object *problems)
{
	static const struct column columns[] = {
		{ "part", "Part" },
		{ "state", "Health" },
		{ "detail", "Detail" },
	};
	json_object *health = json_object_object_get(properties, "health");
	struct table table = TABLE(columns);

	printf("State:   %s\n", json_text_of(properties, "state"));
	if (*json_text_of(properties, "game"))
		printf("Game:    %s (%s), %s, score %s\n", json_text_of(properties, "game"),
		       json_text_of(properties, "mode"), json_text_of(properties, "game_state"),
		       json_text_of(properties, "score"));
	printf("Hours:   %s\n", describe_hours(properties));
	if (strcmp(json_text_of(properties, "override"), "none") != 0)
		printf("Told to: %s\n", json_text_of(properties, "override"));
	print_field("Message:", properties, "message");
	print_field("Volume:", properties, "volume");
	print_field("Board:", properties, "board");
	print_field("Name:", properties, "name");
	print_field("Lang:", properties, "language");
	putchar('\n');

	for (size_t i = 0; i < json_object_array_length(health); i++)
		for (int field = HEALTH_FIELD_PART; field <= HEALTH_FIELD_DETAIL; field++)
			table_text(&table,
				   json_text_at(json_object_array_get_idx(health, i), field));
	table_print(&table, TABLE_TEXT, stdout);

	for (size_t i = 0; i < json_object_array_length(problems); i++) {
		fputs(i ? "  " : "\nNeeds attention:\n  ", stdout);
		print_text(json_text_at(problems, i), stdout);
		putchar('\n');
	}
}

static int parse_components(char *list, unsigned int *components)
{
	const char *name;

	while ((name = strsep(&list, ", "))) {
		int component = status_find_component(name);

		if (component >= 0)
			*components |= BIT(component);
		else if (*name)
			return command_misused("there is no part '%s'", name);
	}
	return EXIT_SUCCESS;
}

static int status(int argc, char **argv)
{
	static const struct option options[] = {
		{ "json", no_argument, NULL, 'j' },
		{ "require", required_argument, NULL, 'r' },
		{ 0 },
	};
	unsigned int required = STATUS_REQUIRED;
	json_object *properties, *summary, *problems;
	bool json = false;
	int option, ret;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option == '?')
			return command_usage();
		if (option == 'r' && parse_components(optarg, &required))
			return EXIT_USAGE;
		json |= option == 'j';
	}
	if (optind < argc)
		return command_usage();
	if (client_properties(&properties)) {
		if (json)
			print_json(status_json(NULL, required), stdout);
		return EXIT_NO_CABINET;
	}

	summary = status_json(properties, required);
	problems = json_object_object_get(summary, "problems");
	if (json)
		puts(json_format(summary));
	else
		print_for_people(properties, problems);
	ret = json_object_array_length(problems) ? EXIT_FAILURE : EXIT_SUCCESS;
	json_object_put(summary);
	json_object_put(properties);
	return ret;
}

const struct command status_command = {
	.name = "status",
	.arguments = "[--json] [--require PART,...]",
	.summary = "Show what the cabinet is doing, and the health of each part",
	.details =
		"  --json               one object, for scripts\n"
		"  --require PART,...   parts that must not be missing, such as screen,sound\n"
		"\n"
		"The exit status is 0 if all is well, and 3 if the cabinet does not answer. It is 1\n"
		"if a part is faulty, the buttons or a required part are missing, a switch blocks\n"
		"play, it is out of order, or the hours are ignored because the time is unknown.\n",
	.run = status,
};
