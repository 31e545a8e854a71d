// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/coin_ledger.h"

#include <string.h>

#include "util/util.h"

void coin_ledger_see(struct coin_ledger *ledger, const struct pulse_count *count)
{
	if (strcmp(count->id, ledger->seen.id) != 0) {
		ledger->found = count->count;
		ledger->booked = 0;
	}
	ledger->seen = *count;
}

void coin_ledger_set_stored(struct coin_ledger *ledger, const struct pulse_count *stored)
{
	ledger->stored = *stored;
	ledger->stored_known = true;
}

/*
 * How many pulses an earlier run of the daemon booked. A stored count above @found was written by
 * this run, and is in @booked already.
 */
static int64_t booked_before(const struct coin_ledger *ledger)
{
	if (!ledger->stored_known)
		return ledger->found;
	if (strcmp(ledger->stored.id, ledger->seen.id) != 0)
		return 0;
	return clamp(ledger->stored.count, (int64_t)0, ledger->found);
}

bool coin_ledger_take(struct coin_ledger *ledger, struct pulse_count *counted)
{
	*counted = ledger->seen;
	counted->count = booked_before(ledger) + ledger->booked + 1;
	if (counted->count > ledger->seen.count)
		return false;
	ledger->booked++;
	return true;
}
