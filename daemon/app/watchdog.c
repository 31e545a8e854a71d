// SPDX-License-Identifier: GPL-2.0-or-later
#include "app/watchdog.h"

#include <errno.h>
#include <stdlib.h>
#include <systemd/sd-daemon.h>

#include "app/fault_log.h"
#include "loop/timer.h"

#define FEEDS_PER_PERIOD 4
#define OVERDUE_US US_PER_S

struct watchdog {
	struct service *service;
	sd_event_source *timer;
	int64_t interval_us;
};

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
	struct watchdog *watchdog = context;
	int64_t now_us = clock_now_us();
	const char *reason = stall_reason(watchdog->service, now_us);

	if (reason) {
		journal_message(
			&watchdog->service->journal, TOPIC_SERVICE, LOG_ERR,
			"systemd will restart the service; if this recurs, see the kernel's log",
			reason);
		fault_log_add(watchdog->service, reason);
	} else {
		sd_notify(false, "WATCHDOG=1");
	}
	timer_set(timer, now_us + watchdog->interval_us);
	return 0;
}

int watchdog_new(struct service *service, struct watchdog **result)
{
	struct watchdog *watchdog;
	uint64_t period_us;
	int ret = sd_watchdog_enabled(false, &period_us);

	*result = NULL;
	if (ret <= 0)
		return ret;
	watchdog = calloc(1, sizeof(*watchdog));
	if (!watchdog)
		return -ENOMEM;
	watchdog->service = service;
	watchdog->interval_us = (int64_t)(period_us / FEEDS_PER_PERIOD);
	ret = timer_new(service->loop, PRIORITY_WATCHDOG, on_timer, watchdog, &watchdog->timer);
	if (ret < 0) {
		watchdog_free(watchdog);
		return ret;
	}
	timer_set(watchdog->timer, 0);
	*result = watchdog;
	return 0;
}

void watchdog_free(struct watchdog *watchdog)
{
	if (!watchdog)
		return;
	sd_event_source_disable_unref(watchdog->timer);
	free(watchdog);
}
