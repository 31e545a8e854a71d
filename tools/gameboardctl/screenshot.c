// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <getopt.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client.h"
#include "command.h"

static int save(const char *path, const void *png, size_t size)
{
	FILE *file = fopen(path, "we");
	bool written;

	if (!file)
		return command_failed("%s: %s", path, strerror(errno));
	written = fwrite(png, 1, size, file) == size;
	if (fclose(file) || !written)
		return command_failed("%s: %s", path, strerror(errno));
	return EXIT_SUCCESS;
}

static int screenshot(int argc, char **argv)
{
	static const struct option none[] = { { 0 } };
	sd_bus_message *reply;
	const void *png;
	bool to_stdout;
	size_t size;
	int status, ret;

	if (getopt_long(argc, argv, "", none, NULL) != -1 || argc - optind != 1)
		return command_usage();
	to_stdout = strcmp(argv[optind], "-") == 0;
	if (to_stdout && isatty(STDOUT_FILENO))
		return command_misused("a picture cannot be written to a terminal");
	status = client_call("Screenshot", &reply, "");
	if (status)
		return status;

	ret = sd_bus_message_read_array(reply, 'y', &png, &size);
	if (ret < 0)
		status = client_bad_reply(ret);
	else if (to_stdout)
		fwrite(png, 1, size, stdout);
	else
		status = save(argv[optind], png, size);
	sd_bus_message_unref(reply);
	return status;
}

const struct command screenshot_command = {
	.name = "screenshot",
	.arguments = "FILE",
	.summary = "Save what the screen shows as a PNG",
	.details = "A FILE of - is the standard output.\n",
	.run = screenshot,
};
