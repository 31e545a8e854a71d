/* SPDX-License-Identifier: GPL-2.0-or-later */
/* How long a mode lasts and what it scores, for one kind of player over many seeds. */
#ifndef GAMEBOARD_TESTS_SUPPORT_HUMAN_BALANCE_H
#define GAMEBOARD_TESTS_SUPPORT_HUMAN_BALANCE_H

#include "tests/support/human_player.h"

#define BALANCE_SEEDS_MAX 1000
#define BALANCE_LIMIT_S 1800 /* a game that is still open then is stopped */

struct spread {
	int low, median, high; /* the 10th, 50th and 90th percentiles */
};

struct balance {
	struct spread seconds, score;
	int won, stopped; /* games */
	/* The least and the most of the levels' median seconds; 0 if none was finished. */
	int quickest_level_s, slowest_level_s;
};

/* Sorts @values. */
struct spread spread_of(int *values, int count);

/* One game for each seed from 1 to @seeds. */
struct balance balance_measure(const struct game *game, int mode,
			       const struct human_profile *profile, int seeds);

/* The highest median score of any blind pattern. */
int balance_best_blind_score(const struct game *game, int mode, int seeds);

#endif
