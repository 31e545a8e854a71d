/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What Snake's files share. A direction is the button that steers that way. */
#ifndef GAMEBOARD_GAMES_SNAKE_SNAKE_H
#define GAMEBOARD_GAMES_SNAKE_SNAKE_H

#include <stdlib.h>

#include "core/random.h"
#include "games/common/action.h"

#define SNAKE_BOARD 16
#define SNAKE_CELLS (SNAKE_BOARD * SNAKE_BOARD)
#define SNAKE_FIRST_LENGTH 3
#define SNAKE_TURNS_MAX 2

enum snake_message {
#define MESSAGE(name, key, english) SNAKE_MSG_##name,
#include "games/snake/messages.def"
#undef MESSAGE
	SNAKE_MESSAGE_COUNT,
};

enum snake_mode { SNAKE_CLASSIC, SNAKE_FAST, SNAKE_ADAPTIVE, SNAKE_FULL, SNAKE_DUEL };

struct snake {
	struct action_base base;
	struct rng rng;

	struct point body[SNAKE_CELLS]; /* head first */
	int length;
	struct point apple; /* none once the board is full */

	enum button heading;
	enum button turns[SNAKE_TURNS_MAX];
	int turn_count;

	int move_ms;
	int64_t move_due_us;
	bool paused;
	int64_t paused_us; /* since when */

	/* Only for drawing. */
	bool moved;
	struct point vacated; /* where the tail was before the last move */
	int64_t ate_us;
	struct point eaten; /* where the last apple was */
};

extern const struct message snake_messages[SNAKE_MESSAGE_COUNT];
extern const struct game snake_game;
extern const struct game_ops snake_duel_ops;
extern const struct note snake_bite_tune[], snake_turn_tune[];

static inline bool same_cell(struct point a, struct point b)
{
	return a.x == b.x && a.y == b.y;
}

static inline int cells_apart(struct point a, struct point b)
{
	return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline bool snake_on_board(struct point cell)
{
	return cell.x >= 0 && cell.x < SNAKE_BOARD && cell.y >= 0 && cell.y < SNAKE_BOARD;
}

struct point snake_neighbour(struct point cell, enum button direction);

/* Whether a head that moved into @cell would survive. */
bool snake_may_enter(const struct snake *snake, struct point cell);

int snake_winning_score(const struct snake *snake);

void snake_draw(const void *state, int64_t now_us, struct scene *scene);
unsigned int snake_autoplay(const void *state, const struct bot *bot, int64_t now_us);

#endif
