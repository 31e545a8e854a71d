/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The parts of bench-guest. Each prints figures whose keys start with @prefix. */
#ifndef GAMEBOARD_BENCH_MEASURES_H
#define GAMEBOARD_BENCH_MEASURES_H

#include <stdint.h>

#define CARD "/dev/dri/card0"
#define NS_PER_US 1000

/* @edge_file may be NULL. */
void measure_presses(const char *prefix, const char *edge_file);

/* These two want an action game to be running. */
void measure_lamps(const char *prefix, int rounds);
void measure_photons(const char *prefix, int rounds);

/* From starting @command until a dark screen has flipped. The command is then ended. */
void measure_picture(const char *prefix, char **command);

/* Begin the game again, by the reset switch, and launch Arkanoid's ball. */
void restart_game(int rig);

/* Peers and loads, which run until they are killed. */
void run_vblank_loop(void);
void run_bus_flood(void);

#endif
