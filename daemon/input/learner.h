/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Finds the key or the side of an axis that somebody has just worked, to learn a map. Pure. */
#ifndef GAMEBOARD_INPUT_LEARNER_H
#define GAMEBOARD_INPUT_LEARNER_H

#include <libevdev/libevdev.h>

#include "input/key_settings.h"

/* One for each device. Zero it, and call learner_start(). */
struct learner {
	const struct libevdev *device;
	/* A trigger rests at one end of its travel, and going back there is no press. */
	int resting[ABS_CNT], leaning[ABS_CNT];
};

void learner_start(struct learner *learner, const struct libevdev *device);

/* Whether @event is a press, which then fills in the type, code and side of @binding. */
bool learner_feed(struct learner *learner, const struct input_event *event,
		  struct key_binding *binding);

#endif
