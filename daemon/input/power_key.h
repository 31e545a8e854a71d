/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Hands a cabinet's own power key to the system, when it is on a device that we have grabbed, as
 * a Picade's is. logind then decides what it does, and the daemon needs no right to power off.
 */
#ifndef GAMEBOARD_INPUT_POWER_KEY_H
#define GAMEBOARD_INPUT_POWER_KEY_H

#include <libevdev/libevdev.h>
#include <stdbool.h>

struct power_key {
	bool echo_due; /* the press that was handed on comes back to us too */
};

/* Call with each event of the grabbed @device. A press blocks for a few hundredths of a second. */
void power_key_follow(struct power_key *key, const struct libevdev *device,
		      const struct input_event *event);

#endif
