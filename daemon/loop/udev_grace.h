/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A new device belongs to root until udev hands it over, and nothing says reliably whether udev
 * is still to come. So a denial counts as a fault only once it has lasted.
 */
#ifndef GAMEBOARD_LOOP_UDEV_GRACE_H
#define GAMEBOARD_LOOP_UDEV_GRACE_H

#include <systemd/sd-event.h>

#include "loop/health.h"
#include "util/time.h"

#define HANDOVER_PATIENCE_US (30 * US_PER_S)

struct handover {
	struct health_listener next;
	sd_event_source *timer;
	struct health latest[PART_COUNT]; /* as each part reported it */
	int64_t due_us[PART_COUNT]; /* when a denial becomes a fault */
};

/* @next hears every report, with HEALTH_DENIED turned into missing or faulty. */
int handover_start(struct handover *handover, sd_event *loop, struct health_listener next);
void handover_stop(struct handover *handover);

void handover_report(struct handover *handover, enum part part, const struct health *health);

#endif
