/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The parts of bench-guest. Each prints figures whose keys start with @prefix. */
#ifndef GAMEBOARD_BENCH_MEASURES_H
#define GAMEBOARD_BENCH_MEASURES_H

#include <stdint.h>

#define CARD "/dev/dri/card0"

/* @edge_file may be NULL. */
void measure_presses(const char *prefix, const char *edge_file);

/* It starts the mode afresh for each round, which must be one whose lamps echo the buttons. */
void measure_lamps(const char *prefix, int rounds, const char *game, const char *mode);

/* Arkanoid's classic mode must be running. */
void measure_photons(const char *prefix, int rounds);

/* The cabinet must be in its menu, with no music. @pause_ms of silence come before each press. */
void measure_sound(const char *prefix, int presses, int pause_ms);

/* Ends the program unless the card is playing something now. */
void expect_sound(void);

/* From starting @command until a dark screen has flipped. The command is then ended. */
void measure_picture(const char *prefix, char **command);

/* Peers and loads, which run until they are killed. */
void run_vblank_loop(void);
void run_bus_flood(void);

#endif
