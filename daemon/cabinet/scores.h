/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The high scores that the cabinet shows, by name. The store fills them at the start. */
#ifndef GAMEBOARD_CABINET_SCORES_H
#define GAMEBOARD_CABINET_SCORES_H

#include "core/game.h"

#define SCORES_KEPT 10
#define INITIALS_LENGTH 3
#define RECENT_SCORES 5
#define LEADERBOARDS_MAX 1024
#define DAY_RESULTS_MAX 2000

/* The rank of a score that has a place in today's table, but none in that of all time. */
#define RANK_TODAY_ONLY SCORES_KEPT

/* What a score competes in. It holds names, so scores outlast a mode that is taken away. */
struct leaderboard {
	char game[GAME_NAME_SIZE], mode[MODE_NAME_SIZE];
	bool flash_limited; /* played under the flash limit, in a mode that the limit affects */
	bool slower; /* played at less than the full pace */
	bool one_button;
	bool scripted; /* started or played over the bus */
	bool less_is_better; /* follows from the mode, so it tells no two leaderboards apart */
};

struct score {
	int points;
	char initials[INITIALS_LENGTH + 1]; /* may be shorter, or empty */
	int won_ms; /* how long the game took, if it was won; otherwise 0 */
	int64_t wall_s; /* when it was made; only the store knows that */
};

/* The best first. Of equal points a win leads, then the quicker win, and then the older score. */
struct score_table {
	int count;
	struct score best[SCORES_KEPT];
};

struct score_list {
	struct leaderboard leaderboard;
	struct score_table all_time;
	struct score_table today; /* a winner who beats nobody in it still takes its last place */
	int recent_count;
	int recent[RECENT_SCORES]; /* of any finished game, newest first */
};

struct day_result {
	int list; /* an index of scores.lists */
	int points;
};

/* Starts out zeroed. It knows nothing of games, so any thread may fill one. */
struct scores {
	size_t count;
	struct score_list *lists;
	size_t result_count;
	struct day_result *results; /* of today's finished games that scored */
};

#define HISTOGRAM_BINS 20

/* Today's results of one leaderboard. The first bin and the last also hold what lies beyond. */
struct histogram {
	int from, step;
	int bins[HISTOGRAM_BINS];
	int own_bin;
	int place, count; /* from 1 */
};

/* How a new score compares. Each member includes that score. */
struct standing {
	struct score_table all_time, today;
	int rank, today_rank; /* from 0, or -1 */
	struct histogram histogram; /* of times, where less is better; otherwise zeroed */
};

struct leaderboard leaderboard_of(const struct game *game, int mode, bool flash_limit);

/* Frees the lists, and leaves @scores empty. */
void scores_clear(struct scores *scores);

/* Never NULL: a leaderboard with no scores has an empty list. Adding to @scores may move it. */
const struct score_list *scores_find(const struct scores *scores,
				     const struct leaderboard *leaderboard);

/*
 * Add a high score of today or of an earlier day, oldest first. A score with no rank is dropped,
 * and so is one whose new list finds no memory or is past LEADERBOARDS_MAX.
 */
void scores_add(struct scores *scores, const struct leaderboard *leaderboard,
		const struct score *score);
void scores_add_earlier(struct scores *scores, const struct leaderboard *leaderboard,
			const struct score *score);

/* Likewise the points of a game that was played to its end. */
void scores_add_result(struct scores *scores, const struct leaderboard *leaderboard, int points,
		       bool today);

/* Empty all that is today's. */
void scores_new_day(struct scores *scores);

/* Returns 0, or -ENOMEM with @to unchanged. */
int scores_copy(struct scores *to, const struct scores *from);

/* As scores_copy(), but leaves out @pending, which @to lacks and @from may have. */
int scores_copy_without(struct scores *to, const struct scores *from,
			const struct leaderboard *leaderboard, const struct score *pending);

/* For a @score that has not been added. Returns its rank, RANK_TODAY_ONLY, or -1 for none. */
int scores_compare(const struct scores *scores, const struct leaderboard *leaderboard,
		   const struct score *score, struct standing *standing);

#endif
