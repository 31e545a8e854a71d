// SPDX-License-Identifier: GPL-2.0-or-later
#include "loop/udev_grace.h"

#include "loop/timer.h"

static void judge_denials(struct handover *handover)
{
	int64_t now_us = clock_now_us(), next_us = TIME_NEVER;

	for (int part = 0; part < PART_COUNT; part++) {
		const struct health *denial = &handover->latest[part];

		if (denial->state != HEALTH_DENIED)
			continue;
		if (now_us >= handover->due_us[part]) {
			health_report(&handover->next, part, HEALTH_FAULTY, denial->remedy, "%s",
				      denial->detail);
			continue;
		}
		health_report(&handover->next, part, HEALTH_MISSING, "",
			      "waiting for udev to hand it over");
		next_us = min(next_us, handover->due_us[part]);
	}
	timer_set(handover->timer, next_us);
}

static int on_due(sd_event_source *timer, uint64_t due_us, void *handover)
{
	judge_denials(handover);
	return 0;
}

void handover_report(struct handover *handover, enum part part, const struct health *health)
{
	if (handover->latest[part].state != HEALTH_DENIED)
		handover->due_us[part] = clock_now_us() + HANDOVER_PATIENCE_US;
	handover->latest[part] = *health;

	if (health->state == HEALTH_DENIED)
		judge_denials(handover);
	else
		handover->next.reported(handover->next.context, part, health);
}

int handover_start(struct handover *handover, sd_event *loop, struct health_listener next)
{
	*handover = (struct handover){ .next = next };
	return timer_new(loop, PRIORITY_UPKEEP, on_due, handover, &handover->timer);
}

void handover_stop(struct handover *handover)
{
	handover->timer = sd_event_source_disable_unref(handover->timer);
}
