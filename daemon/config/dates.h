/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Dates and ranges of dates, in one year or in every year. */
#ifndef GAMEBOARD_CONFIG_DATES_H
#define GAMEBOARD_CONFIG_DATES_H

#include <stdbool.h>
#include <stdio.h>
#include <time.h>

#include "util/error.h"

struct date {
	int year; /* 0 for every year */
	int month, day; /* from 1 */
};

/* Both ends belong to it. Either both have a year or neither, and then it may cross New Year. */
struct date_range {
	struct date first, last;
};

/*
 * Take "2027-04-02", "12-24..12-26" or the like from the start of *@text, which has been through
 * copy_plain().
 */
int date_range_take(struct date_range *range, const char **text, struct error *err);
void date_range_write(const struct date_range *range, FILE *file);

bool date_range_has(const struct date_range *range, const struct tm *local);
int date_range_days(const struct date_range *range);

#endif
