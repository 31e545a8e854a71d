/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Which way to take to the board. Pure. */
#ifndef GAMEBOARD_BOARD_BACKEND_SELECT_H
#define GAMEBOARD_BOARD_BACKEND_SELECT_H

#include "board/board.h"
#include "board/wiring.h"

struct circumstances {
	enum board_way configured, in_use;
	enum binding binding;
	bool bound; /* a driver has the board */
	bool module_loaded;
	bool module_expected; /* it could take the board at any moment */
};

struct choice {
	enum board_way way; /* BOARD_AUTO for none, and then: */
	const char *reason, *hint;
};

struct choice choose_way(const struct circumstances *circumstances);

#endif
