/* SPDX-License-Identifier: GPL-2.0-or-later */
/* SDL2's surfaces, with run-length encoded sprites. */
#ifndef GAMEBOARD_TOOLS_BENCH_HOST_SDL_PEER_H
#define GAMEBOARD_TOOLS_BENCH_HOST_SDL_PEER_H

#include "tools/bench/frames/painter.h"

extern const struct painter_kind sdl_painter;

#endif
