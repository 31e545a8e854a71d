/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Opening hours: spans of local time for each weekday, and for dates that differ. */
#ifndef GAMEBOARD_CONFIG_HOURS_H
#define GAMEBOARD_CONFIG_HOURS_H

#include <stdbool.h>
#include <stdio.h>
#include <time.h>

#include "config/dates.h"

#define DAYS_PER_WEEK 7
#define MINUTES_PER_DAY (24 * 60)
#define NOON_MIN (12 * 60)
#define SPANS_MAX 4
#define DATED_HOURS_MAX 256
#define ANY_WEEKDAY (-1)
#define SPAN_TEXT_SIZE 24

enum day_kind { DAY_AS_DAILY, DAY_OPEN, DAY_CLOSED, DAY_SPANS };

struct day_hours {
	enum day_kind kind;
	int span_count;
	/* From the day's midnight. A span may end in the next day. */
	struct span {
		int from_min, until_min;
	} spans[SPANS_MAX];
};

/* A season, a holiday or a closure. */
struct dated_hours {
	struct date_range dates;
	int weekday; /* the only one that it holds for, or ANY_WEEKDAY */
	struct day_hours hours;
};

/* Zeroed, it is always open. */
struct hours {
	struct day_hours daily;
	struct day_hours days[DAYS_PER_WEEK]; /* from Sunday, as in struct tm */
	int dated_count;
	struct dated_hours dated[DATED_HOURS_MAX];
};

extern const char *const day_kind_names[DAY_SPANS];

/* In a form that reads back the same. Returns @text. */
const char *span_text(struct span span, char text[SPAN_TEXT_SIZE]);

/* "open", "closed", "daily", or spans such as "9:00-12:30, 14:00-17:00". */
int day_hours_parse(struct day_hours *day, const char *text, struct error *err);
void day_hours_write(const struct day_hours *day, FILE *file);

bool hours_always_open(const struct hours *hours);
bool hours_open_at(const struct hours *hours, const struct tm *local);

#endif
