/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The board's buttons and switches: passed from a back end to the mux, unless they are faulty. */
#ifndef GAMEBOARD_INPUT_BUTTONS_H
#define GAMEBOARD_INPUT_BUTTONS_H

#include "board/board.h"
#include "input/backend.h"
#include "input/fault_detector.h"
#include "input/mux.h"

struct buttons {
	struct board *board;
	struct input_mux *mux;
	struct input_backend *backend; /* NULL while the board has none */
	struct health_listener health; /* for the back end; the buttons' faults are added to it */

	sd_event_source *timer;
	struct health backend_health;
	struct fault_detector detectors[BUTTON_COUNT];
	struct learnt learnt; /* kept also while a button is missing */
	struct learnt_times in_force[BUTTON_COUNT];
	int64_t learnt_check_us[BUTTON_COUNT];
	unsigned int switches, switches_sent; /* a bit for each that is on */
};

/* Returns 0 or a negative errno value; stop it either way. */
int buttons_start(struct buttons *buttons, struct board *board, struct input_mux *mux,
		  const struct learnt_storage *storage);
void buttons_stop(struct buttons *buttons);

void buttons_probe(struct buttons *buttons, unsigned int devices);
void buttons_release(struct buttons *buttons);

void buttons_debounce_changed(struct buttons *buttons, enum button button);
void buttons_wear(struct buttons *buttons, enum button button, struct button_wear *wear);

/* For the back ends. buttons_found() gives a line's first level, which never counts as a press. */
void buttons_found(struct buttons *buttons, int input_line, bool on);
void buttons_changed(struct buttons *buttons, int input_line, bool on, int64_t time_us);
void buttons_lost(struct buttons *buttons);

/* Report health. @found has a bit for each input line that works. */
void buttons_report_buttons(struct buttons *buttons, unsigned int found, const char *through);
void buttons_report_switches(struct buttons *buttons, unsigned int found);

#endif
