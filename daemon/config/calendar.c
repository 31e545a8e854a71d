// SPDX-License-Identifier: GPL-2.0-or-later
#include "config/calendar.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "config/hours.h"
#include "util/lines.h"
#include "util/utf8.h"

#define LIST_SEPARATORS " ,;"

static const char *const weekday_names[DAYS_PER_WEEK] = {
	"sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday",
};

static bool is_closed_list_entry(const struct dated_hours *entry)
{
	return entry->hours.kind == DAY_CLOSED && entry->weekday == ANY_WEEKDAY;
}

static void remove_entry(struct hours *hours, int index)
{
	memmove(&hours->dated[index], &hours->dated[index + 1],
		(--hours->dated_count - index) * sizeof(hours->dated[0]));
}

/* Add @entry, in place of any for the same days. */
static int put_entry(struct hours *hours, const struct dated_hours *entry, struct error *err)
{
	for (int i = hours->dated_count - 1; i >= 0; i--)
		if (hours->dated[i].weekday == entry->weekday &&
		    memcmp(&hours->dated[i].dates, &entry->dates, sizeof(entry->dates)) == 0)
			remove_entry(hours, i);
	if (hours->dated_count == DATED_HOURS_MAX)
		return error_set(err, -E2BIG, "there are more than %d dates and ranges",
				 DATED_HOURS_MAX);
	hours->dated[hours->dated_count++] = *entry;
	return 0;
}

static int take_weekday(const char **text)
{
	const char *start = *text + strspn(*text, " ");

	for (int weekday = 0; weekday < DAYS_PER_WEEK; weekday++) {
		size_t length = strlen(weekday_names[weekday]);

		if (strncasecmp(start, weekday_names[weekday], length) == 0) {
			*text = start + length + (tolower((unsigned char)start[length]) == 's');
			return weekday;
		}
	}
	return ANY_WEEKDAY;
}

/* Give @day to each of the dates and ranges in @list, or after an error to none. */
static int put_list(struct hours *hours, const char *list, struct day_hours day, struct error *err)
{
	struct dated_hours entry = { .hours = day };
	struct hours changed = *hours;
	char plain[LINE_BYTES_MAX + 1];
	int ret;

	copy_plain(plain, list);
	list = plain + strspn(plain, LIST_SEPARATORS);
	do {
		ret = date_range_take(&entry.dates, &list, err);
		if (ret < 0)
			return ret;
		entry.weekday = take_weekday(&list);
		ret = put_entry(&changed, &entry, err);
		if (ret < 0)
			return ret;
		list += strspn(list, LIST_SEPARATORS);
	} while (*list);
	*hours = changed;
	return 0;
}

static int parse_closed(const struct conf_key *key, char *text, void *value, struct error *err)
{
	struct hours *hours = value;

	if (strcasecmp(text, "none") != 0)
		return put_list(hours, text, (struct day_hours){ .kind = DAY_CLOSED }, err);
	for (int i = hours->dated_count - 1; i >= 0; i--)
		if (is_closed_list_entry(&hours->dated[i]))
			remove_entry(hours, i);
	return 0;
}

static void write_closed(const struct conf_key *key, const void *value, FILE *file)
{
	const struct hours *hours = value;
	int count = 0;

	for (int i = 0; i < hours->dated_count; i++) {
		if (!is_closed_list_entry(&hours->dated[i]))
			continue;
		fputs(count++ ? ", " : "", file);
		date_range_write(&hours->dated[i].dates, file);
	}
	fputs(count ? "" : "none", file);
}

const struct conf_type setting_closed = { parse_closed, write_closed };

static bool starts_with_a_digit(const char *name)
{
	return isdigit((unsigned char)*name);
}

static int parse_dated(const struct conf_key *key, char *text, void *value, struct error *err)
{
	const char *dates = strsep(&text, "=");
	struct day_hours day;

	return day_hours_parse(&day, *text ? text : key->default_value, err) ?:
		       put_list(value, dates, day, err);
}

static void write_dated(const struct conf_key *key, const void *value, FILE *file)
{
	const struct hours *hours = value;

	for (int i = 0; i < hours->dated_count; i++) {
		const struct dated_hours *entry = &hours->dated[i];

		if (is_closed_list_entry(entry))
			continue;
		date_range_write(&entry->dates, file);
		if (entry->weekday != ANY_WEEKDAY)
			fprintf(file, " %s", weekday_names[entry->weekday]);
		fputs(" = ", file);
		day_hours_write(&entry->hours, file);
		fputc('\n', file);
	}
}

const struct conf_type setting_dated_hours = { parse_dated, write_dated,
					       .has_name = starts_with_a_digit };
