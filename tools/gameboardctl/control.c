// SPDX-License-Identifier: GPL-2.0-or-later
/* The commands that are one call to the cabinet. */
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "cabinet/cabinet.h"
#include "client.h"
#include "command.h"
#include "util/lines.h"

#define MESSAGE_SECONDS 10

/* For a command with no options. Returns the number of operands, or -1. */
static int count_operands(int argc, char **argv)
{
	static const struct option none[] = { { 0 } };

	return getopt_long(argc, argv, "", none, NULL) == -1 ? argc - optind : -1;
}

static bool is_utf8(const char *text)
{
	while (*text)
		if (utf8_next(&text) == UTF8_REPLACEMENT)
			return false;
	return true;
}

static int start(int argc, char **argv)
{
	int count = count_operands(argc, argv);
	char *game, *mode;

	if (count < 1 || count > 2)
		return command_usage();
	mode = argv[optind];
	game = strsep(&mode, ":");
	if (count == 2 && mode)
		return command_misused("the mode is given twice");
	mode = count == 2 ? argv[optind + 1] : mode;
	if (!is_utf8(game) || (mode && !is_utf8(mode)))
		return command_misused("the name is not UTF-8");
	return client_call("StartGame", NULL, "ss", game, mode ? mode : "");
}

const struct command start_command = {
	.name = "start",
	.arguments = "GAME [MODE]",
	.summary = "Start a game at once",
	.details = "A game in progress ends, and a sleeping cabinet wakes for this one. Without\n"
		   "MODE, it is the first that the settings offer.\n",
	.run = start,
};

static int call_without_arguments(const char *method, int argc, char **argv)
{
	return count_operands(argc, argv) == 0 ? client_call(method, NULL, "") : command_usage();
}

static int attract(int argc, char **argv)
{
	return call_without_arguments("Attract", argc, argv);
}

const struct command attract_command = {
	.name = "attract",
	.arguments = "",
	.summary = "End any game, and wait for a visitor",
	.run = attract,
};

static int go_to_sleep(int argc, char **argv)
{
	return call_without_arguments("Sleep", argc, argv);
}

const struct command sleep_command = {
	.name = "sleep",
	.arguments = "",
	.summary = "Go dark and silent, with the screen off",
	.details = "It lasts until 'wake' or the next opening time, across restarts too.\n",
	.run = go_to_sleep,
};

static int wake(int argc, char **argv)
{
	return call_without_arguments("Wake", argc, argv);
}

const struct command wake_command = {
	.name = "wake",
	.arguments = "",
	.summary = "Wake up, even outside opening hours",
	.details = "It lasts until 'sleep' or the next closing time, across restarts too.\n",
	.run = wake,
};

static int acknowledge(int argc, char **argv)
{
	return call_without_arguments("AcknowledgeLoss", argc, argv);
}

const struct command acknowledge_command = {
	.name = "acknowledge",
	.arguments = "",
	.summary = "Accept that lost data will not be restored",
	.details = "It ends that fault of the storage, so that 'backup' works again.\n",
	.run = acknowledge,
};

static int print_volume(void)
{
	json_object *properties;
	int status = client_properties(&properties);

	if (status)
		return status;
	printf("%d\n", json_object_get_int(json_object_object_get(properties, "volume")));
	json_object_put(properties);
	return EXIT_SUCCESS;
}

static int volume(int argc, char **argv)
{
	int count = count_operands(argc, argv);
	int64_t level;

	if (count == 0)
		return print_volume();
	if (count != 1)
		return command_usage();
	if (!parse_integer(argv[optind], 0, VOLUME_MAX, &level))
		return command_misused("the volume is a whole number from 0 to %d", VOLUME_MAX);
	return client_call("SetVolume", NULL, "u", (uint32_t)level);
}

const struct command volume_command = {
	.name = "volume",
	.arguments = "[0-100]",
	.summary = "Print or set the volume",
	.details = "It outlasts a restart, until the volume in the settings is changed.\n",
	.run = volume,
};

static int message(int argc, char **argv)
{
	static const struct option options[] = { { "seconds", required_argument, NULL, 's' },
						 { 0 } };
	char text[MESSAGE_BYTES_MAX + 1] = "";
	int64_t seconds = MESSAGE_SECONDS;
	size_t length = 0;
	int option;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option != 's')
			return command_usage();
		if (!parse_integer(optarg, 0, MESSAGE_SECONDS_MAX, &seconds))
			return command_misused("--seconds is from 0 to %d", MESSAGE_SECONDS_MAX);
	}
	if (optind == argc)
		return command_usage();
	for (int i = optind; i < argc; i++) {
		length += snprintf(text + length, sizeof(text) - length, "%s%s",
				   i > optind ? " " : "", argv[i]);
		if (length >= sizeof(text))
			return command_misused("a message has at most %d bytes", MESSAGE_BYTES_MAX);
	}
	if (!is_utf8(text))
		return command_misused("the message is not UTF-8");
	return client_call("ShowMessage", NULL, "su", text, (uint32_t)seconds);
}

const struct command message_command = {
	.name = "message",
	.arguments = "[--seconds N] TEXT...",
	.summary = "Show a message on the screen and the LCD",
	.details = "  --seconds N   for how long (10); 0 keeps it, across restarts too\n"
		   "\n"
		   "An empty TEXT takes the message away.\n",
	.run = message,
};
