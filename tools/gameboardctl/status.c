// SPDX-License-Identifier: GPL-2.0-or-later
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "client.h"
#include "command.h"
#include "loop/health.h"
#include "table.h"

#define EXIT_NO_CABINET 3

#define TIME_UNKNOWN_TEXT                                                                \
	"the time is unknown, so the opening hours are ignored. Give it a network or a " \
	"real-time clock, or set trust_clock = on."

/* In the order of the Health property. */
enum { FIELD_PART, FIELD_STATE, FIELD_DETAIL, FIELD_HINT };

static const char *text_at(json_object *row, int field)
{
	const char *text = json_object_get_string(json_object_array_get_idx(row, field));

	return text ? text : "";
}

static const char *text_of(json_object *properties, const char *key)
{
	const char *text = json_object_get_string(json_object_object_get(properties, key));

	return text ? text : "";
}

static bool flag_of(json_object *properties, const char *key)
{
	return json_object_get_boolean(json_object_object_get(properties, key));
}

static int find_component(const char *name)
{
	for (int component = 0; component < COMPONENT_COUNT; component++)
		if (strcasecmp(name, component_names[component]) == 0)
			return component;
	return -1;
}

static bool needs_attention(json_object *row, unsigned int required)
{
	int component = find_component(text_at(row, FIELD_PART));
	const char *state = text_at(row, FIELD_STATE);

	if (strcmp(state, health_state_names[HEALTH_MISSING]) == 0)
		return component >= 0 && required & BIT(component);
	return strcmp(state, health_state_names[HEALTH_OK]) != 0;
}

/* A line for each thing that somebody should see to. */
static json_object *list_problems(json_object *properties, unsigned int required)
{
	json_object *health = json_object_object_get(properties, "health");
	json_object *switches = json_object_object_get(properties, "blocking_switches");
	json_object *problems = json_object_new_array();
	char line[768];

	for (size_t i = 0; i < json_object_array_length(health); i++) {
		json_object *row = json_object_array_get_idx(health, i);
		const char *hint = text_at(row, FIELD_HINT);

		if (!needs_attention(row, required))
			continue;
		snprintf(line, sizeof(line), "%s %s: %s%s%s", text_at(row, FIELD_PART),
			 text_at(row, FIELD_STATE), text_at(row, FIELD_DETAIL), *hint ? ". " : "",
			 hint);
		json_object_array_add(problems, json_text(line));
	}
	for (size_t i = 0; i < json_object_array_length(switches); i++) {
		snprintf(line, sizeof(line), "the %s switch keeps visitors from playing",
			 text_at(switches, (int)i));
		json_object_array_add(problems, json_text(line));
	}
	if (flag_of(properties, "time_unknown"))
		json_object_array_add(problems, json_text(TIME_UNKNOWN_TEXT));
	return problems;
}

static void print_for_scripts(json_object *properties, json_object *problems)
{
	static const char *const keys[] = { NULL, "state", "detail", "remedy" };
	json_object *health = json_object_object_get(properties, "health");
	json_object *components = json_object_new_object();

	for (size_t i = 0; i < json_object_array_length(health); i++) {
		json_object *row = json_object_array_get_idx(health, i);
		json_object *component = json_object_new_object();

		for (int field = FIELD_STATE; field <= FIELD_HINT; field++)
			json_object_object_add(component, keys[field],
					       json_text(text_at(row, field)));
		json_object_object_add(components, text_at(row, FIELD_PART), component);
	}
	json_object_object_del(properties, "games");
	json_object_object_add(properties, "health", components);
	json_object_object_add(properties, "problems", json_object_get(problems));
	print_json(json_object_get(properties), stdout);
}

static const char *describe_hours(json_object *properties)
{
	if (flag_of(properties, "time_unknown"))
		return "open, because the time is unknown";
	return flag_of(properties, "open") ? "open" : "closed";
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

	printf("State:   %s\n", text_of(properties, "state"));
	if (*text_of(properties, "game"))
		printf("Game:    %s (%s), %s, score %s\n", text_of(properties, "game"),
		       text_of(properties, "mode"), text_of(properties, "game_state"),
		       text_of(properties, "score"));
	printf("Hours:   %s\n", describe_hours(properties));
	if (strcmp(text_of(properties, "override"), "none") != 0)
		printf("Told to: %s\n", text_of(properties, "override"));
	if (*text_of(properties, "message")) {
		fputs("Message: ", stdout);
		print_text(text_of(properties, "message"), stdout);
		putchar('\n');
	}
	printf("Volume:  %s\n", text_of(properties, "volume"));
	printf("Board:   %s\n\n", text_of(properties, "board"));

	for (size_t i = 0; i < json_object_array_length(health); i++)
		for (int field = FIELD_PART; field <= FIELD_DETAIL; field++)
			table_text(&table, text_at(json_object_array_get_idx(health, i), field));
	table_print(&table, TABLE_TEXT, stdout);

	for (size_t i = 0; i < json_object_array_length(problems); i++) {
		fputs(i ? "  " : "\nNeeds attention:\n  ", stdout);
		print_text(text_at(problems, (int)i), stdout);
		putchar('\n');
	}
}

static int parse_components(char *list, unsigned int *components)
{
	const char *name;

	while ((name = strsep(&list, ", "))) {
		int component = find_component(name);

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
	unsigned int required = BIT(COMPONENT_BUTTONS);
	json_object *properties, *problems;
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
			puts("{\"state\":\"offline\",\"health\":{},"
			     "\"problems\":[\"the cabinet does not answer\"]}");
		return EXIT_NO_CABINET;
	}

	problems = list_problems(properties, required);
	if (json)
		print_for_scripts(properties, problems);
	else
		print_for_people(properties, problems);
	ret = json_object_array_length(problems) ? EXIT_FAILURE : EXIT_SUCCESS;
	json_object_put(problems);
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
		"play, or the hours are ignored because the time is unknown.\n",
	.run = status,
};
