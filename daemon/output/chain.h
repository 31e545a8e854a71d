/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A chain of 74HC595 shift registers on libgpiod lines. Several sinks' threads write to it. */
#ifndef GAMEBOARD_OUTPUT_CHAIN_H
#define GAMEBOARD_OUTPUT_CHAIN_H

#include <pthread.h>

#include "board/line.h"
#include "board/wiring.h"

struct chain {
	struct line *lines[CHAIN_WIRES];
	pthread_mutex_t lock; /* guards the members below; the loop may read ready without it */
	bool ready;
	bool active[WIRES_MAX]; /* for each of the wiring's wires */
};

#define CHAIN_CLOSED ((struct chain){ .lock = PTHREAD_MUTEX_INITIALIZER })

/* Request the lines that it lacks. After an error, @culprit is the wire if one is to blame. */
int chain_open(struct chain *chain, const struct wiring *wiring, const struct wire **culprit);
void chain_close(struct chain *chain);

/* @bits has one for each index of @role's wires. Returns 0 or a negative errno value. */
int chain_write(struct chain *chain, const struct wiring *wiring, enum wire_role role,
		uint64_t bits);

#endif
