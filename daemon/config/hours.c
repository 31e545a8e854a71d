// SPDX-License-Identifier: GPL-2.0-or-later
#include "config/hours.h"

const char *const day_kind_names[DAY_SPANS] = {
	[DAY_AS_DAILY] = "daily",
	[DAY_OPEN] = "open",
	[DAY_CLOSED] = "closed",
};

static const char *suffix_of(int hour)
{
	return hour == 12 ? "pm" : "am";
}

const char *span_text(struct span span, char text[SPAN_TEXT_SIZE])
{
	bool overnight = span.until_min > MINUTES_PER_DAY;
	unsigned int from = span.from_min / 60 % 24, until = span.until_min / 60 % 48;
	bool doubtful;

	until -= overnight ? 24 : 0;
	/* 10:00-02:00 would look like a slip for 10:00-14:00. */
	doubtful = overnight && from > 0 && from <= 12 && until > 0;
	snprintf(text, SPAN_TEXT_SIZE, "%02u:%02d%s-%02u:%02d%s", from, span.from_min % 60,
		 doubtful && until >= 10 ? suffix_of(from) : "", until, span.until_min % 60,
		 doubtful ? suffix_of(until) : "");
	return text;
}

void day_hours_write(const struct day_hours *day, FILE *file)
{
	char text[SPAN_TEXT_SIZE];

	if (day->kind != DAY_SPANS)
		fputs(day_kind_names[day->kind], file);
	for (int i = 0; i < day->span_count; i++)
		fprintf(file, "%s%s", i ? ", " : "", span_text(day->spans[i], text));
}

/* A range's hours replace only "daily": a weekday with its own keeps them, unless the range closes. */
static bool holds_on(const struct hours *hours, const struct dated_hours *entry,
		     const struct tm *day)
{
	if (!date_range_has(&entry->dates, day))
		return false;
	if (entry->weekday != ANY_WEEKDAY)
		return entry->weekday == day->tm_wday;
	return hours->days[day->tm_wday].kind == DAY_AS_DAILY || entry->hours.kind == DAY_CLOSED ||
	       date_range_days(&entry->dates) == 1;
}

/* Lower wins: the shorter range, then the one for a weekday, then the one that closes. */
static int precedence(const struct dated_hours *entry)
{
	return 4 * date_range_days(&entry->dates) + 2 * (entry->weekday == ANY_WEEKDAY) +
	       (entry->hours.kind != DAY_CLOSED);
}

static const struct day_hours *or_daily(const struct hours *hours, const struct day_hours *day)
{
	return day->kind == DAY_AS_DAILY ? &hours->daily : day;
}

static const struct day_hours *hours_of(const struct hours *hours, const struct tm *day)
{
	const struct dated_hours *best = NULL;

	for (const struct dated_hours *entry = hours->dated;
	     entry < hours->dated + hours->dated_count; entry++)
		if (holds_on(hours, entry, day) && (!best || precedence(entry) <= precedence(best)))
			best = entry;
	return or_daily(hours, best ? &best->hours : &hours->days[day->tm_wday]);
}

static bool open_all_day(const struct day_hours *day)
{
	return day->kind == DAY_OPEN || day->kind == DAY_AS_DAILY;
}

static bool in_a_span(const struct day_hours *day, int minute)
{
	for (int i = 0; i < day->span_count; i++)
		if (minute >= day->spans[i].from_min && minute < day->spans[i].until_min)
			return true;
	return false;
}

bool hours_always_open(const struct hours *hours)
{
	for (int weekday = 0; weekday < DAYS_PER_WEEK; weekday++)
		if (!open_all_day(or_daily(hours, &hours->days[weekday])))
			return false;
	for (int i = 0; i < hours->dated_count; i++)
		if (!open_all_day(or_daily(hours, &hours->dated[i].hours)))
			return false;
	return true;
}

bool hours_open_at(const struct hours *hours, const struct tm *local)
{
	const struct day_hours *today = hours_of(hours, local);
	int minute = local->tm_hour * 60 + local->tm_min;
	struct tm yesterday = *local;

	yesterday.tm_mday--;
	timegm(&yesterday);
	return open_all_day(today) || in_a_span(today, minute) ||
	       in_a_span(hours_of(hours, &yesterday), minute + MINUTES_PER_DAY);
}
