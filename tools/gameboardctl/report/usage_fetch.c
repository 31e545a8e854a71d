// SPDX-License-Identifier: GPL-2.0-or-later
/* Fetches a period's records from the cabinet, a page at a time. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "tools/gameboardctl/client.h"
#include "usage.h"

/* No real figure comes near this, and no sum of an edited database's can overflow. */
#define FIGURE_MAX INT64_C(1000000000000)

struct fetch {
	const struct period *period;
	GArray *records;
	char last_day[RECORD_DAY_SIZE];
	uint32_t rows; /* that were read, kept or not */
};

static void clamp_figure(int64_t *number)
{
	*number = clamp(*number, 0, FIGURE_MAX);
}

/* @date is a day or a month. */
static bool is_within(const struct period *period, const char *date)
{
	size_t length = strlen(date);

	return strncmp(date, period->since, length) >= 0 &&
	       (!*period->until || strncmp(date, period->until, length) <= 0);
}

/* @record starts with its day. */
static void add_record(struct fetch *fetch, void *record, const char *day)
{
	g_strlcpy(record, day, RECORD_DAY_SIZE);
	if (day_is_valid(day))
		g_strlcpy(fetch->last_day, day, sizeof(fetch->last_day));
	if (is_within(fetch->period, day))
		g_array_append_vals(fetch->records, record, 1);
}

static int read_count(sd_bus_message *reply, void *fetch)
{
	struct count_record row = { 0 };
	const char *day, *game, *mode;
	int flash_limited;
	int ret = sd_bus_message_read(reply, "(" COUNT_RECORD_TYPES ")", &day, &game, &mode,
				      &flash_limited, &row.plays, &row.won, &row.abandoned,
				      &row.seconds);

	if (ret <= 0)
		return ret;
	g_strlcpy(row.leaderboard.game, game, sizeof(row.leaderboard.game));
	g_strlcpy(row.leaderboard.mode, mode, sizeof(row.leaderboard.mode));
	row.leaderboard.flash_limited = flash_limited;
	clamp_figure(&row.plays);
	clamp_figure(&row.abandoned);
	clamp_figure(&row.seconds);
	add_record(fetch, &row, day);
	return ret;
}

static int read_figure(sd_bus_message *reply, void *fetch)
{
	struct figure_record row = { 0 };
	const char *day, *kind, *key;
	int ret = sd_bus_message_read(reply, "(" FIGURE_RECORD_TYPES ")", &day, &kind, &key,
				      &row.count, &row.amount);

	if (ret <= 0)
		return ret;
	g_strlcpy(row.kind, kind, sizeof(row.kind));
	g_strlcpy(row.key, key, sizeof(row.key));
	clamp_figure(&row.count);
	clamp_figure(&row.amount);
	add_record(fetch, &row, day);
	return ret;
}

static int read_question(sd_bus_message *reply, void *context)
{
	struct fetch *fetch = context;
	struct question_record row = { 0 };
	const char *month, *game, *mode, *text;
	int ret = sd_bus_message_read(reply, "(" QUESTION_RECORD_TYPES ")", &month, &game, &mode,
				      &text, &row.asked, &row.correct);

	if (ret <= 0)
		return ret;
	g_strlcpy(row.month, month, sizeof(row.month));
	g_strlcpy(row.leaderboard.game, game, sizeof(row.leaderboard.game));
	g_strlcpy(row.leaderboard.mode, mode, sizeof(row.leaderboard.mode));
	g_strlcpy(row.text, text, sizeof(row.text));
	clamp_figure(&row.asked);
	clamp_figure(&row.correct);
	fetch->rows++;
	if (is_within(fetch->period, month))
		g_array_append_val(fetch->records, row);
	return ret;
}

/* @before becomes "" if @day is empty, or is the first valid day. */
static void day_before(const char *day, char before[RECORD_DAY_SIZE])
{
	struct tm date = { 0 };

	*before = '\0';
	if (!strptime(day, "%F", &date))
		return;
	date.tm_mday--;
	timegm(&date);
	if (!strftime(before, RECORD_DAY_SIZE, "%F", &date) || !day_is_valid(before))
		*before = '\0';
}

static int fetch_days(struct fetch *fetch, const char *days_method, const char *totals_method,
		      record_reader *read)
{
	char after[RECORD_DAY_SIZE];
	sd_bus_message *reply;
	int status;

	if (fetch->period->total)
		return client_call(totals_method, &reply, "") ?:
			       client_read_records(reply, read, fetch);
	day_before(fetch->period->since, fetch->last_day);
	do {
		memcpy(after, fetch->last_day, sizeof(after));
		status = client_call(days_method, &reply, "s", after);
		status = status ?: client_read_records(reply, read, fetch);
	} while (!status && strcmp(fetch->last_day, after) > 0 &&
		 is_within(fetch->period, fetch->last_day));
	return status;
}

static void *take_records(struct fetch *fetch, size_t *count)
{
	*count = fetch->records->len;
	return g_array_free(fetch->records, false);
}

/* With room for one record, so that an empty array is not NULL. */
static struct fetch begin_fetch(const struct period *period, size_t record_size)
{
	return (struct fetch){ period, g_array_sized_new(false, false, record_size, 1) };
}

int usage_fetch_counts(struct usage *usage, const struct period *period, bool scripted)
{
	struct fetch fetch = begin_fetch(period, sizeof(struct count_record));
	int status = fetch_days(&fetch, scripted ? "GetScriptedDays" : "GetDays",
				scripted ? "GetScriptedTotals" : "GetTotals", read_count);

	usage->counts = take_records(&fetch, &usage->count_count);
	return status;
}

int usage_fetch_figures(struct usage *usage, const struct period *period)
{
	struct fetch fetch = begin_fetch(period, sizeof(struct figure_record));
	int status = fetch_days(&fetch, "GetFigures", "GetFigureTotals", read_figure);

	usage->figures = take_records(&fetch, &usage->figure_count);
	return status;
}

int usage_fetch_questions(struct usage *usage, const struct period *period)
{
	struct fetch fetch = begin_fetch(period, sizeof(struct question_record));
	char month[RECORD_MONTH_SIZE];
	sd_bus_message *reply;
	uint32_t skipped;
	int status;

	g_strlcpy(month, period->since, sizeof(month));
	do {
		skipped = fetch.rows;
		status = client_call("GetQuestions", &reply, "su", month, skipped);
		status = status ?: client_read_records(reply, read_question, &fetch);
	} while (!status && fetch.rows > skipped);
	usage->questions = take_records(&fetch, &usage->question_count);
	return status;
}

void usage_free(struct usage *usage)
{
	g_free(usage->counts);
	g_free(usage->figures);
	g_free(usage->questions);
}
