/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the cabinet offers visitors: its own copy of the options, and a way through them. */
#ifndef GAMEBOARD_CABINET_CATALOGUE_H
#define GAMEBOARD_CABINET_CATALOGUE_H

#include "cabinet/cabinet.h"
#include "core/level.h"

struct catalogue {
	struct cabinet_options options; /* its pointers lead into this allocation */
	unsigned int games; /* a bit for each game with a mode on offer; never none */
	struct level_set levels;
	struct language language;
	struct translation translations[];
};

/* One allocation, for free(). An offer of nothing is taken to mean everything. */
struct catalogue *catalogue_new(const struct cabinet_options *options);

/* The contest that a game's scores go to under these options. */
struct leaderboard catalogue_leaderboard(const struct catalogue *catalogue, int game, int mode);

/* The nearest bit of @choices after (@step 1) or before (-1) @from, going round. */
int choice_step(unsigned int choices, int from, int step);

static inline int choice_first(unsigned int choices)
{
	return __builtin_ctz(choices);
}

static inline int choice_count(unsigned int choices)
{
	return __builtin_popcount(choices);
}

/* How many choices come before @choice. */
static inline int choice_place(unsigned int choices, int choice)
{
	return choice_count(choices & (BIT(choice) - 1));
}

#endif
