// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "client.h"
#include "command.h"
#include "table.h"
#include "terminal.h"

static void print_for_people(json_object *fields)
{
	json_object_object_foreach(fields, key, value) {
		/* The health is too long for a line, and the status and the faults say the same. */
		if (strcmp(key, "health") == 0)
			continue;
		printf(" %s=", key);
		print_text(json_format(value), stdout);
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
		bus_json_stamp_event(fields, name);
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
	const char *name;
	json_object *fields = bus_json_event(message, &name);

	if (fields)
		print_event(*json, name, fields);
	return 0;
}

static int follow(sd_bus *bus, bool *json)
{
	int ret = sd_bus_add_match(bus, NULL, MATCH_CABINET, on_signal, json);

	if (ret >= 0)
		ret = sd_bus_add_match(bus, NULL, MATCH_OWNER, on_signal, json);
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
