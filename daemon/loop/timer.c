// SPDX-License-Identifier: GPL-2.0-or-later
#include "loop/timer.h"

int timer_new(sd_event *loop, int priority, sd_event_time_handler_t handler, void *context,
	      sd_event_source **result)
{
	int ret = sd_event_add_time(loop, result, CLOCK_MONOTONIC, UINT64_MAX, TIMER_EXACT_US,
				    handler, context);

	if (ret >= 0)
		ret = sd_event_source_set_enabled(*result, SD_EVENT_OFF);
	return ret < 0 ? ret : sd_event_source_set_priority(*result, priority);
}

void timer_set(sd_event_source *timer, int64_t when_us)
{
	sd_event_source_set_time(timer, when_us == TIME_NEVER ? UINT64_MAX : (uint64_t)when_us);
	sd_event_source_set_enabled(timer, SD_EVENT_ONESHOT);
}
