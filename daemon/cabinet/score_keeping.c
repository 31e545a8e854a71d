// SPDX-License-Identifier: GPL-2.0-or-later
/* The cabinet's own copy of the scores, between a game's end and the store's answer. */
#include "cabinet/internal.h"

#include <limits.h>
#include <string.h>

void score_game(struct cabinet *cabinet, enum game_outcome outcome, int64_t length_us)
{
	const struct game_mode *mode = cabinet->playing->mode;
	struct leaderboard leaderboard = cabinet_leaderboard(cabinet, cabinet->playing);
	struct session *session = &cabinet->session;
	struct score *score = &session->score;

	*score = (struct score){ .points = instance_status(&cabinet->instance).score };
	/* An unfinished reaction test has no score, and its length is chance, so it breaks no tie. */
	if (mode->less_is_better && outcome != OUTCOME_WON)
		score->points = 0;
	else if (!mode->less_is_better && outcome == OUTCOME_WON)
		score->won_ms = (int)clamp(length_us / US_PER_MS, 1, INT_MAX);

	session->rank = -1;
	session->standing = (struct standing){ .rank = -1, .today_rank = -1 };
	if (mode->two_players)
		return;
	session->rank = scores_compare(&cabinet->scores, &leaderboard, score, &session->standing);
	if (outcome != OUTCOME_ABANDONED && !cabinet->lookahead)
		scores_add_result(&cabinet->scores, &leaderboard, score->points, true);
}

void score_keep(struct cabinet *cabinet)
{
	struct leaderboard leaderboard = cabinet_leaderboard(cabinet, cabinet->playing);

	score_censor(&cabinet->session.score, &cabinet->catalogue->blocked_initials);
	if (!cabinet->lookahead)
		scores_add(&cabinet->scores, &leaderboard, &cabinet->session.score);
}

/* A blocked pair may still grow into good initials, so it stays, and only the events hide it. */
void score_check_initials(struct cabinet *cabinet)
{
	struct score *score = &cabinet->session.score;

	if (strlen(score->initials) < INITIALS_LENGTH)
		return;
	score_censor(score, &cabinet->catalogue->blocked_initials);
	if (!*score->initials)
		banners_notify(cabinet, CABINET_OTHER_INITIALS);
}

void cabinet_set_scores(struct cabinet *cabinet, const struct scores *scores)
{
	struct leaderboard leaderboard = cabinet_leaderboard(cabinet, cabinet->playing);

	/* A score joins the cabinet's list only once its initials are final. */
	if (cabinet->session.rank >= 0)
		scores_copy_without(&cabinet->scores, scores, &leaderboard,
				    &cabinet->session.score);
	else
		scores_copy(&cabinet->scores, scores);
	scores_censor(&cabinet->scores, &cabinet->catalogue->blocked_initials);
}

void cabinet_new_day(struct cabinet *cabinet)
{
	scores_new_day(&cabinet->scores);
}
