// SPDX-License-Identifier: GPL-2.0-or-later
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client.h"
#include "command.h"

static int screenshot(int argc, char **argv)
{
	static const struct option none[] = { { 0 } };
	sd_bus_message *reply;
	const void *png;
	size_t size;
	int status, ret;

	if (getopt_long(argc, argv, "", none, NULL) != -1 || argc - optind != 1)
		return command_usage();
	if (strcmp(argv[optind], "-") == 0 && isatty(STDOUT_FILENO))
		return command_misused("a picture cannot be written to a terminal");
	status = client_call("Screenshot", &reply, "");
	if (status)
		return status;

	ret = sd_bus_message_read_array(reply, 'y', &png, &size);
	if (ret < 0)
		status = client_bad_reply(ret);
	else
		status = blob_save(argv[optind], &(struct blob){ (char *)png, size });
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
