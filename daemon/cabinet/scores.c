// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/scores.h"

#include <string.h>

int score_list_rank(const struct score_list *list, int points)
{
	int rank = 0;

	while (rank < list->count && list->best[rank].points >= points)
		rank++;
	return points > 0 && rank < SCORES_KEPT ? rank : -1;
}

void score_list_insert(struct score_list *list, const struct score *score)
{
	int rank = score_list_rank(list, score->points);

	if (rank < 0)
		return;
	list->count = min(list->count + 1, SCORES_KEPT);
	for (int i = list->count - 1; i > rank; i--)
		list->best[i] = list->best[i - 1];
	list->best[rank] = *score;
}

int score_list_count(const struct score_list *list, int points)
{
	int count = 0;

	for (int i = 0; i < list->count; i++)
		count += list->best[i].points == points;
	return count;
}

void score_list_remove_newest(struct score_list *list, int points)
{
	list->count--;
	for (int i = 0; i < list->count; i++)
		if (list->best[i + 1].points < points)
			list->best[i] = list->best[i + 1];
}

void score_list_note_result(struct score_list *list, int points)
{
	memmove(list->recent + 1, list->recent, sizeof(list->recent) - sizeof(list->recent[0]));
	list->recent[0] = points;
	list->recent_count = min(list->recent_count + 1, RECENT_SCORES);
}
