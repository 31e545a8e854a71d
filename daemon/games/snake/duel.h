/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the files of Snake's duel share. */
#ifndef GAMEBOARD_GAMES_SNAKE_DUEL_H
#define GAMEBOARD_GAMES_SNAKE_DUEL_H

#include "games/common/duel.h"
#include "games/snake/snake.h"

#define DUEL_APPLES 2

struct duel_snake {
	struct point body[SNAKE_CELLS]; /* head first */
	int length;
	int growth; /* cells still to come, one with each move */
	enum button heading;
	enum button turns[SNAKE_TURNS_MAX]; /* the headings that are queued */
	int turn_count;
	bool crashed;
	struct point vacated; /* only for drawing */
};

struct duel_apple {
	struct point at;
	/* Only for drawing. */
	int64_t grown_us;
	bool replaces;
	struct point eaten;
};

struct snake_duel {
	struct action_base base;
	struct duel duel;
	struct rng rng;
	struct duel_snake snakes[DUEL_PLAYERS];
	struct duel_apple apples[DUEL_APPLES];
	int moves; /* in this round */
	int steps_to_move;
};

/* The first of a player's buttons turns left, and the second right. */
static inline enum button snake_turned(enum button heading, int button)
{
	return (heading + (button % 2 ? 1 : BUTTON_COUNT - 1)) % BUTTON_COUNT;
}

int snake_duel_move_steps(const struct snake_duel *game);

/* Whether a head would meet a wall or a body there, in the next move. */
bool snake_duel_is_blocked(const struct snake_duel *game, struct point cell);

void snake_duel_draw(const void *state, int64_t now_us, struct scene *scene);
unsigned int snake_duel_autoplay(const void *state, const struct bot *bot, int64_t now_us);

#endif
