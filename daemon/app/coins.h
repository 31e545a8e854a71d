/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Takes coins from the input mux to the cabinet, each once. The context is the service. */
#ifndef GAMEBOARD_APP_COINS_H
#define GAMEBOARD_APP_COINS_H

#include "app/service.h"

/* At the start, read how many pulses earlier runs have booked since the boot. */
void coins_load(struct service *service);

void coins_key_pressed(void *context);
void coins_pulses_counted(void *context, const struct pulse_count *count);
void coins_credit_loaded(void *context, int credit, const struct pulse_count *counted);
void coins_pulses_written(void *context, const struct pulse_count *counted);

/* Apply the settings, and book what came before the service ran. */
void coins_refresh(struct service *service);

#endif
