/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Health reports for parts of the board whose pin belongs to something else. */
#ifndef GAMEBOARD_BOARD_CONFLICTS_H
#define GAMEBOARD_BOARD_CONFLICTS_H

#include "board/board.h"

/* Report that libgpiod could not get @wire's line. A busy line is probed again later. */
void board_report_wire(struct board *board, const struct health_listener *health,
		       enum component component, const struct wire *wire, int error);

/* Report the parts of @component that the module had to leave out. Returns false if none. */
bool board_report_lost(const struct board *board, const struct health_listener *health,
		       enum component component);

#endif
