/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Which way to take to the board. Pure. */
#ifndef GAMEBOARD_BOARD_BACKEND_SELECT_H
#define GAMEBOARD_BOARD_BACKEND_SELECT_H

#include "board/board.h"
#include "board/wiring.h"

struct probe_state {
	enum board_backend configured, in_use;
	enum binding binding;
	bool bound; /* a driver has the board */
	bool module_loaded;
	bool module_expected; /* it could take the board at any moment */
};

struct backend_selection {
	enum board_backend backend; /* BOARD_AUTO for none, and then: */
	const char *reason, *hint;
};

struct backend_selection backend_select(const struct probe_state *state);

#endif
