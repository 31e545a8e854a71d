/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What a frame costs, beside the peers. docs/performance.md has the method. */
#ifndef GAMEBOARD_TOOLS_BENCH_FRAMES_FRAME_FIGURES_H
#define GAMEBOARD_TOOLS_BENCH_FRAMES_FRAME_FIGURES_H

#include "tools/bench/frames/race.h"

/* A program's main(). It prints the figures of the parts that the arguments name, or of all. */
int frame_figures(const struct method *method, int argc, char **argv);

#endif
