// SPDX-License-Identifier: GPL-2.0-or-later
/* Reads a day's hours as people type and paste them. What could mean two things is refused. */
#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "config/hours.h"
#include "util/utf8.h"

#define TEXT_MAX 256

/* Nobody means to open through this time of night without saying so. */
#define DEAD_OF_NIGHT_MIN (4 * 60)

/* A bare 9-12 is the morning, but a bare 1-5 or 7-11 may as well be after noon. */
#define BARE_START_MIN (8 * 60)

/* One end of a span, as it was written. */
struct end {
	int minutes; /* from midnight, with any am or pm applied */
	bool has_suffix; /* am or pm, or a word such as noon */
	bool is_24_hour; /* no 12-hour clock has this hour */
	bool leading_zero, two_digits_and_minutes;
};

struct written_span {
	struct end from, until;
	char text[41];
};

static bool take(const char **text, const char *word)
{
	const char *start = *text + strspn(*text, " ");

	if (strncasecmp(start, word, strlen(word)) != 0)
		return false;
	*text = start + strlen(word);
	return true;
}

/* "am", "a.m.", "a. m." and the like, for the @letter "a". */
static bool take_suffix(const char **text, const char *letter)
{
	const char *rest = *text;

	if (!take(&rest, letter))
		return false;
	take(&rest, ".");
	if (!take(&rest, "m"))
		return false;
	take(&rest, ".");
	*text = rest;
	return true;
}

/* Returns how many digits it took, of two at most. */
static int take_digits(const char **text, int *number)
{
	int count = 0;

	*text += strspn(*text, " ");
	for (*number = 0; count < 2 && isdigit((unsigned char)**text); count++)
		*number = *number * 10 + *(*text)++ - '0';
	return count;
}

static bool take_named_time(const char **text, struct end *end)
{
	const char *rest = *text;

	take(&rest, "12");
	if (take(&rest, "noon") || take(&rest, "midday"))
		*end = (struct end){ .minutes = NOON_MIN, .has_suffix = true };
	else if (take(&rest, "midnight"))
		*end = (struct end){ .has_suffix = true };
	else
		return false;
	*text = rest;
	return true;
}

/* Tells the 14 of "9h-12h 14h-18h" from the minutes of "9 h 30". */
static bool starts_next_span(const char *text)
{
	int number;

	return *text == ' ' && take_digits(&text, &number) &&
	       (take(&text, "h") || take(&text, ":"));
}

static bool take_time(const char **text, struct end *end)
{
	int hour, minute = 0, digits, minute_digits = 0;
	bool afternoon;

	if (take_named_time(text, end))
		return true;
	digits = take_digits(text, &hour);
	if (take(text, ":") || take(text, ".")) {
		minute_digits = take_digits(text, &minute) ?: 1;
		take(text, "h");
	} else if (take(text, "h") && !starts_next_span(*text)) {
		minute_digits = take_digits(text, &minute);
	}
	afternoon = take_suffix(text, "p");
	*end = (struct end){
		.has_suffix = afternoon || take_suffix(text, "a"),
		.is_24_hour = hour < 1 || hour > 12,
		.leading_zero = digits == 2 && hour < 10,
		.two_digits_and_minutes = digits == 2 && minute_digits,
	};
	if (end->has_suffix)
		hour = hour % 12 + (afternoon ? 12 : 0);
	end->minutes = hour * 60 + minute;
	return digits && minute_digits != 1 && minute < 60 && end->minutes <= MINUTES_PER_DAY &&
	       !(end->has_suffix && end->is_24_hour) && !isdigit((unsigned char)**text);
}

static int take_span(const char **text, struct written_span *written, struct error *err)
{
	const char *start = *text;

	if (!take_time(text, &written->from) || written->from.minutes == MINUTES_PER_DAY ||
	    !(take(text, "-") || take(text, "to") || take(text, "until")) ||
	    !take_time(text, &written->until))
		return error_set(err, -EINVAL,
				 "'%.40s' is not 'open', 'closed' or a span such as 09:00-17:30",
				 start);
	snprintf(written->text, sizeof(written->text), "%.*s", (int)(*text - start), start);
	return 0;
}

static struct span span_between(int from_min, int until_min)
{
	from_min %= MINUTES_PER_DAY;
	until_min %= MINUTES_PER_DAY;
	return (struct span){ from_min, until_min + (until_min <= from_min ? MINUTES_PER_DAY : 0) };
}

static int length_of(struct span span)
{
	return span.until_min - span.from_min;
}

static bool runs_through_the_night(struct span span)
{
	return (span.from_min <= DEAD_OF_NIGHT_MIN && span.until_min > DEAD_OF_NIGHT_MIN) ||
	       span.until_min > MINUTES_PER_DAY + DEAD_OF_NIGHT_MIN;
}

static int refuse_either(const struct written_span *written, struct span one, struct span other,
			 struct error *err)
{
	char texts[2][SPAN_TEXT_SIZE];

