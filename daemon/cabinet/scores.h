/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The high scores that the cabinet shows, by name. The store fills them at the start. */
#ifndef GAMEBOARD_CABINET_SCORES_H
#define GAMEBOARD_CABINET_SCORES_H

#include "core/game.h"

#define SCORES_KEPT 10
#define INITIALS_LENGTH 3
#define RECENT_SCORES 5
#define LEADERBOARDS_MAX 1024

/* What a score competes in. It holds names, so scores outlast a mode that is taken away. */
struct leaderboard {
	char game[GAME_NAME_SIZE], mode[MODE_NAME_SIZE];
	bool flash_limited; /* played under the flash limit, in a mode that the limit affects */
	bool slower; /* played at less than the full pace */
	bool one_button;
};

struct score {
	int points;
	char initials[INITIALS_LENGTH + 1]; /* may be shorter, or empty */
};

struct score_list {
	struct leaderboard leaderboard;
	int count;
	struct score best[SCORES_KEPT]; /* highest first; of equals, the older */
	int recent_count;
	int recent[RECENT_SCORES]; /* of any finished game, newest first */
};

/* Starts out zeroed. It knows nothing of games, so any thread may fill one. */
struct scores {
	size_t count;
	struct score_list *lists;
};

struct leaderboard leaderboard_of(const struct game *game, int mode, bool flash_limit);

/* Frees the lists, and leaves @scores empty. */
void scores_clear(struct scores *scores);

/* Never NULL: a leaderboard with no scores has an empty list. Adding to @scores may move it. */
const struct score_list *scores_find(const struct scores *scores,
				     const struct leaderboard *leaderboard);

/*
 * Add a high score, or the points of a finished game, oldest first. A score with no rank is
 * dropped, and so is one whose new list finds no memory or is past LEADERBOARDS_MAX.
 */
void scores_add(struct scores *scores, const struct leaderboard *leaderboard,
		const struct score *score);
void scores_add_result(struct scores *scores, const struct leaderboard *leaderboard, int points);

/* Returns 0, or -ENOMEM with @to unchanged. */
int scores_copy(struct scores *to, const struct scores *from);

/* Of the scores that have exactly @points, of which there must be one. */
void scores_remove_newest(struct scores *scores, const struct leaderboard *leaderboard, int points);

/* The place that @points would take, from 0, or -1 if they are no high score. */
int score_list_rank(const struct score_list *list, int points);

/* How many scores have exactly @points. */
int score_list_count(const struct score_list *list, int points);

#endif
