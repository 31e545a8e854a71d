// SPDX-License-Identifier: GPL-2.0-or-later
#include "config/dates.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "util/util.h"

#define LEAP_YEAR 2000
#define YEAR_MAX 2999
#define LEAP_YEAR_DAYS 366
#define SECONDS_PER_DAY (24 * 3600)

/* Days since 1970, or -1 if there is no such date. A date with no year is put in a leap year. */
static int day_number(struct date date)
{
	struct tm midnight = { .tm_year = (date.year ?: LEAP_YEAR) - 1900,
			       .tm_mon = date.month - 1,
			       .tm_mday = date.day };
	time_t seconds = timegm(&midnight);

	if (midnight.tm_mon != date.month - 1 || midnight.tm_mday != date.day)
		return -1;
	return (int)(seconds / SECONDS_PER_DAY);
}

static bool take_number(const char **text, int low, int high, int *number)
{
	char *end;
	long value = strtol(*text, &end, 10);

	if (!isdigit((unsigned char)**text) || value < low || value > high)
		return false;
	*number = (int)value;
	*text = end;
	return true;
}

static bool take_date(const char **text, struct date *date)
{
	*date = (struct date){ 0 };
	if (take_number(text, LEAP_YEAR, YEAR_MAX, &date->year) && *(*text)++ != '-')
		return false;
	return take_number(text, 1, 12, &date->month) && *(*text)++ == '-' &&
	       take_number(text, 1, 31, &date->day) && day_number(*date) >= 0;
}

static bool take_range_mark(const char **text)
{
	static const char *const marks[] = { "...", "..", "\u2026", "-", "to " };
	const char *start = *text + strspn(*text, " ");

	for (size_t i = 0; i < ARRAY_SIZE(marks); i++) {
		if (strncasecmp(start, marks[i], strlen(marks[i])) != 0)
			continue;
		start += strlen(marks[i]);
		*text = start + strspn(start, " ");
		return true;
	}
	return false;
}

int date_range_take(struct date_range *range, const char **text, struct error *err)
{
	int length = min((int)strcspn(*text, ",;"), 40);
	const char *start = *text;
	bool taken = take_date(text, &range->first);

	range->last = range->first;
	if (taken && take_range_mark(text))
		taken = take_date(text, &range->last);
	if (!taken || !strchr(" ,;", **text))
		return error_set(err, -EINVAL,
				 "'%.*s' is not a date or a range; write the month before the day, "
				 "as in 12-25, 2027-04-02 or 12-24..12-26",
				 length, start);
	if (!range->first.year != !range->last.year)
		return error_set(err, -EINVAL, "'%.*s' needs a year at both ends, or at neither",
				 length, start);
	/* Across New Year, 12-26..12-24 would be all the year but Christmas Day. */
	if (day_number(range->last) < day_number(range->first) &&
	    (range->first.year || range->first.month == range->last.month))
		return error_set(err, -EINVAL, "'%.*s' ends before it begins", length, start);
	return 0;
}

static void write_date(struct date date, FILE *file)
{
	if (date.year)
		fprintf(file, "%d-", date.year);
	fprintf(file, "%02d-%02d", date.month, date.day);
}

void date_range_write(const struct date_range *range, FILE *file)
{
	write_date(range->first, file);
	if (date_range_days(range) == 1)
		return;
	fputs("..", file);
	write_date(range->last, file);
}

int date_range_days(const struct date_range *range)
{
	int after_first = day_number(range->last) - day_number(range->first);

	return after_first + 1 + (after_first < 0 ? LEAP_YEAR_DAYS : 0);
}

static int sort_key(struct date date)
{
	return (date.year * 100 + date.month) * 100 + date.day;
}

bool date_range_has(const struct date_range *range, const struct tm *local)
{
	int first = sort_key(range->first), last = sort_key(range->last);
	int key = sort_key((struct date){ range->first.year ? local->tm_year + 1900 : 0,
					  local->tm_mon + 1, local->tm_mday });

	return first <= last ? key >= first && key <= last : key >= first || key <= last;
}
