// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/learner.h"

#include "input/event_decoder.h"

/* Sticks and hats rest in the middle, but read 0 until the device sends its first report. */
static bool is_stick(unsigned int code)
{
	return code <= ABS_Y || (code >= ABS_HAT0X && code <= ABS_HAT3Y);
}

void learner_start(struct learner *learner, const struct libevdev *device)
{
	learner->device = device;
	for (unsigned int code = 0; code < ABS_CNT; code++) {
		const struct input_absinfo *range = libevdev_get_abs_info(device, code);

		if (range && !is_stick(code))
			learner->resting[code] = axis_side(range, range->value, 0);
	}
}

bool learner_feed(struct learner *learner, const struct input_event *event,
		  struct key_binding *binding)
{
	int side = 0;

	if (event->type == EV_ABS && event->code < ABS_MT_SLOT) {
		int before = learner->leaning[event->code];

		side = axis_side(libevdev_get_abs_info(learner->device, event->code), event->value,
				 before);
		learner->leaning[event->code] = side;
		if (!side || side == before || side == learner->resting[event->code])
			return false;
	} else if (event->type != EV_KEY || event->value != 1) {
		return false;
	}
	binding->type = event->type;
	binding->code = event->code;
	binding->side = side;
	return true;
}
