/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Every mode that can be played, and the options and content that it is played with. New
 * options make a new catalogue, and a game in progress keeps a reference to the old one.
 *
 * A slower pace and one button each have leaderboards of their own, and one button has no modes
 * for two players. So a catalogue comes in variants, which share their content and references.
 */
#ifndef GAMEBOARD_CABINET_CATALOGUE_H
#define GAMEBOARD_CABINET_CATALOGUE_H

#include "cabinet/cabinet.h"
#include "core/level.h"

struct catalogue_entry {
	const struct game *game;
	const struct game_mode *mode; /* one of game->modes */
	struct leaderboard leaderboard;
	bool offered; /* in the menu and in attract; a command may start any mode */
	int attract_place; /* attract shows them in rising order; 0 if it leaves this one out */
};

struct catalogue {
	struct catalogue_set *set;
	int idle_seconds, time_limit_seconds, speed_percent, scan_ms;
	bool flash_limit, initials, attract_sound, quick_start, one_button;
	const struct level_set *levels; /* or NULL */
	struct blocked_initials blocked_initials;
	struct quiz_set *quizzes; /* or NULL */
	struct language *languages;
	int language_count; /* at least 1 */
	int count;
	struct catalogue_entry *entries; /* in the menu's order, a game's modes together */
};

static inline bool mode_keeps_scores(const struct game_mode *mode)
{
	return !mode->unscored && !mode->two_players;
}

/* With one reference, or NULL for lack of memory. At least one entry is offered. */
struct catalogue *catalogue_new(const struct cabinet_options *options);
struct catalogue *catalogue_ref(struct catalogue *catalogue);
void catalogue_unref(struct catalogue *catalogue);

struct catalogue *catalogue_variant(const struct catalogue *catalogue, bool slower,
				    bool one_button);

/* The language of @code, or else the first. */
const struct language *catalogue_language(const struct catalogue *catalogue, const char *code);

/* By the exact names, offered or not. NULL if there is none. */
const struct catalogue_entry *catalogue_find(const struct catalogue *catalogue, const char *game,
					     const char *mode);

/* The rest see only what is offered. A game stands for its first mode. */

/* The first mode of @game, or NULL if it has none. For a NULL @game, the first of all. */
const struct catalogue_entry *catalogue_first(const struct catalogue *catalogue, const char *game);

/* What attract shows after @from, going round; or first, for a NULL @from. */
const struct catalogue_entry *catalogue_next_in_attract(const struct catalogue *catalogue,
							const struct catalogue_entry *from);

/* A bit for each mode of @game that is not on offer, if it has a menu of its own; or else 0. */
unsigned int catalogue_withheld_modes(const struct catalogue *catalogue, const struct game *game);

/* The next (@step 1) or previous (-1) mode of the same game, or game, going round. */
const struct catalogue_entry *catalogue_step_mode(const struct catalogue *catalogue,
						  const struct catalogue_entry *from, int step);
const struct catalogue_entry *catalogue_step_game(const struct catalogue *catalogue,
						  const struct catalogue_entry *from, int step);

int catalogue_mode_count(const struct catalogue *catalogue, const struct game *game);
int catalogue_game_count(const struct catalogue *catalogue);

#endif
