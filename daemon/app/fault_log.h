/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The last faults, in the state folder, because a Raspberry Pi keeps its journal in memory. */
#ifndef GAMEBOARD_APP_FAULT_LOG_H
#define GAMEBOARD_APP_FAULT_LOG_H

#include "app/service.h"

#define FAULT_LOG_LINES_MAX 200

void fault_log_load(struct service *service);

/* Adds a line with the time, unless today has one with this @message already. */
void fault_log_add(struct service *service, const char *message);

/* Call it once the store exists, to save the lines that were added before. */
void fault_log_save(struct service *service);

#endif
