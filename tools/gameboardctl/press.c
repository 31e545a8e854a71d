// SPDX-License-Identifier: GPL-2.0-or-later
#include <getopt.h>
#include <stdlib.h>
#include <strings.h>

#include "client.h"
#include "command.h"
#include "core/input.h"
#include "util/lines.h"

#define PRESS_MS 100

static int find_button(const char *name)
{
	static const char *const directions[BUTTON_COUNT] = { "left", "up", "right", "down" };
	int64_t number;

	for (int button = 0; button < BUTTON_COUNT; button++)
		if (strcasecmp(name, button_colour_names[button]) == 0 ||
		    strcasecmp(name, directions[button]) == 0)
			return button;
	return parse_integer(name, 0, BUTTON_COUNT - 1, &number) ? (int)number : -1;
}

static int press(int argc, char **argv)
{
	static const struct option options[] = { { "hold-ms", required_argument, NULL, 'm' },
						 { 0 } };
	int64_t hold_ms = PRESS_MS;
	int option, status = EXIT_SUCCESS;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option != 'm')
			return command_usage();
		if (!parse_integer(optarg, 0, PRESS_MS_MAX, &hold_ms))
			return command_misused("--hold-ms is from 0 to %d", PRESS_MS_MAX);
	}
	if (optind == argc)
		return command_usage();
	for (int i = optind; i < argc; i++)
		if (find_button(argv[i]) < 0)
			return command_misused("there is no button '%s'", argv[i]);
	for (int i = optind; i < argc && !status; i++)
		status = client_call("PressButton", NULL, "uu", find_button(argv[i]),
				     (uint32_t)hold_ms);
	return status;
}

const struct command press_command = {
	.name = "press",
	.arguments = "[--hold-ms N] BUTTON...",
	.summary = "Press buttons, one after another",
	.details = "  --hold-ms N   how long each is held (100)\n"
		   "\n"
		   "A button is 0 to 3; yellow, red, green or blue; or left, up, right or down.\n",
	.run = press,
};
