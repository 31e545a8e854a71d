/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The slowest of a run of frames, painted back to back. */
#ifndef GAMEBOARD_TOOLS_BENCH_FRAMES_SLOWEST_H
#define GAMEBOARD_TOOLS_BENCH_FRAMES_SLOWEST_H

#include "tools/bench/frames/race.h"

struct slowest {
	double cold_us; /* ours, when it has to make each sprite and text */
	double ours_us; /* when it has shown these frames once before */
	double pixman_us; /* the better of the two, with ready bitmaps */
};

/* After the game's first picture. */
struct slowest slowest_in_play(const struct race *race);

/* Attract, and then a visitor who wanders through the menus and into a game. */
struct slowest slowest_in_visit(const struct race *race);

#endif
