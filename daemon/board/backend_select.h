/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Which back end drives the board. Pure. */
#ifndef GAMEBOARD_BOARD_BACKEND_SELECT_H
#define GAMEBOARD_BOARD_BACKEND_SELECT_H

#include "board/board.h"
#include "board/wiring.h"

struct probe_state {
	enum board_backend configured, in_use;
	enum binding binding;
	bool bound; /* a driver has the board */
	bool module_loaded;
	bool module_expected; /* the module could bind at any moment */
};

struct backend_selection {
	enum board_backend backend; /* BOARD_AUTO if none can be used yet */
	const char *reason, *hint; /* for BOARD_AUTO: why, and what to do about it */
};

struct backend_selection backend_select(const struct probe_state *state);

#endif
