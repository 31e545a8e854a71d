/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the service tells systemd, the journal and the bus about itself. */
#ifndef GAMEBOARD_APP_STATUS_H
#define GAMEBOARD_APP_STATUS_H

#include "cabinet/cabinet.h"
#include "loop/health.h"

struct service;

/* Returns whether it differs from the last report. */
bool status_health(struct service *service, enum component component, const struct health *health);

/* Call it each minute, to log what the rate limits held back. */
void status_catch_up(struct service *service);

void status_event(struct service *service, const struct cabinet_event *event);

/* Bring service->status up to date, and announce what differs. Cheap if nothing does. */
void status_publish(struct service *service);

#endif
