/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Decides which controller is which player's in a duel. Pure. */
#ifndef GAMEBOARD_INPUT_PLAYERS_H
#define GAMEBOARD_INPUT_PLAYERS_H

#include <stddef.h>

#include "input/event_decoder.h"

/*
 * Set the player of each of @decoders. Player 2 has the devices that match @player2. If none does,
 * sticks take turns in the order of their ports, and then of @decoders, so a restart changes nothing.
 */
void players_assign(struct event_decoder *const *decoders, size_t count, const char *player2);

#endif
