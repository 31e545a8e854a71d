/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Whether the cabinet should sleep: the opening hours, and the commands that overrule them. */
#ifndef GAMEBOARD_CONFIG_SCHEDULE_H
#define GAMEBOARD_CONFIG_SCHEDULE_H

#include "config/settings.h"

/* How long a visitor may play on after closing time. */
#define CLOSING_GRACE_US (US_PER_S * 30 * 60)

/* A command to sleep or to wake. It lasts until the hours next open or close. */
struct override {
	enum { OVERRIDE_NONE, OVERRIDE_SLEEP, OVERRIDE_WAKE } kind;
	bool while_closed; /* what the hours said when it was given */
	int minute; /* when that was, since 1970; 0 while the time is unknown */
};

/* Zeroed, it is open. */
struct schedule {
	bool closed; /* by the hours */
	bool time_unknown; /* so the hours are being ignored */
	bool clock_proven;
	struct override override;
	int checked_minute; /* the hours did not change between the override and then */
	int64_t grace_until_us; /* a game keeps the cabinet awake until then */
};

extern const char *const override_names[];

/* Look at the wall clock. Returns when to look again. */
int64_t schedule_update(struct schedule *schedule, const struct settings *settings, int64_t now_us);

void schedule_override(struct schedule *schedule, const struct settings *settings, bool asleep,
		       int64_t now_us);

/* A command has started a game, which is played whatever the hours and the override say. */
void schedule_admit(struct schedule *schedule, int64_t now_us);

bool schedule_wants_sleep(const struct schedule *schedule, enum view_id view, int64_t now_us);

#endif
