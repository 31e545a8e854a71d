/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A match for two: its rounds, scores and winner. Player 0 has buttons 0 and 1, and player 1
 * has buttons 2 and 3. The game plays each round, and says who took it.
 */
#ifndef GAMEBOARD_GAMES_COMMON_DUEL_H
#define GAMEBOARD_GAMES_COMMON_DUEL_H

#include "games/common/action.h"

#define DUEL_PLAYERS 2
#define DUEL_NOBODY (-1)

#define DUEL_COUNT_STEPS 36 /* for each of three, two and one */
#define DUEL_COUNTDOWN_STEPS (3 * DUEL_COUNT_STEPS)
#define DUEL_ROUND_OVER_STEPS 80

struct duel_rules {
	int rounds_to_win;
	int rounds_max; /* drawn ones included; after that many the leader wins */
	const struct message *round; /* comes before the round's number */
	const struct message *draw;
	const struct message *wins[DUEL_PLAYERS];
};

enum duel_phase { DUEL_COUNTDOWN, DUEL_PLAYING, DUEL_ROUND_OVER };

struct duel {
	const struct duel_rules *rules;
	enum duel_phase phase;
	int phase_steps; /* taken in it so far */
	int64_t phase_us; /* when it began */
	int round; /* from 1 */
	int scores[DUEL_PLAYERS];
	int round_winner, winner; /* a player, or DUEL_NOBODY */
};

/* What the game does in this step. */
enum duel_task { DUEL_WAIT, DUEL_SET_UP_ROUND, DUEL_PLAY };

static inline int duel_player(int button)
{
	return button / 2;
}

/* A player has the shape and the colour of the outer one of their buttons. */
static inline int duel_icon(int player)
{
	return button_icon(player ? BUTTON_COUNT - 1 : 0);
}

static inline uint32_t duel_colour(int player)
{
	return button_colour(player ? BUTTON_COUNT - 1 : 0);
}

/* Call after action_start(), and then set up the first round. */
void duel_start(struct duel *duel, const struct duel_rules *rules, struct action_base *base);

/* Call once in each step. It ends the game: as won, or as lost if the match is drawn. */
enum duel_task duel_step(struct duel *duel, struct action_base *base, int64_t now_us);

/* @winner may be DUEL_NOBODY. */
void duel_end_round(struct duel *duel, struct action_base *base, int winner, int64_t now_us);

/* The trace's "scores" and "winner". */
void duel_add_fields(const struct duel *duel, struct trace_fields *fields);

/* In place of action_panel(): each player's score is at their end of the digits. */
void duel_panel(const struct duel *duel, const struct action_base *base,
		const struct language *language, struct panel *panel);

/* The top bar, with the round and the scores; or only @player's, as a row of icons around @at. */
void duel_draw_bar(const struct duel *duel, struct scene *scene);
void duel_draw_score(const struct duel *duel, int player, struct point at, struct scene *scene);

/* In place of action_draw_ending(): the countdown, and who has taken a round or the match. */
void duel_draw_banners(const struct duel *duel, const struct action_base *base, int64_t now_us,
		       struct scene *scene);

#endif
