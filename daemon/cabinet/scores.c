// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/scores.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct leaderboard leaderboard_of(const struct game *game, int mode, bool flash_limit)
{
	struct leaderboard leaderboard = {
		.flash_limited = flash_limit && game->modes[mode].affected_by_flash_limit,
	};

	utf8_copy(leaderboard.game, GAME_NAME_SIZE, game->name, SIZE_MAX);
	utf8_copy(leaderboard.mode, MODE_NAME_SIZE, game->modes[mode].name, SIZE_MAX);
	return leaderboard;
}

void scores_clear(struct scores *scores)
{
	free(scores->lists);
	*scores = (struct scores){ 0 };
}

static struct score_list *find(const struct scores *scores, const struct leaderboard *wanted)
{
	for (size_t i = 0; i < scores->count; i++) {
		const struct leaderboard *has = &scores->lists[i].leaderboard;

		if (has->flash_limited == wanted->flash_limited &&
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

void scores_add(struct scores *scores, const struct leaderboard *leaderboard,
		const struct score *score)
{
	struct score_list *list = find_or_add(scores, leaderboard);
	int rank = list ? score_list_rank(list, score->points) : -1;

	if (rank < 0)
		return;
	list->count = min(list->count + 1, SCORES_KEPT);
	for (int i = list->count - 1; i > rank; i--)
		list->best[i] = list->best[i - 1];
	list->best[rank] = *score;
}

void scores_add_result(struct scores *scores, const struct leaderboard *leaderboard, int points)
{
	struct score_list *list = find_or_add(scores, leaderboard);

	if (!list)
		return;
	memmove(list->recent + 1, list->recent, sizeof(list->recent) - sizeof(list->recent[0]));
	list->recent[0] = points;
	list->recent_count = min(list->recent_count + 1, RECENT_SCORES);
}

int scores_copy(struct scores *to, const struct scores *from)
{
	struct score_list *lists = calloc(max(from->count, 1), sizeof(*lists));

	if (!lists)
		return -ENOMEM;
	for (size_t i = 0; i < from->count; i++)
		lists[i] = from->lists[i];
	free(to->lists);
	*to = (struct scores){ from->count, lists };
	return 0;
}

void scores_remove_newest(struct scores *scores, const struct leaderboard *leaderboard, int points)
{
	struct score_list *list = find(scores, leaderboard);

	list->count--;
	for (int i = 0; i < list->count; i++)
		if (list->best[i + 1].points < points)
			list->best[i] = list->best[i + 1];
}

int score_list_rank(const struct score_list *list, int points)
{
	int rank = 0;

	while (rank < list->count && list->best[rank].points >= points)
		rank++;
	return points > 0 && rank < SCORES_KEPT ? rank : -1;
}

int score_list_count(const struct score_list *list, int points)
{
	int count = 0;

	for (int i = 0; i < list->count; i++)
		count += list->best[i].points == points;
	return count;
}
