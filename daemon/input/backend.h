/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Where the levels of the board's buttons and switches come from. Each reports to struct buttons. */
#ifndef GAMEBOARD_INPUT_BACKEND_H
#define GAMEBOARD_INPUT_BACKEND_H

#include "cabinet/wear.h"
#include "input/learnt.h"

struct buttons;

struct input_backend {
	struct buttons *buttons;
	unsigned int devices; /* whose uevents concern it */

	/*
	 * Open what has come, forget what has gone, apply the settings, and report health.
	 * A filter starts from the times in buttons->learnt, and forgets them if self-tuning is off.
	 */
	void (*probe)(struct input_backend *backend);
	/* Say whether the button is missing and fill in its figures; leave the fault alone. */
	void (*read_wear)(struct input_backend *backend, enum button button,
			  struct button_wear *wear);
	/* The learnt times that are in force. Returns false if the button has no filter that learns. */
	bool (*read_learnt)(struct input_backend *backend, enum button button,
			    struct learnt_times *times);
	void (*free)(struct input_backend *backend);
};

/* Each returns NULL when memory is short. The first serves the module and gpio-keys. */
struct input_backend *driver_backend_new(struct buttons *buttons);
struct input_backend *gpiod_backend_new(struct buttons *buttons);

#endif
