// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/scores.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A histogram's bins are a multiple of this wide, so that its scale has round numbers. */
#define BIN_STEP_MS 10
#define HISTOGRAM_FROM_MS 100
#define HISTOGRAM_SPAN_MIN_MS 400
#define HISTOGRAM_SPAN_MAX_MS 1000

struct leaderboard leaderboard_of(const struct game *game, int mode, bool flash_limit)
{
	struct leaderboard leaderboard = {
		.flash_limited = flash_limit && game->modes[mode].affected_by_flash_limit,
		.less_is_better = game->modes[mode].less_is_better,
	};

	utf8_copy(leaderboard.game, GAME_NAME_SIZE, game->name, SIZE_MAX);
	utf8_copy(leaderboard.mode, MODE_NAME_SIZE, game->modes[mode].name, SIZE_MAX);
	return leaderboard;
}

void scores_clear(struct scores *scores)
{
	free(scores->lists);
	free(scores->results);
	*scores = (struct scores){ 0 };
}

static struct score_list *find(const struct scores *scores, const struct leaderboard *wanted)
{
	for (size_t i = 0; i < scores->count; i++) {
		const struct leaderboard *has = &scores->lists[i].leaderboard;

		if (has->flash_limited == wanted->flash_limited && has->slower == wanted->slower &&
		    has->one_button == wanted->one_button && has->scripted == wanted->scripted &&
		    !strcmp(has->game, wanted->game) && !strcmp(has->mode, wanted->mode))
			return &scores->lists[i];
	}
	return NULL;
}

const struct score_list *scores_find(const struct scores *scores,
				     const struct leaderboard *leaderboard)
{
	static const struct score_list empty;

	return find(scores, leaderboard) ?: &empty;
}

static struct score_list *find_or_add(struct scores *scores, const struct leaderboard *leaderboard)
{
	struct score_list *list = find(scores, leaderboard);

	if (list || scores->count == LEADERBOARDS_MAX)
		return list;
	list = reallocarray(scores->lists, scores->count + 1, sizeof(*list));
	if (!list)
		return NULL;
	scores->lists = list;
	list[scores->count] = (struct score_list){ .leaderboard = *leaderboard };
	return &list[scores->count++];
}

/* The store's SQL trims its rows in the same order. */
static bool beats(const struct score *a, const struct score *b, bool less_is_better)
{
	if (a->points != b->points)
		return less_is_better == (a->points < b->points);
	return a->won_ms && (!b->won_ms || a->won_ms < b->won_ms);
}

/* Returns the place that @score took, or -1. */
static int table_add(struct score_table *table, const struct score *score, bool less_is_better,
		     bool at_least_last)
{
	int rank = 0;

	while (rank < table->count && !beats(score, &table->best[rank], less_is_better))
		rank++;
	if (at_least_last)
		rank = min(rank, SCORES_KEPT - 1);
	if (score->points <= 0 || rank == SCORES_KEPT)
		return -1;
	table->count = min(table->count + 1, SCORES_KEPT);
	for (int i = table->count - 1; i > rank; i--)
		table->best[i] = table->best[i - 1];
	table->best[rank] = *score;
	return rank;
}

static int add_to_today(struct score_table *today, const struct score *score, bool less_is_better)
{
	return table_add(today, score, less_is_better, score->won_ms);
}

void scores_add_earlier(struct scores *scores, const struct leaderboard *leaderboard,
			const struct score *score)
{
	struct score_list *list = find_or_add(scores, leaderboard);

	if (!list)
		return;
	list->leaderboard.less_is_better = leaderboard->less_is_better;
	table_add(&list->all_time, score, leaderboard->less_is_better, false);
}

void scores_add(struct scores *scores, const struct leaderboard *leaderboard,
		const struct score *score)
{
	struct score_list *list = find_or_add(scores, leaderboard);

	if (!list)
		return;
	scores_add_earlier(scores, leaderboard, score);
	add_to_today(&list->today, score, leaderboard->less_is_better);
}

void scores_add_result(struct scores *scores, const struct leaderboard *leaderboard, int points,
		       bool today)
{
	struct score_list *list = find_or_add(scores, leaderboard);
	struct day_result *results;

	if (!list)
		return;
	memmove(list->recent + 1, list->recent, sizeof(list->recent) - sizeof(list->recent[0]));
	list->recent[0] = points;
	list->recent_count = min(list->recent_count + 1, RECENT_SCORES);

	if (!today || points <= 0 || scores->result_count == DAY_RESULTS_MAX)
		return;
	results = reallocarray(scores->results, scores->result_count + 1, sizeof(*results));
	if (!results)
		return;
	scores->results = results;
	results[scores->result_count++] =
		(struct day_result){ (int)(list - scores->lists), points };
}

