// SPDX-License-Identifier: GPL-2.0-or-later
#include "config/hours.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#define MINUTES_PER_DAY (24 * 60)
#define NOON_MIN (12 * 60)
#define BLANKS " \t"
#define EN_DASH "\xe2\x80\x93"

static const char *const kind_names[] = {
	[DAY_AS_DAILY] = "daily",
	[DAY_OPEN] = "open",
	[DAY_CLOSED] = "closed",
};

static bool take(const char **text, const char *word)
{
	const char *start = *text + strspn(*text, BLANKS);

	if (strncasecmp(start, word, strlen(word)) != 0)
		return false;
	*text = start + strlen(word);
	return true;
}

/* Returns how many digits it took, of two at most. */
static int take_digits(const char **text, int *number)
{
	int count = 0;

	for (*number = 0; count < 2 && isdigit((unsigned char)**text); count++)
		*number = *number * 10 + *(*text)++ - '0';
	return count;
}

/* @marked is whether it had am or pm. */
static bool take_time(const char **text, int *minutes, bool *marked)
{
	int hour, minute = 0;
	bool afternoon;

	*text += strspn(*text, BLANKS);
	if (!take_digits(text, &hour))
		return false;
	if ((take(text, ":") || take(text, ".")) && take_digits(text, &minute) != 2)
		return false;
	afternoon = take(text, "pm");
	*marked = afternoon || take(text, "am");
	if (*marked) {
		if (hour < 1 || hour > 12)
			return false;
		hour = hour % 12 + (afternoon ? 12 : 0);
	}
	*minutes = hour * 60 + minute;
	return minute < 60 && *minutes <= MINUTES_PER_DAY;
}

static int take_span(const char **text, struct span *span, struct error *err)
{
	const char *start = *text;
	bool from_marked, until_marked;

	if (!take_time(text, &span->from_min, &from_marked) || span->from_min == MINUTES_PER_DAY ||
	    !(take(text, "-") || take(text, EN_DASH) || take(text, "to")) ||
	    !take_time(text, &span->until_min, &until_marked) || isdigit((unsigned char)**text))
		return error_set(err, -EINVAL,
				 "'%.40s' is not 'open', 'closed' or a span such as 09:00-17:30",
				 start);
	if (span->until_min == span->from_min)
		return error_set(err, -EINVAL,
				 "'%.40s' ends when it begins; write 'open' or 'closed'", start);
	/* Whoever writes 1-5pm does not mean one in the morning. */
	if (until_marked && !from_marked && span->from_min + NOON_MIN < span->until_min)
		return error_set(err, -EINVAL, "'%.40s' needs am or pm after both times", start);
	if (span->until_min > span->from_min)
		return 0;

	/* Whoever writes 9-5 does not mean five in the morning. */
	if (span->from_min < 13 * 60 && span->until_min >= 60 && !until_marked)
		return error_set(
			err, -EINVAL,
			"'%.40s' ends before it begins; use the 24-hour clock, or am and pm",
			start);
	span->until_min += MINUTES_PER_DAY;
	return 0;
}

int day_hours_parse(struct day_hours *day, const char *text, struct error *err)
{
	struct day_hours parsed = { .kind = DAY_SPANS };

	for (size_t kind = 0; kind < ARRAY_SIZE(kind_names); kind++)
		if (strcasecmp(text, kind_names[kind]) == 0) {
			*day = (struct day_hours){ .kind = kind };
			return 0;
		}
	do {
		struct span *span = &parsed.spans[parsed.span_count];
		const char *start = text;
		int ret;

		if (parsed.span_count == SPANS_MAX)
			return error_set(err, -EINVAL, "a day has at most %d spans", SPANS_MAX);
		ret = take_span(&text, span, err);
		if (ret < 0)
			return ret;
		/* This catches "10-12, 2-5". */
		if (parsed.span_count++ && span->from_min < span[-1].from_min)
			return error_set(
				err, -EINVAL,
				"'%.40s' is earlier than the span before it; use the 24-hour clock",
				start);
		text += strspn(text, BLANKS ",;");
	} while (*text);
	*day = parsed;
	return 0;
}

void day_hours_write(const struct day_hours *day, FILE *file)
{
	if (day->kind != DAY_SPANS)
		fputs(kind_names[day->kind], file);
	for (int i = 0; i < day->span_count; i++) {
		int from = day->spans[i].from_min, until = day->spans[i].until_min;
		bool overnight = until > MINUTES_PER_DAY;
		int until_hour = until / 60 - (overnight ? 24 : 0);

		fprintf(file, "%s%02d:%02d-", i ? ", " : "", from / 60, from % 60);
		if (overnight && from < 13 * 60 && until_hour > 0)
			fprintf(file, "%02d:%02d%s", until_hour, until % 60,
				until_hour == 12 ? "pm" : "am");
		else
			fprintf(file, "%02d:%02d", until_hour, until % 60);
	}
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
