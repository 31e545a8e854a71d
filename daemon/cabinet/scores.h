/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The high scores that the cabinet shows. The store fills them at the start. */
#ifndef GAMEBOARD_CABINET_SCORES_H
#define GAMEBOARD_CABINET_SCORES_H

#include "games/registry.h"

#define SCORES_KEPT 10
#define INITIALS_LENGTH 3
#define RECENT_SCORES 5

/* What a score competes in. */
struct leaderboard {
	int game; /* in the registry */
	int mode;
	bool flash_limited; /* by the flash limit; only for modes that say so */
};

struct score {
	int points;
	char initials[INITIALS_LENGTH + 1]; /* may be shorter, or empty */
};

struct score_list {
	int count;
	struct score best[SCORES_KEPT]; /* highest first; of equals, the older */
	int recent_count;
	int recent[RECENT_SCORES]; /* of any finished game, newest first */
};

/* Starts out zeroed. */
struct scores {
	struct score_list lists[GAMES_MAX][GAME_MODES_MAX][2];
};

#define scores_list(scores, leaderboard) \
	(&(scores)->lists[(leaderboard).game][(leaderboard).mode][(leaderboard).flash_limited])

/* The place that @points would take, from 0, or -1 if they are no high score. */
int score_list_rank(const struct score_list *list, int points);

/* Does nothing with a score that has no rank. */
void score_list_insert(struct score_list *list, const struct score *score);

/* How many scores have exactly @points. */
int score_list_count(const struct score_list *list, int points);

/* Of the scores that have exactly @points, of which there must be one. */
void score_list_remove_newest(struct score_list *list, int points);

void score_list_note_result(struct score_list *list, int points);

#endif
