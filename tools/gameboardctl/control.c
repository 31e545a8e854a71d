// SPDX-License-Identifier: GPL-2.0-or-later
/* The commands that are one call to the cabinet. */
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "client.h"
#include "command.h"

static int print_property(const char *key)
{
	json_object *properties;
	int status = client_properties(&properties);

	if (status)
		return status;
	puts(json_text_of(properties, key));
	json_object_put(properties);
	return EXIT_SUCCESS;
}

/* For each command that the bridge has too. argv[0] is "gameboardctl NAME". */
static int run_request(int argc, char **argv)
{
	static const struct option options[] = { { "seconds", required_argument, NULL, 's' },
						 { 0 } };
	struct error err;
	const struct request_type *type = request_find(strchr(argv[0], ' ') + 1, &err);
	const char *seconds = NULL;
	struct request request;
	int option;

	while ((option = getopt_long(argc, argv, "", options, NULL)) == 's')
		seconds = optarg;
	if (option != -1)
		return command_usage();
	if (request_parse(type, seconds, argc - optind, argv + optind, &request, &err) < 0)
		return command_misused("%s", err.text);
	return request.is_query ? print_property(type->field) : client_request(&request);
}

const struct command start_command = {
	.name = "start",
	.arguments = "GAME [MODE]",
	.summary = "Start a game at once",
	.details = "A game in progress ends, and a sleeping cabinet wakes for this one. Without\n"
		   "MODE, it is the first that the settings offer.\n",
	.run = run_request,
};

const struct command attract_command = {
	.name = "attract",
	.arguments = "",
	.summary = "End any game, and wait for a visitor",
	.run = run_request,
};

const struct command sleep_command = {
	.name = "sleep",
	.arguments = "",
	.summary = "Go dark and silent, with the screen off",
	.details = "It lasts until 'wake' or the next opening time, across restarts too.\n",
	.run = run_request,
};

const struct command wake_command = {
	.name = "wake",
	.arguments = "",
	.summary = "Wake up, even outside opening hours",
	.details = "It lasts until 'sleep' or the next closing time, across restarts too.\n",
	.run = run_request,
};

const struct command volume_command = {
	.name = "volume",
	.arguments = "[0-100]",
	.summary = "Print or set the volume",
	.details = "It outlasts a restart, until the volume in the settings is changed.\n",
	.run = run_request,
};

const struct command message_command = {
	.name = "message",
	.arguments = "[--seconds N] TEXT...",
	.summary = "Show a message on the screen and the LCD",
	.details = "  --seconds N   for how long (10); 0 keeps it, across restarts too\n"
		   "\n"
		   "An empty TEXT takes the message away.\n",
	.run = run_request,
};

const struct command language_command = {
	.name = "language",
	.arguments = "[CODE]",
	.summary = "Print or set the language",
	.details = "CODE is one of the languages that the settings offer.\n",
	.run = run_request,
};

const struct command out_of_order_command = {
	.name = "out-of-order",
	.arguments = "[TEXT...]",
	.summary = "Lock play, and say so on the screen",
	.details = "Without TEXT, it shows the usual words. It lasts until 'in-service'.\n",
	.run = run_request,
};

const struct command in_service_command = {
	.name = "in-service",
	.arguments = "",
	.summary = "Let visitors play again after 'out-of-order'",
	.run = run_request,
};

static int acknowledge(int argc, char **argv)
{
	static const struct option none[] = { { 0 } };

	if (getopt_long(argc, argv, "", none, NULL) != -1 || optind < argc)
		return command_usage();
	return client_call("AcknowledgeLoss", NULL, "");
}

const struct command acknowledge_command = {
	.name = "acknowledge",
	.arguments = "",
	.summary = "Accept that lost data will not be restored",
	.details = "It ends that fault of the storage, so that 'backup' works again.\n",
	.run = acknowledge,
};
