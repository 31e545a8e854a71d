// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "client.h"
#include "command.h"
#include "table.h"

static const struct event_kind {
	const char *signal, *name;
	const char *keys[6];
} kinds[] = {
	{ "GameStarted", "game_started", { "game", "mode" } },
	{ "GameScripted", "game_scripted", { "game", "mode" } },
	{ "GameEnded", "game_ended", { "game", "mode", "outcome", "score" } },
	{ "HighScore", "high_score", { "game", "mode", "rank", "score", "initials" } },
	{ "Fault", "fault", { "part", "state", "detail", "remedy" } },
};

static void print_for_people(json_object *fields)
{
	json_object_object_foreach(fields, key, value) {
		const char *text =
			json_object_to_json_string_ext(value, JSON_C_TO_STRING_NOSLASHESCAPE);

		/* The health is too long for a line, and the status and the faults say the same. */
		if (strcmp(key, "health") == 0)
			continue;
		printf(" %s=", key);
		print_text(text, stdout);
	}
	putchar('\n');
}

/* Releases @fields. */
static void print_event(bool json, const char *name, json_object *fields)
{
	time_t wall_s = time(NULL);
	struct tm local;
	char when[32];

	localtime_r(&wall_s, &local);
	if (json) {
		json_object_object_add(fields, "event", json_object_new_string(name));
		json_object_object_add(fields, "time", json_object_new_int64(wall_s));
		print_json(fields, stdout);
	} else {
		strftime(when, sizeof(when), "%T", &local);
		printf("%s %s", when, name);
		print_for_people(fields);
		json_object_put(fields);
	}
	fflush(stdout);
}

static int on_signal(sd_bus_message *message, void *context, sd_bus_error *error)
{
	const bool *json = context;
	json_object *fields;

	/* The cabinet broadcasts its signals, so one that is addressed to us is forged. */
	if (sd_bus_message_get_destination(message))
		return 0;
	if (sd_bus_message_is_signal(message, NULL, "PropertiesChanged") > 0 &&
	    sd_bus_message_skip(message, "s") > 0 && (fields = client_read(message)))
		print_event(*json, "changed", fields);

	for (const struct event_kind *kind = kinds; kind < kinds + ARRAY_SIZE(kinds); kind++) {
		if (sd_bus_message_is_signal(message, BUS_INTERFACE, kind->signal) <= 0)
			continue;
		fields = json_object_new_object();
		for (const char *const *key = kind->keys; *key; key++)
			json_object_object_add(fields, *key, client_read(message));
		print_event(*json, kind->name, fields);
	}
	return 0;
}

static int on_owner_changed(sd_bus_message *message, void *context, sd_bus_error *error)
{
	const bool *json = context;
	const char *owner;

	if (sd_bus_message_read(message, "sss", NULL, NULL, &owner) > 0)
		print_event(*json, *owner ? "started" : "stopped", json_object_new_object());
	return 0;
}

static int follow(sd_bus *bus, bool *json)
{
	int ret = sd_bus_match_signal(bus, NULL, BUS_NAME, BUS_PATH, NULL, NULL, on_signal, json);

	if (ret >= 0)
		ret = sd_bus_add_match(bus, NULL,
				       "type='signal',sender='org.freedesktop.DBus',"
				       "member='NameOwnerChanged',arg0='" BUS_NAME "'",
				       on_owner_changed, json);
	if (ret >= 0)
		print_event(*json, "watching", json_object_new_object());
	while ((ret >= 0 || ret == -EINTR) && !ferror(stdout)) {
		ret = sd_bus_process(bus, NULL);
		if (ret == 0)
			ret = sd_bus_wait(bus, UINT64_MAX);
	}
	return ret < 0 ? command_failed("lost the system bus: %s", strerror(-ret)) : EXIT_SUCCESS;
}

static int watch(int argc, char **argv)
{
	static const struct option options[] = { { "json", no_argument, NULL, 'j' }, { 0 } };
	bool json = false;
	sd_bus *bus;
	int option, status;

	while ((option = getopt_long(argc, argv, "", options, NULL)) == 'j')
		json = true;
	if (option != -1 || optind < argc)
		return command_usage();
	status = client_connect(&bus);
	return status ? status : follow(bus, &json);
}

const struct command watch_command = {
	.name = "watch",
	.arguments = "[--json]",
	.summary = "Print a line for each thing that happens",
	.details = "  --json   an object on each line\n"
		   "\n"
		   "It runs until it is interrupted, through restarts of the cabinet.\n",
	.run = watch,
};
