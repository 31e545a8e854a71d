/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The simulated cabinet, whatever shows it: the daemon's own cabinet and store, on this clock. */
#ifndef GAMEBOARD_SIM_SIMULATOR_H
#define GAMEBOARD_SIM_SIMULATOR_H

#include "config/settings.h"
#include "store/store.h"

struct simulator {
	const struct settings *settings;
	struct cabinet *cabinet;
	struct platform_state platform;
	unsigned int held;
	struct panel panel; /* as of the last sim_tick() */

	sd_event *loop;
	struct store *store; /* NULL where nothing is kept */
	struct health storage;
};

/* Scores go to @directory, unless that is NULL. Returns 0 or a negative errno value. */
int sim_open(struct simulator *sim, const struct settings *settings, const char *directory);
void sim_close(struct simulator *sim);

/* Catch up with the clock. Returns how many milliseconds may pass until the next call. */
int sim_tick(struct simulator *sim);

void sim_button(struct simulator *sim, enum button button, bool down);
void sim_flip(struct simulator *sim, enum switch_id id);
void sim_point(struct simulator *sim, int pixels);

void sim_draw(const struct simulator *sim, struct point margin, struct scene *scene);

/* The key that works each switch. */
extern const char switch_keys[SWITCH_COUNT];

/* The switch that a typed character works, or -1. */
int switch_for_key(int key);

#endif
