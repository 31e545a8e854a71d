/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the service tells systemd, the journal and the bus about itself. */
#ifndef GAMEBOARD_APP_STATUS_H
#define GAMEBOARD_APP_STATUS_H

#include "cabinet/cabinet.h"
#include "loop/health.h"

#define STATUS_LINE_SIZE 1024

struct service;

/* The texts are constants, so equal ones have equal addresses. */
struct status {
	const char *state;
	const char *game, *mode, *game_state; /* a visitor's, or "" */
	const char *board;
	int score;
	unsigned int volume;
	unsigned int blocking_switches;
	int open, time_unknown; /* ints, as sd-bus reads them */
	bool health_changed;
	char line[STATUS_LINE_SIZE];
};

/* Returns whether it is news. */
bool status_health(struct service *service, enum component component, const struct health *health);

void status_event(struct service *service, const struct cabinet_event *event);

/* Bring service->report up to date, and announce what differs. Cheap if nothing does. */
void status_publish(struct service *service);

#endif
