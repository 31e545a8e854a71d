/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A one-shot timer that is set often, and costs nothing while it is off. */
#ifndef GAMEBOARD_BOARD_TIMER_H
#define GAMEBOARD_BOARD_TIMER_H

#include <stdbool.h>
#include <systemd/sd-event.h>

#include "service/clock.h"

static inline void timer_set(sd_event_source *timer, int64_t time_us)
{
	if (time_us != TIME_NEVER)
		sd_event_source_set_time(timer, time_us);
	sd_event_source_set_enabled(timer, time_us == TIME_NEVER ? SD_EVENT_OFF : SD_EVENT_ONESHOT);
}

static inline bool timer_is_set(sd_event_source *timer)
{
	return timer && sd_event_source_get_enabled(timer, NULL) > 0;
}

/* It starts off. */
static inline int timer_new(sd_event *loop, sd_event_time_handler_t handler, void *data,
			    sd_event_source **timer)
{
	int ret = sd_event_add_time(loop, timer, CLOCK_MONOTONIC, 0, TIMER_EXACT_US, handler, data);

	if (ret >= 0)
		timer_set(*timer, TIME_NEVER);
	return ret;
}

#endif
