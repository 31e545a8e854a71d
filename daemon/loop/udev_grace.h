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

#define UDEV_GRACE_US (30 * US_PER_S)

struct udev_grace {
	struct health_listener next;
	sd_event_source *timer;
	struct health latest[COMPONENT_COUNT]; /* as each component reported it */
	int64_t due_us[COMPONENT_COUNT]; /* when a denial becomes a fault */
};

/* @next hears every report, with HEALTH_DENIED turned into missing or faulty. */
int udev_grace_start(struct udev_grace *udev_grace, sd_event *loop, struct health_listener next);
void udev_grace_stop(struct udev_grace *udev_grace);

void udev_grace_report(struct udev_grace *udev_grace, enum component component,
		       const struct health *health);

#endif
