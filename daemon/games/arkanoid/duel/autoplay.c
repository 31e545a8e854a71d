// SPDX-License-Identifier: GPL-2.0-or-later
/* Two players, each of whom waits where the nearer of the approaching balls will arrive. */
#include <limits.h>
#include <stdlib.h>

#include "core/bot.h"
#include "games/arkanoid/duel/match.h"

#define STOPPING_DISTANCE 8

static int place_to_be(const struct match *game, int player)
{
	int paddle_x =
		side_box(game, player).x + (player ? -BALL_RADIUS : PADDLE_HEIGHT + BALL_RADIUS);
	int place = (ROOF_Y + FIELD_HEIGHT) / 2;
	int least = INT_MAX;

	for (const struct ball *ball = game->balls; ball < game->balls + DUEL_PLAYERS; ball++) {
		int time = abs(paddle_x - ball->at.x) * SUBPIXELS / abs(ball->heading.x);

		if ((ball->heading.x > 0) != player || time >= least)
			continue;
		least = time;
		place = fold_between(ball->at.y + ball->heading.y * time / SUBPIXELS, ROOF_Y,
				     FIELD_HEIGHT);
	}
	return place;
}

unsigned int arkanoid_duel_autoplay(const void *state, const struct bot *bot, int64_t now_us)
{
	const struct match *game = state;
	unsigned int buttons = 0;

	for (int player = 0; player < DUEL_PLAYERS && game->duel.phase == DUEL_PLAYING; player++) {
		int half = game->sides[player].length / 2;
		int place = place_to_be(game, player);
		int distance = clamp(place, ROOF_Y + half, FIELD_HEIGHT - half) -
			       game->sides[player].paddle;
		unsigned int button = BIT(2 * player + (distance > 0));

		if (abs(distance) > (bot->held & button ? STOPPING_DISTANCE : half * 2 / 3))
			buttons |= button;
	}
	return buttons;
}
