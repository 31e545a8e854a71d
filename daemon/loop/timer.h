/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The service's timers, and the order in which its work is done. */
#ifndef GAMEBOARD_LOOP_TIMER_H
#define GAMEBOARD_LOOP_TIMER_H

#include <systemd/sd-event.h>

#include "loop/clock.h"

/* Input runs before all of these priorities, and frames before all but PRIORITY_GAME. */
enum {
	PRIORITY_GAME = SD_EVENT_PRIORITY_NORMAL - 1,
	PRIORITY_DEFERRED = SD_EVENT_PRIORITY_IDLE - 2,
	/* So low that any runaway source stops the feeds, except a flood of bus calls. */
	PRIORITY_WATCHDOG = SD_EVENT_PRIORITY_IDLE - 1,
	PRIORITY_BUS = SD_EVENT_PRIORITY_IDLE,
};

/* Exact, on the monotonic clock, and not yet set. Returns 0 or a negative errno value. */
int timer_new(sd_event *loop, int priority, sd_event_time_handler_t handler, void *context,
	      sd_event_source **result);

/* It fires once. TIME_NEVER cancels it. */
void timer_set(sd_event_source *timer, int64_t when_us);

#endif
