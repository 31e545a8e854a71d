/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The settings that give dates hours of their own. The value of each is a struct hours. */
#ifndef GAMEBOARD_CONFIG_CALENDAR_H
#define GAMEBOARD_CONFIG_CALENDAR_H

#include "util/conf.h"

/* A list of dates and ranges. Each line adds to it, and "none" empties it. */
extern const struct conf_type setting_closed;

/* "DATES [WEEKDAY] = HOURS". */
extern const struct conf_type setting_dated_hours;

#endif
