/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Input devices: finding them without opening them, and reading one on the loop. */
#ifndef GAMEBOARD_BOARD_EVDEV_H
#define GAMEBOARD_BOARD_EVDEV_H

#include <libevdev/libevdev.h>
#include <systemd/sd-event.h>

#include "board/sysfs.h"

#define BOARD_INPUT_NAME "GPIO Game Board"
#define SPEAKER_INPUT_NAME "GPIO Game Board Speaker"

struct evdev_node {
	struct path file; /* in /dev */
	struct path folder; /* of the input device, in /sys; never used again by another */
	char name[128];
};

/* Closing an input device takes the kernel milliseconds, so they are judged from sysfs. */
void evdev_visit(void (*visit)(void *context, const struct evdev_node *node), void *context);

/* The one called @name that belongs to the @device folder. */
bool evdev_find(const char *device, const char *name, struct evdev_node *node);

/* Whether it has a code from @first to @last. @kind is "key", "rel" or "abs". */
bool evdev_node_has(const struct evdev_node *node, const char *kind, int first, int last);

/* Set the two callbacks, and zero the rest. */
struct evdev {
	/* After an overflow of the kernel's queue, the events lead to the true state. */
	void (*event)(struct evdev *evdev, const struct input_event *event, int64_t time_us);
	/* The device is unplugged, and has been closed. This may free the structure. */
	void (*gone)(struct evdev *evdev);

	struct libevdev *device; /* NULL while closed */
	sd_event_source *source;
};

/* With @grab, nobody else hears it. Returns 0 or a negative errno value. */
int evdev_open(struct evdev *evdev, sd_event *loop, const struct evdev_node *node, bool grab);
void evdev_close(struct evdev *evdev);

#endif
