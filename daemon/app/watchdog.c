// SPDX-License-Identifier: GPL-2.0-or-later
#include "app/watchdog.h"

#include <systemd/sd-daemon.h>

#include "app/fault_log.h"
#include "loop/timer.h"

/* The fewest that allow one feed to be missed. Feeds are most of a sleeping cabinet's wake-ups. */
#define FEEDS_PER_PERIOD 3
#define OVERDUE_US US_PER_S

static const char *stall_reason(const struct service *service, int64_t now_us)
{
	if (cabinet_deadline_us(service->cabinet) < now_us - OVERDUE_US)
		return "The game has stopped keeping time, so the watchdog goes unfed";
	if (!service->display->ops->responsive(service->display))
		return "The screen has stopped taking frames, so the watchdog goes unfed";
	return NULL;
}

static int on_timer(sd_event_source *timer, uint64_t due_us, void *context)
{
	struct service *service = context;
	int64_t now_us = clock_now_us();
	const char *reason = stall_reason(service, now_us);

	if (reason) {
		journal_message(
			&service->journal, TOPIC_SERVICE, LOG_ERR,
			"systemd will restart the service; if this recurs, see the kernel's log",
			reason);
		fault_log_add(service, reason);
	} else {
		sd_notify(false, "WATCHDOG=1");
	}
	timer_set(timer, now_us + (int64_t)(service->watchdog_period_us / FEEDS_PER_PERIOD));
	return 0;
}

int watchdog_start(struct service *service)
{
	int ret = sd_watchdog_enabled(false, &service->watchdog_period_us);

	if (ret <= 0)
		return ret;
	ret = timer_new(service->loop, PRIORITY_WATCHDOG, on_timer, service,
			&service->watchdog_timer);
	if (ret >= 0)
		timer_set(service->watchdog_timer, 0);
	return ret;
}
