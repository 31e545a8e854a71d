// SPDX-License-Identifier: GPL-2.0-or-later
#include <getopt.h>
#include <stdlib.h>

#include "config/key_list.h"
#include "devices.h"
#include "tools/gameboardctl/command.h"

static const char *describe_use(const struct event_decoder *decoder)
{
	static const char *const players[] = {
		[PLAYER_SHARED] = "plays",
		[PLAYER_ONE] = "player 1",
		[PLAYER_TWO] = "player 2",
	};

	if (!keymap_wants_device(&decoder->map))
		return "left to the system";
	return decoder->map.two_players ? "both players" : players[decoder->player];
}

static void print_device(const struct event_decoder *decoder)
{
	const struct libevdev *device = decoder->device;

	printf("%s\n  %s, %s; id %04x:%04x, port %s\n", libevdev_get_name(device),
	       device_kind_names[decoder->map.kind], describe_use(decoder),
	       libevdev_get_id_vendor(device), libevdev_get_id_product(device),
	       libevdev_get_phys(device) ?: "none");
	bindings_write(decoder->map.bindings, decoder->map.count, "    ", stdout);
}

static int run(int argc, char **argv)
{
	static const struct option options[] = { { "config", required_argument, NULL, 'c' }, {} };
	struct devices devices = {};
	const char *config = NULL;
	int option, status;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option != 'c')
			return command_usage();
		config = optarg;
	}
	if (optind < argc)
		return command_usage();
	status = devices_open(&devices, config);
	for (guint i = 0; !status && i < devices.list->len; i++)
		print_device(&((struct device *)devices.list->pdata[i])->decoder);
	if (!status && !devices.list->len)
		puts("No input device is plugged in.");
	devices_close(&devices);
	return status;
}

const struct command keys_command = {
	.name = "keys",
	.arguments = "[--config FILE]",
	.summary = "List the controllers, and what their keys stand for",
	.details = "  --config FILE   other settings than the cabinet's\n",
	.run = run,
};
