/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Works out which of an acceptor's pulses have not been booked yet. Pure.
 *
 * The module counts on while no daemon runs, and the store keeps the count up to the last pulse
 * that was booked. Pulses from before the start are booked only once that stored count is known.
 * Later ones are booked at once, so coins still work with a broken disk.
 */
#ifndef GAMEBOARD_INPUT_COIN_LEDGER_H
#define GAMEBOARD_INPUT_COIN_LEDGER_H

#include "cabinet/credits.h"

/* Starts out zeroed. */
struct coin_ledger {
	struct pulse_count seen; /* the acceptor's latest */
	int64_t found; /* its count when its id was first seen */
	int64_t booked; /* since then */
	bool stored_known;
	struct pulse_count stored;
};

void coin_ledger_see(struct coin_ledger *ledger, const struct pulse_count *count);
void coin_ledger_set_stored(struct coin_ledger *ledger, const struct pulse_count *stored);

/* Book one pulse, and give the count to store with it. Returns false if none is waiting. */
bool coin_ledger_take(struct coin_ledger *ledger, struct pulse_count *counted);

#endif
