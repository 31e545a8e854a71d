/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Whether the cabinet should sleep: the opening hours, and the orders that overrule them. */
#ifndef GAMEBOARD_CONFIG_SCHEDULE_H
#define GAMEBOARD_CONFIG_SCHEDULE_H

#include "config/settings.h"

/* How long a visitor may play on after closing time. */
#define CLOSING_GRACE_US (US_PER_S * 30 * 60)

enum schedule_override { OVERRIDE_NONE, OVERRIDE_SLEEP, OVERRIDE_WAKE };

/* Zeroed, it is open. */
struct schedule {
	bool closed; /* by the hours */
	bool time_unknown; /* so the hours are being ignored */
	bool clock_proven;
	enum schedule_override override; /* lasts until the hours next open or close */
	int64_t grace_until_us;
};

/* Look at the wall clock. Returns when to look again. */
int64_t schedule_update(struct schedule *schedule, const struct settings *settings, int64_t now_us);

/* A game has been started from outside, so let it be played whatever the hour. */
void schedule_admit(struct schedule *schedule, int64_t now_us);

bool schedule_wants_sleep(const struct schedule *schedule, enum view_id view, int64_t now_us);

#endif
