/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The debounce times that the buttons have learnt, and the text that keeps them across restarts:
 *
 *   gameboard-debounce 1
 *   blue 0 17500            a colour, its press time and its release time, in microseconds
 */
#ifndef GAMEBOARD_INPUT_LEARNT_H
#define GAMEBOARD_INPUT_LEARNT_H

#include <stdbool.h>

#include "core/input.h"

/* Each is 0 while nothing has been learnt. */
struct learnt_times {
	int press_us, release_us;
};

/* May be zeroed, and then nothing is kept. */
struct learnt_storage {
	const char *text; /* the last that save() was given, or NULL; read only at the start */
	void (*save)(void *context, const char *text); /* NULL text: there is nothing to keep */
	void *context;
};

struct learnt {
	struct learnt_storage storage;
	struct learnt_times times[BUTTON_COUNT];
	bool unsaved;
};

/* What cannot be understood is left out, as a button learns it again within a few presses. */
void learnt_load(struct learnt *learnt, const struct learnt_storage *storage);

void learnt_set(struct learnt *learnt, enum button button, struct learnt_times times);

/* Does nothing unless a time has changed. */
void learnt_save(struct learnt *learnt);

#endif
