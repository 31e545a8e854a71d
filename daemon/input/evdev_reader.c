// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/evdev_reader.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <unistd.h>

#include "loop/clock.h"
#include "util/util.h"

int64_t evdev_time_us(const struct input_event *event)
{
	return event->input_event_sec * US_PER_S + event->input_event_usec;
}

static void pass_on(struct evdev_reader *reader, const struct input_event *event)
{
	int64_t time_us = evdev_time_us(event);
	int64_t now_us = clock_now_us();

	reader->event(reader, event, min(time_us, now_us));
}

static void resynchronise(struct evdev_reader *reader)
{
	struct input_event event;

	while (libevdev_next_event(reader->device, LIBEVDEV_READ_FLAG_SYNC, &event) ==
	       LIBEVDEV_READ_STATUS_SYNC)
		pass_on(reader, &event);
	pass_on(reader, &(struct input_event){ .type = EV_SYN, .code = SYN_DROPPED });
}

static int on_readable(sd_event_source *source, int fd, uint32_t events, void *data)
{
	struct evdev_reader *reader = data;
	struct input_event event;
	int ret;

	while ((ret = libevdev_next_event(reader->device, LIBEVDEV_READ_FLAG_NORMAL, &event)) >=
	       0) {
		if (ret == LIBEVDEV_READ_STATUS_SYNC)
			resynchronise(reader);
		else
			pass_on(reader, &event);
	}
	if (ret != -EAGAIN) {
		evdev_reader_close(reader);
		reader->gone(reader);
	}
	return 0;
}

static int attach(struct evdev_reader *reader, sd_event *loop, int fd)
{
	struct input_event early;
	int ret;

	/*
	 * gpio-keys reports its keys as it is opened. Changing the clock with events queued counts
	 * as an overflow, which would show only at the first press, and swallow it.
	 */
	while (read(fd, &early, sizeof(early)) > 0)
		;
	ret = libevdev_new_from_fd(fd, &reader->device);
	if (ret >= 0)
		ret = libevdev_set_clock_id(reader->device, CLOCK_MONOTONIC);
	if (ret >= 0)
		ret = sd_event_add_io(loop, &reader->source, fd, EPOLLIN, on_readable, reader);
	return ret;
}

int evdev_reader_adopt(struct evdev_reader *reader, sd_event *loop, int fd)
{
	int ret = fcntl(fd, F_SETFL, O_NONBLOCK) < 0 ? -errno : attach(reader, loop, fd);

	if (ret < 0) {
		evdev_reader_close(reader);
		close(fd);
		return ret;
	}
	sd_event_source_set_io_fd_own(reader->source, true);
	sd_event_source_set_priority(reader->source, SD_EVENT_PRIORITY_IMPORTANT);
	return 0;
}

int evdev_reader_open(struct evdev_reader *reader, sd_event *loop, const char *file)
{
	int fd = open(file, O_RDWR | O_CLOEXEC);

	return fd < 0 ? -errno : evdev_reader_adopt(reader, loop, fd);
}

void evdev_reader_close(struct evdev_reader *reader)
{
	reader->source = sd_event_source_disable_unref(reader->source);
	libevdev_free(reader->device);
	reader->device = NULL;
}
