/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The simulated cabinet, whatever shows it: the daemon's own cabinet and store, on this clock. */
#ifndef GAMEBOARD_SIM_SIMULATOR_H
#define GAMEBOARD_SIM_SIMULATOR_H

#include "config/settings.h"
#include "store/store.h"

struct machine {
	const struct settings *settings;
	struct cabinet *cabinet;
	struct cabinet_facts facts;
	unsigned int held;
	struct panel panel; /* as of the last machine_tick() */

	sd_event *loop;
	struct store *store; /* NULL where nothing is kept */
	struct health storage;
};

/* Scores go to @directory, unless that is NULL. Returns 0 or a negative errno value. */
int machine_open(struct machine *machine, const struct settings *settings, const char *directory);
void machine_close(struct machine *machine);

/* Catch up with the clock. Returns how many milliseconds may pass until the next call. */
int machine_tick(struct machine *machine);

void machine_button(struct machine *machine, enum button button, bool down);
void machine_flip(struct machine *machine, enum switch_id id);
void machine_point(struct machine *machine, int pixels);

void machine_draw(const struct machine *machine, struct point room, struct scene *scene);

/* The key that works each switch. */
extern const char switch_keys[SWITCH_COUNT];

/* The switch that a typed character works, or -1. */
int switch_for_key(int key);

#endif
