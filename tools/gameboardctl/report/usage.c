// SPDX-License-Identifier: GPL-2.0-or-later
#include "usage.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "../client.h"

/* No real figure comes near this, and no sum of an edited database's can overflow. */
#define FIGURE_MAX INT64_C(1000000000000)

struct fetch {
	const struct period *period;
	GArray *records;
	char last_day[RECORD_DAY_SIZE];
	uint32_t rows; /* that were read, kept or not */
};

static void tame(int64_t *number)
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
static void keep(struct fetch *fetch, void *record, const char *day)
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
	tame(&row.plays);
	tame(&row.abandoned);
	tame(&row.seconds);
	keep(fetch, &row, day);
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
	tame(&row.count);
	tame(&row.amount);
	keep(fetch, &row, day);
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
	tame(&row.asked);
	tame(&row.correct);
	fetch->rows++;
	if (is_within(fetch->period, month))
		g_array_append_val(fetch->records, row);
	return ret;
}

/* "" if @day is, or if no day lies before it. */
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
#define FETCH(period, type)                                              \
	{                                                                \
		period, g_array_sized_new(false, false, sizeof(type), 1) \
	}

int usage_fetch_counts(struct usage *usage, const struct period *period, bool scripted)
{
	struct fetch fetch = FETCH(period, struct count_record);
	int status = fetch_days(&fetch, scripted ? "GetScriptedDays" : "GetDays",
				scripted ? "GetScriptedTotals" : "GetTotals", read_count);

	usage->counts = take_records(&fetch, &usage->count_count);
	return status;
}

int usage_fetch_figures(struct usage *usage, const struct period *period)
{
	struct fetch fetch = FETCH(period, struct figure_record);
	int status = fetch_days(&fetch, "GetFigures", "GetFigureTotals", read_figure);

	usage->figures = take_records(&fetch, &usage->figure_count);
	return status;
}

int usage_fetch_questions(struct usage *usage, const struct period *period)
{
	struct fetch fetch = FETCH(period, struct question_record);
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

/* Narrow @count records, each of which starts with its day, to those of @date. */
static void *narrow(void *records, size_t *count, size_t size, const char *date)
{
	size_t length = strlen(date), low = 0, high = *count, end;
	char *bytes = records;

	while (low < high) {
		size_t middle = (low + high) / 2;

		if (strncmp(bytes + middle * size, date, length) < 0)
			low = middle + 1;
		else
			high = middle;
	}
	for (end = low; end < *count && !strncmp(bytes + end * size, date, length);)
		end++;
	*count = end - low;
	return low ? bytes + low * size : records;
}

struct usage usage_in(const struct usage *usage, const char *date)
{
	struct usage part = { .count_count = usage->count_count,
			      .figure_count = usage->figure_count };

	part.counts = narrow(usage->counts, &part.count_count, sizeof(*part.counts), date);
	part.figures = narrow(usage->figures, &part.figure_count, sizeof(*part.figures), date);
	return part;
}

struct figure_record usage_sum(const struct usage *usage, const char *kind, const char *key)
{
	struct figure_record sum = { 0 };

	g_strlcpy(sum.key, key ?: "", sizeof(sum.key));
	for (size_t i = 0; i < usage->figure_count; i++) {
		const struct figure_record *figure = &usage->figures[i];

		if (!strcmp(figure->kind, kind) && (!key || !strcmp(figure->key, key))) {
			sum.count += figure->count;
			sum.amount += figure->amount;
		}
	}
	return sum;
}

static int compare_keys(const void *a, const void *b)
{
	return strcmp(((const struct figure_record *)a)->key,
		      ((const struct figure_record *)b)->key);
}

GArray *usage_by_key(const struct usage *usage, const char *kind)
{
	GArray *sums = g_array_new(false, false, sizeof(struct figure_record));
	struct figure_record *sum = NULL;
	size_t count = 0;

	for (size_t i = 0; i < usage->figure_count; i++)
		if (!strcmp(usage->figures[i].kind, kind))
			g_array_append_val(sums, usage->figures[i]);
	g_array_sort(sums, compare_keys);
	for (size_t i = 0; i < sums->len; i++) {
		const struct figure_record *figure = &g_array_index(sums, struct figure_record, i);

		if (sum && compare_keys(sum, figure) == 0) {
			sum->count += figure->count;
			sum->amount += figure->amount;
		} else {
			sum = &g_array_index(sums, struct figure_record, count++);
			*sum = *figure;
		}
	}
	return g_array_set_size(sums, count);
}

/* Single visits are not kept, so each stands for the mean of its range. @place is from 0. */
static int64_t length_at(const GArray *ranges, int64_t place)
{
	for (size_t i = 0; i < ranges->len; i++) {
		const struct figure_record *range = &g_array_index(ranges, struct figure_record, i);

		if (place < range->count)
			return (range->amount + range->count / 2) / range->count;
		place -= range->count;
	}
	return 0;
}

static int64_t median_s(const struct usage *usage, int64_t visits)
{
	GArray *ranges = usage_by_key(usage, FIGURE_LENGTH);
	int64_t twice_s =
		visits ? length_at(ranges, (visits - 1) / 2) + length_at(ranges, visits / 2) : 0;

	g_array_unref(ranges);
	return twice_s / 2;
}

struct summary usage_summary(const struct usage *usage)
{
	struct figure_record visits = usage_sum(usage, FIGURE_LENGTH, NULL);
	struct figure_record coins = usage_sum(usage, FIGURE_COINS, NULL);
	struct summary summary = {
		.visits = visits.count,
		.visit_s = visits.amount,
		.median_s = median_s(usage, visits.count),
		.service_s = usage_sum(usage, FIGURE_SERVICE, NULL).amount,
		.coins = coins.count,
		.takings = coins.amount,
		.spent = usage_sum(usage, FIGURE_SPENT, NULL).amount,
	};

	for (size_t i = 0; i < usage->count_count; i++) {
		summary.plays += usage->counts[i].plays;
		summary.finished += usage->counts[i].plays - usage->counts[i].abandoned;
	}
	return summary;
}