	return error_set(err, -EINVAL,
			 "'%s' needs am or pm after both times, or the 24-hour clock: "
			 "write %s or %s",
			 written->text, span_text(one, texts[0]), span_text(other, texts[1]));
}

static bool is_certain(const struct end *end)
{
	return end->has_suffix || end->is_24_hour;
}

/* Whether the end that is not certain shows the 24-hour clock, as in 06:00-23:00 or 18:00-10:30. */
static bool is_plainly_24_hour(const struct end *from, const struct end *until)
{
	if (is_certain(from))
		return from->is_24_hour && (until->leading_zero || until->two_digits_and_minutes);
	return until->is_24_hour || from->leading_zero ||
	       (from->two_digits_and_minutes && until->leading_zero);
}

/* One end is certain, so the other has two readings, of which one is 12 hours longer. */
static int settle_one_end(const struct written_span *written, struct span *span, struct error *err)
{
	const struct end *from = &written->from, *until = &written->until;
	bool from_is_open = !is_certain(from);
	/* Whoever writes 05:00 PM pads every hour, so a leading zero shows no 24-hour clock. */
	bool padded = until->has_suffix && until->leading_zero && until->minutes > NOON_MIN;
	struct span as_written = *span, shifted;

	if (!padded && is_plainly_24_hour(from, until))
		return 0;

	shifted = span_between(from->minutes + (from_is_open ? NOON_MIN : 0),
			       until->minutes + (from_is_open ? 0 : NOON_MIN));
	if (length_of(shifted) > length_of(as_written))
		return runs_through_the_night(shifted) ?
			       0 :
			       refuse_either(written, as_written, shifted, err);
	if (!runs_through_the_night(as_written) || (until->leading_zero && !padded) ||
	    from->is_24_hour)
		return refuse_either(written, shifted, as_written, err);
	*span = shifted;
	return 0;
}

/* Decide which times @written means. @day_is_24_hour: another time that day shows a 24-hour clock. */
static int settle(const struct written_span *written, bool day_is_24_hour, struct span *span,
		  struct error *err)
{
	const struct end *from = &written->from, *until = &written->until;
	struct span afternoon;

	*span = span_between(from->minutes, until->minutes);
	if (until->minutes == from->minutes && is_certain(from) == is_certain(until))
		return error_set(err, -EINVAL, "'%s' ends when it begins; write 'open' or 'closed'",
				 written->text);
	if (is_certain(from) != is_certain(until))
		return settle_one_end(written, span, err);
	if (is_certain(from))
		return 0;

	if (until->minutes < from->minutes)
		return error_set(err, -EINVAL,
				 "'%s' ends before it begins; use the 24-hour clock, or am and pm",
				 written->text);
	if (from->minutes >= BARE_START_MIN || from->leading_zero || day_is_24_hour)
		return 0;
	afternoon = span_between(from->minutes + NOON_MIN, until->minutes + NOON_MIN);
	return refuse_either(written, afternoon, *span, err);
}

static int parse_spans(struct day_hours *day, const char *text, struct error *err)
{
	struct written_span written[SPANS_MAX];
	bool is_24_hour = false;
	int ret;

	for (; *text || !day->span_count; text += strspn(text, " ,;")) {
		struct written_span *next = &written[day->span_count];

		if (day->span_count++ == SPANS_MAX)
			return error_set(err, -EINVAL, "a day has at most %d spans", SPANS_MAX);
		ret = take_span(&text, next, err);
		if (ret < 0)
			return ret;
		is_24_hour |= next->from.is_24_hour || next->until.is_24_hour;
	}
	for (int i = 0; i < day->span_count; i++) {
		/* Only a day's first span can start before the morning. */
		ret = settle(&written[i], is_24_hour || i, &day->spans[i], err);
		if (ret < 0)
			return ret;
		if (i && day->spans[i].from_min < day->spans[i - 1].from_min)
			return error_set(
				err, -EINVAL,
				"'%s' is earlier than the span before it; use the 24-hour clock",
				written[i].text);
	}
	return 0;
}

int day_hours_parse(struct day_hours *day, const char *text, struct error *err)
{
	struct day_hours parsed = { .kind = DAY_SPANS };
	char plain[TEXT_MAX];
	int ret;

	if (strlen(text) >= sizeof(plain))
		return error_set(err, -EINVAL, "it is longer than %d bytes", TEXT_MAX - 1);
	copy_plain(plain, text);
	for (enum day_kind kind = 0; kind < DAY_SPANS; kind++) {
		const char *rest = plain;

		if (take(&rest, day_kind_names[kind]) && !rest[strspn(rest, " ")]) {
			*day = (struct day_hours){ .kind = kind };
			return 0;
		}
	}
	ret = parse_spans(&parsed, plain + strspn(plain, " "), err);
	if (ret == 0)
		*day = parsed;
	return ret;
}
