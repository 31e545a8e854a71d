/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Reads an input device on the loop. */
#ifndef GAMEBOARD_INPUT_EVDEV_READER_H
#define GAMEBOARD_INPUT_EVDEV_READER_H

#include <libevdev/libevdev.h>
#include <systemd/sd-event.h>

/* Set the two callbacks, and zero the rest. */
struct evdev_reader {
	/* After an overflow of the kernel's queue, events give the true state, and SYN_DROPPED follows. */
	void (*event)(struct evdev_reader *reader, const struct input_event *event,
		      int64_t time_us);
	/* The device is unplugged, and has been closed. This may free the structure. */
	void (*gone)(struct evdev_reader *reader);

	struct libevdev *device; /* NULL while closed */
	sd_event_source *source;
};

/* These drop the events that are queued already. They return 0 or a negative errno value. */
int evdev_reader_open(struct evdev_reader *reader, sd_event *loop, const char *file);
/* Takes @fd over, even if it fails. */
int evdev_reader_adopt(struct evdev_reader *reader, sd_event *loop, int fd);

void evdev_reader_close(struct evdev_reader *reader);

int64_t evdev_time_us(const struct input_event *event);

#endif
