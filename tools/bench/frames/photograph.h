/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_TOOLS_BENCH_FRAMES_PHOTOGRAPH_H
#define GAMEBOARD_TOOLS_BENCH_FRAMES_PHOTOGRAPH_H

#include "render/theme.h"

/* A theme whose backdrop is a generated picture with grain, so that no part of it is flat. */
const struct theme *photograph_theme(void);

#endif
