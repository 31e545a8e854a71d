/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The board's coin acceptor: passes its running count to the mux, and reports its health. */
#ifndef GAMEBOARD_INPUT_COIN_ACCEPTOR_H
#define GAMEBOARD_INPUT_COIN_ACCEPTOR_H

#include "board/board.h"
#include "cabinet/credits.h"
#include "input/coin_line.h"
#include "input/evdev_reader.h"
#include "input/mux.h"

struct coin_acceptor {
	struct board *board;
	struct input_mux *mux;
	bool has_coin_key; /* on any controller; the owner keeps it up to date */

	struct evdev_reader reader; /* of the module, whose events say when to read its count */
	struct coin_line line; /* without the module */
	struct pulse_count count;
	sd_event_source *jam_timer;
};

/* Returns 0 or a negative errno value; stop it either way. */
int coin_acceptor_start(struct coin_acceptor *acceptor, struct board *board, struct input_mux *mux);
void coin_acceptor_stop(struct coin_acceptor *acceptor);

void coin_acceptor_probe(struct coin_acceptor *acceptor);
void coin_acceptor_release(struct coin_acceptor *acceptor);

#endif
