/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Arkanoid for two: a paddle at each side, a wall between them, and two balls. Whoever lets a
 * ball past loses the round.
 */
#ifndef GAMEBOARD_GAMES_ARKANOID_DUEL_MATCH_H
#define GAMEBOARD_GAMES_ARKANOID_DUEL_MATCH_H

#include "games/arkanoid/arkanoid.h"
#include "games/arkanoid/flight.h"
#include "games/common/duel.h"

/* The blocks stand upright. */
#define DIVIDE_COLUMNS 8
#define DIVIDE_ROWS 14
#define DIVIDE_X ((FIELD_WIDTH - DIVIDE_COLUMNS * BLOCK_HEIGHT) / 2)
#define GOAL_DEPTH 22 /* from the edge to the back of a paddle */

struct side {
	int paddle; /* the y of its middle */
	int length;
	int64_t returned_us;
};

struct match {
	struct action_base base;
	struct duel duel;
	struct rng rng;
	int64_t now_us; /* of the current step */

	unsigned int steered; /* held at any moment since the last step */
	struct side sides[DUEL_PLAYERS];
	struct ball balls[DUEL_PLAYERS];
	int owners[DUEL_PLAYERS]; /* who last hit each ball */
	uint8_t blocks[DIVIDE_ROWS]; /* a bit for each column */
	int broken; /* in this round */

	/* Only for drawing. */
	struct bursts bursts;
	int64_t round_us;
};

static inline struct box divide_box(int column, int row)
{
	return box_at(DIVIDE_X + column * BLOCK_HEIGHT, ROOF_Y + row * BLOCK_WIDTH, BLOCK_HEIGHT,
		      BLOCK_WIDTH);
}

static inline struct box side_box(const struct match *game, int player)
{
	const struct side *side = &game->sides[player];

	return box_at(player ? FIELD_WIDTH - GOAL_DEPTH - PADDLE_HEIGHT : GOAL_DEPTH,
		      side->paddle - side->length / 2, PADDLE_HEIGHT, side->length);
}

void arkanoid_duel_step(struct match *game, int64_t now_us);
uint32_t arkanoid_duel_block_colour(int column);
void arkanoid_duel_draw(const void *state, int64_t now_us, struct scene *scene);
unsigned int arkanoid_duel_autoplay(const void *state, const struct bot *bot, int64_t now_us);

#endif
