// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/evdev.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-device.h>
#include <unistd.h>

#include "loop/clock.h"

static bool describe(sd_device *device, struct evdev_node *node)
{
	const char *file, *folder;
	sd_device *parent;

	if (sd_device_get_devname(device, &file) < 0 || sd_device_get_parent(device, &parent) < 0 ||
	    sd_device_get_syspath(parent, &folder) < 0)
		return false;
	node->file = path_of("%s", file);
	node->folder = path_of("%s", folder);
	sysfs_text(folder, "name", node->name, sizeof(node->name));
	return true;
}

void evdev_visit(void (*visit)(void *context, const struct evdev_node *node), void *context)
{
	sd_device_enumerator *devices = NULL;
	struct evdev_node node;

	if (sd_device_enumerator_new(&devices) >= 0 &&
	    sd_device_enumerator_allow_uninitialized(devices) >= 0 &&
	    sd_device_enumerator_add_match_subsystem(devices, "input", true) >= 0 &&
	    sd_device_enumerator_add_match_sysname(devices, "event*") >= 0)
		for (sd_device *device = sd_device_enumerator_get_device_first(devices); device;
		     device = sd_device_enumerator_get_device_next(devices))
			if (describe(device, &node))
				visit(context, &node);
	sd_device_enumerator_unref(devices);
}

struct search {
	struct path parent;
	const char *name;
	struct evdev_node *node;
	bool found;
};

static void match(void *context, const struct evdev_node *node)
{
	struct search *search = context;

	if (search->found || strcmp(node->name, search->name) != 0 ||
	    strstr(node->folder.text, search->parent.text) != node->folder.text)
		return;
	*search->node = *node;
	search->found = true;
}

bool evdev_find(const char *device, const char *name, struct evdev_node *node)
{
	struct search search = { .parent = path_of("%s/", device), .name = name, .node = node };

	evdev_visit(match, &search);
	return search.found;
}

/* The kernel writes a bitmap as longs of the reader's size, the highest first. */
bool evdev_node_has(const struct evdev_node *node, const char *kind, int first, int last)
{
	char text[512];

	sysfs_text(node->folder.text, path_of("capabilities/%s", kind).text, text, sizeof(text));
	for (int base = 0; *text; base += LONG_BIT) {
		char *word = strrchr(text, ' ') ?: text;
		unsigned long bits = strtoul(word, NULL, 16);

		for (int code = max(first, base); code <= min(last, base + LONG_BIT - 1); code++)
			if (bits >> (code - base) & 1)
				return true;
		*word = '\0';
	}
	return false;
}

static void pass_on(struct evdev *evdev, const struct input_event *event)
{
	int64_t time_us = event->input_event_sec * US_PER_S + event->input_event_usec;
	int64_t now_us = clock_now_us();

	evdev->event(evdev, event, min(time_us, now_us));
}

static void resynchronise(struct evdev *evdev)
{
	struct input_event event;

	while (libevdev_next_event(evdev->device, LIBEVDEV_READ_FLAG_SYNC, &event) ==
	       LIBEVDEV_READ_STATUS_SYNC)
		pass_on(evdev, &event);
}

static int on_readable(sd_event_source *source, int fd, uint32_t events, void *data)
{
	struct evdev *evdev = data;
	struct input_event event;
	int ret;

	while ((ret = libevdev_next_event(evdev->device, LIBEVDEV_READ_FLAG_NORMAL, &event)) >= 0) {
		if (ret == LIBEVDEV_READ_STATUS_SYNC)
			resynchronise(evdev);
		else
			pass_on(evdev, &event);
	}
	if (ret != -EAGAIN) {
		evdev_close(evdev);
		evdev->gone(evdev);
	}
	return 0;
}

static int attach(struct evdev *evdev, sd_event *loop, int fd, bool grab)
{
	struct input_event early;
	int ret;

	/*
	 * gpio-keys reports its keys as it is opened. A change of clock would make an overflow of
	 * that, which stays hidden until the first press, and swallows it.
	 */
	while (read(fd, &early, sizeof(early)) > 0)
		;
	ret = libevdev_new_from_fd(fd, &evdev->device);
	if (ret >= 0)
		ret = libevdev_set_clock_id(evdev->device, CLOCK_MONOTONIC);
	if (ret >= 0 && grab)
		ret = libevdev_grab(evdev->device, LIBEVDEV_GRAB);
	if (ret >= 0)
		ret = sd_event_add_io(loop, &evdev->source, fd, EPOLLIN, on_readable, evdev);
	return ret;
}

int evdev_open(struct evdev *evdev, sd_event *loop, const struct evdev_node *node, bool grab)
{
	int fd = open(node->file.text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	int ret;

	if (fd < 0)
		return -errno;
	ret = attach(evdev, loop, fd, grab);
	if (ret < 0) {
		evdev_close(evdev);
		close(fd);
		return ret;
	}
	sd_event_source_set_io_fd_own(evdev->source, true);
	sd_event_source_set_priority(evdev->source, SD_EVENT_PRIORITY_IMPORTANT);
	return 0;
}

void evdev_close(struct evdev *evdev)
{
	evdev->source = sd_event_source_disable_unref(evdev->source);
	libevdev_free(evdev->device);
	evdev->device = NULL;
}
