/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Whether the cabinet should sleep: the opening hours, and the orders that overrule them. */
#ifndef GAMEBOARD_CONFIG_SCHEDULE_H
#define GAMEBOARD_CONFIG_SCHEDULE_H

#include "config/settings.h"

/* How long a visitor may play on after closing time. */
#define CLOSING_GRACE_US (US_PER_S * 30 * 60)

enum opening_order { ORDER_NONE, ORDER_SLEEP, ORDER_WAKE };

/* Zeroed, it is open. */
struct opening {
	bool closed; /* by the hours */
	bool time_unknown; /* so the hours are being ignored */
	bool clock_proven;
	enum opening_order order; /* lasts until the hours next open or close */
	int64_t grace_until_us;
};

/* Look at the wall clock. Returns when to look again. */
int64_t opening_review(struct opening *opening, const struct settings *settings, int64_t now_us);

/* A game has been started from outside, so let it be played whatever the hour. */
void opening_admit(struct opening *opening, int64_t now_us);

bool opening_wants_sleep(const struct opening *opening, enum view_id view, int64_t now_us);

#endif
