// SPDX-License-Identifier: GPL-2.0-or-later
#include "devices.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>

#include "config/load.h"
#include "input/input_device.h"
#include "input/players.h"
#include "tools/gameboardctl/command.h"

static void on_event(struct evdev_reader *reader, const struct input_event *event, int64_t time_us)
{
	struct device *device = container_of(reader, struct device, reader);

	if (device->all->event)
		device->all->event(device, event);
}

static void on_gone(struct evdev_reader *reader)
{
	command_warn("a device was unplugged");
}

static void free_device(void *data)
{
	struct device *device = data;

	evdev_reader_close(&device->reader);
	g_free(device);
}

static int open_device(struct devices *devices, const char *folder, const struct key_settings *keys)
{
	struct evdev_node node;
	struct device *device;
	int ret;

	if (!evdev_describe(folder, &node) || input_device_is_board(&node))
		return EXIT_SUCCESS;
	device = g_new(struct device, 1);
	*device = (struct device){ devices, { on_event, on_gone } };
	g_ptr_array_add(devices->list, device);
	ret = evdev_reader_open(&device->reader, devices->loop, node.file.text);
	if (ret < 0)
		return command_failed("%s: %s%s", node.file.text, strerror(-ret),
				      ret == -EACCES ? "; run it with sudo" : "");
	device->decoder.device = device->reader.device;
	keymap_build(&device->decoder.map, device->reader.device,
		     input_device_driver(basename(node.folder.text)).text, keys);
	return EXIT_SUCCESS;
}

/* Oldest device first. The kernel reuses the numbers of eventN, but not those of inputN. */
static int by_age(const void *a, const void *b)
{
	struct evdev_node first, second;

	evdev_describe(*(char *const *)a, &first);
	evdev_describe(*(char *const *)b, &second);
	return strverscmp(basename(first.folder.text), basename(second.folder.text));
}

static void assign_players(struct devices *devices, const struct key_settings *keys)
{
	g_autoptr(GPtrArray) decoders = g_ptr_array_new();

	for (guint i = 0; i < devices->list->len; i++) {
		struct device *device = devices->list->pdata[i];

		if (keymap_wants_device(&device->decoder.map))
			g_ptr_array_add(decoders, &device->decoder);
	}
	players_assign((struct event_decoder **)decoders->pdata, decoders->len, keys->player2);
}

static int open_all(struct devices *devices, const struct key_settings *keys)
{
	int status = EXIT_SUCCESS;
	glob_t all = {};

	if (glob(EVDEV_FOLDERS, 0, NULL, &all) == 0)
		qsort((void *)all.gl_pathv, all.gl_pathc, sizeof(*all.gl_pathv), by_age);
	for (size_t i = 0; i < all.gl_pathc && !status; i++)
		status = open_device(devices, all.gl_pathv[i], keys);
	globfree(&all);
	if (!status)
		assign_players(devices, keys);
	return status;
}

int devices_open(struct devices *devices, const char *config)
{
	struct settings_load load = { .path = config };
	struct settings *settings = settings_load(&load);
	int status, ret = sd_event_new(&devices->loop);

	devices->list = g_ptr_array_new_with_free_func(free_device);
	if (!settings || load.bad_lines)
		status = command_failed("%s", load.first_mistake.text);
	else if (ret < 0)
		status = command_failed("%s", strerror(-ret));
	else
		status = open_all(devices, &settings->keys);
	settings_free(settings);
	return status;
}

void devices_close(struct devices *devices)
{
	g_ptr_array_unref(devices->list);
	sd_event_unref(devices->loop);
}
