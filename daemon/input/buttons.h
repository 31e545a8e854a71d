/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The board's own contacts, on their way from the way to the merger: watched, and muted if bad. */
#ifndef GAMEBOARD_INPUT_BUTTONS_H
#define GAMEBOARD_INPUT_BUTTONS_H

#include "input/backend.h"
#include "input/fault_detector.h"
#include "input/mux.h"

/* Set the first four members, zero the rest, and call buttons_start(). */
struct buttons {
	struct input_mux *mux;
	const struct board_listener *listener;
	const struct wiring *wiring;
	struct backend *const *backend; /* the one in use, or NULL */

	sd_event_source *timer;
	struct health of_way; /* what is reported while no button is at fault */
	struct fault_detector detectors[BUTTON_COUNT];
	unsigned int switches;
};

/* Returns 0 or a negative errno value. */
int buttons_start(struct buttons *buttons, sd_event *loop);
void buttons_stop(struct buttons *buttons);

/* For the ways. A contact is first found as it is, which is no press. */
void buttons_found(struct buttons *buttons, int input_line, bool on);
void buttons_changed(struct buttons *buttons, int input_line, bool on, int64_t time_us);
void buttons_lost(struct buttons *buttons);
void buttons_report(struct buttons *buttons, const struct health *of_way);

void buttons_debounce_changed(struct buttons *buttons, enum button button);
void buttons_wear(struct buttons *buttons, enum button button, struct button_wear *wear);

#endif
