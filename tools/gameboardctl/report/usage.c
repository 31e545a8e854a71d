// SPDX-License-Identifier: GPL-2.0-or-later
/* Sums and selections of the records that usage_fetch.c has fetched. */
#include "usage.h"

#include <string.h>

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
