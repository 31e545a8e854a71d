// SPDX-License-Identifier: GPL-2.0-or-later
#include "loop/udev_grace.h"

#include "loop/timer.h"

static void judge_denials(struct udev_grace *udev_grace)
{
	int64_t now_us = clock_now_us(), next_us = TIME_NEVER;

	for (int component = 0; component < COMPONENT_COUNT; component++) {
		const struct health *denial = &udev_grace->latest[component];

		if (denial->state != HEALTH_DENIED)
			continue;
		if (now_us >= udev_grace->due_us[component]) {
			health_report(&udev_grace->next, component, HEALTH_FAULTY, denial->hint,
				      "%s", denial->detail);
			continue;
		}
		health_report(&udev_grace->next, component, HEALTH_MISSING, "",
			      "waiting for udev to hand it over");
		next_us = min(next_us, udev_grace->due_us[component]);
	}
	timer_set(udev_grace->timer, next_us);
}

static int on_due(sd_event_source *timer, uint64_t due_us, void *udev_grace)
{
	judge_denials(udev_grace);
	return 0;
}

void udev_grace_report(struct udev_grace *udev_grace, enum component component,
		       const struct health *health)
{
	if (udev_grace->latest[component].state != HEALTH_DENIED)
		udev_grace->due_us[component] = clock_now_us() + UDEV_GRACE_US;
	udev_grace->latest[component] = *health;

	if (health->state == HEALTH_DENIED)
		judge_denials(udev_grace);
	else
		udev_grace->next.reported(udev_grace->next.context, component, health);
}

int udev_grace_start(struct udev_grace *udev_grace, sd_event *loop, struct health_listener next)
{
	*udev_grace = (struct udev_grace){ .next = next };
	return timer_new(loop, PRIORITY_DEFERRED, on_due, udev_grace, &udev_grace->timer);
}

void udev_grace_stop(struct udev_grace *udev_grace)
{
	udev_grace->timer = sd_event_source_disable_unref(udev_grace->timer);
}
