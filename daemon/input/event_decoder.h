/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Turns one controller's events into the mux's presses, moves and coins. Pure. */
#ifndef GAMEBOARD_INPUT_EVENT_DECODER_H
#define GAMEBOARD_INPUT_EVENT_DECODER_H

#include "input/keymap.h"
#include "input/mux.h"

struct binding_state {
	bool down;
	unsigned int button; /* the bit that it pressed, which a change of view does not alter */
	int position; /* of an absolute axis that moves the paddle */
	int64_t debounce_end_us; /* a coin key's press before this time is bounce */
};

/* Set the first two members, zero the rest, and call event_decoder_configure(). */
struct event_decoder {
	struct input_mux *mux;
	const struct libevdev *device;

	enum player player; /* the owner may change it at any time */
	int pointer_percent;
	struct keymap map;
	struct binding_state states[KEYMAP_MAX];
	unsigned int held; /* buttons */
	int pointer_hundredths; /* of a pixel, not yet passed on */
};

/* Lets go of every button. */
void event_decoder_configure(struct event_decoder *decoder, const char *driver,
			     const struct key_settings *settings, int pointer_percent,
			     int64_t now_us);

void event_decoder_feed(struct event_decoder *decoder, const struct input_event *event,
			int64_t time_us);

/* For an event from while no daemon ran. It is too late to play with, but a coin still counts. */
void event_decoder_feed_late(struct event_decoder *decoder, const struct input_event *event,
			     int64_t time_us);

/* The side that an axis leans to, -1, 0 or 1, given the one that it leant to @before. */
int axis_side(const struct input_absinfo *range, int value, int before);

#endif
