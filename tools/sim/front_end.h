/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What shows the simulator. Each runs until it is quit; a failure fills @err. */
#ifndef GAMEBOARD_SIM_FRONT_END_H
#define GAMEBOARD_SIM_FRONT_END_H

#include <signal.h>

#include "simulator.h"

struct settings;

/* Set by SIGINT, SIGTERM and SIGHUP. */
extern volatile sig_atomic_t interrupted;

/* Whether a window would be seen by anybody. */
bool window_is_possible(void);
int window_run(struct simulator *sim, struct error *err);

int terminal_run(struct simulator *sim, struct error *err);

/* The automatic player plays a game, as fast as it can, and saves a picture of it. */
int demo_run(const struct settings *settings, const char *png, struct error *err);

#endif
