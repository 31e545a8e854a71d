/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The board as a scene, on a strip that is five times as wide as it is high. */
#ifndef GAMEBOARD_SIM_DRAWN_BOARD_H
#define GAMEBOARD_SIM_DRAWN_BOARD_H

#include "simulator.h"

#define BOARD_ASPECT 5

void drawn_board_draw(const struct simulator *sim, struct point margin, struct scene *scene);

/* What lies at a point of that scene, or -1. */
int drawn_board_button_at(struct point point);
int drawn_board_switch_at(struct point point);
bool drawn_board_coin_at(struct point point);

#endif
