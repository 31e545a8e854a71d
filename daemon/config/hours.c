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

static const struct day_hours *hours_of(const struct hours *hours, int weekday)
{
	const struct day_hours *day = &hours->days[weekday];

	return day->kind == DAY_AS_DAILY ? &hours->daily : day;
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
		if (!open_all_day(hours_of(hours, weekday)))
			return false;
	return true;
}

bool hours_open_at(const struct hours *hours, const struct tm *local)
{
	const struct day_hours *today = hours_of(hours, local->tm_wday);
	const struct day_hours *yesterday =
		hours_of(hours, (local->tm_wday + DAYS_PER_WEEK - 1) % DAYS_PER_WEEK);
	int minute = local->tm_hour * 60 + local->tm_min;

	return open_all_day(today) || in_a_span(today, minute) ||
	       in_a_span(yesterday, minute + MINUTES_PER_DAY);
}