void scores_new_day(struct scores *scores)
{
	for (size_t i = 0; i < scores->count; i++)
		scores->lists[i].today = (struct score_table){ 0 };
	scores->result_count = 0;
}

static void *duplicate(const void *array, size_t count, size_t size)
{
	void *copy = calloc(max(count, 1), size);

	return copy && count ? memcpy(copy, array, count * size) : copy;
}

int scores_copy(struct scores *to, const struct scores *from)
{
	struct scores copy = *from;

	copy.lists = duplicate(from->lists, from->count, sizeof(*from->lists));
	copy.results = duplicate(from->results, from->result_count, sizeof(*from->results));
	if (!copy.lists || !copy.results) {
		scores_clear(&copy);
		return -ENOMEM;
	}
	scores_clear(to);
	*to = copy;
	return 0;
}

static int count_equals(const struct score_table *table, const struct score *score, int *last)
{
	int count = 0;

	for (int i = 0; i < table->count; i++) {
		if (table->best[i].points == score->points &&
		    table->best[i].won_ms == score->won_ms) {
			*last = i;
			count++;
		}
	}
	return count;
}

/* Of equal scores the newest is the last, so that one goes if @table has more than @before. */
static void remove_if_new(struct score_table *table, const struct score_table *before,
			  const struct score *score)
{
	int rank = 0, older = count_equals(before, score, &rank);

	if (count_equals(table, score, &rank) <= older)
		return;
	for (table->count--; rank < table->count; rank++)
		table->best[rank] = table->best[rank + 1];
}

int scores_copy_without(struct scores *to, const struct scores *from,
			const struct leaderboard *leaderboard, const struct score *pending)
{
	struct score_list before = *scores_find(to, leaderboard), *list;
	int ret = scores_copy(to, from);

	list = find(to, leaderboard);
	if (ret == 0 && list) {
		remove_if_new(&list->all_time, &before.all_time, pending);
		remove_if_new(&list->today, &before.today, pending);
	}
	return ret;
}

static int bin_of(const struct histogram *histogram, int time_ms)
{
	return clamp((time_ms - histogram->from) / histogram->step, 0, HISTOGRAM_BINS - 1);
}

/* The scale reaches to twice the mean, so that one very slow visitor squeezes nobody's bar. */
static void choose_scale(struct histogram *histogram, int64_t mean_ms)
{
	int span_ms = (int)clamp(2 * mean_ms - HISTOGRAM_FROM_MS, HISTOGRAM_SPAN_MIN_MS,
				 HISTOGRAM_SPAN_MAX_MS);

	histogram->from = HISTOGRAM_FROM_MS;
	histogram->step = span_ms / HISTOGRAM_BINS / BIN_STEP_MS * BIN_STEP_MS;
}

static void compare_times(const struct scores *scores, const struct score_list *list, int time_ms,
			  struct histogram *histogram)
{
	int index = list ? (int)(list - scores->lists) : -1;
	int64_t sum_ms = time_ms;

	*histogram = (struct histogram){ .place = 1, .count = 1 };
	for (size_t i = 0; i < scores->result_count; i++) {
		if (scores->results[i].list != index)
			continue;
		histogram->count++;
		histogram->place += scores->results[i].points <= time_ms;
		sum_ms += scores->results[i].points;
	}
	choose_scale(histogram, sum_ms / histogram->count);
	histogram->own_bin = bin_of(histogram, time_ms);
	histogram->bins[histogram->own_bin]++;
	for (size_t i = 0; i < scores->result_count; i++)
		if (scores->results[i].list == index)
			histogram->bins[bin_of(histogram, scores->results[i].points)]++;
}

int scores_compare(const struct scores *scores, const struct leaderboard *leaderboard,
		   const struct score *score, struct standing *standing)
{
	const struct score_list *list = scores_find(scores, leaderboard);
	bool less_is_better = leaderboard->less_is_better;

	*standing = (struct standing){ list->all_time, list->today };
	standing->rank = table_add(&standing->all_time, score, less_is_better, false);
	standing->today_rank = add_to_today(&standing->today, score, less_is_better);
	if (less_is_better && score->points > 0)
		compare_times(scores, find(scores, leaderboard), score->points,
			      &standing->histogram);
	return standing->rank < 0 && standing->today_rank >= 0 ? RANK_TODAY_ONLY : standing->rank;
}
