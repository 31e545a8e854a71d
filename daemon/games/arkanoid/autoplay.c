// SPDX-License-Identifier: GPL-2.0-or-later
/* A player who works out where the ball will land, and aims it at the nearest block. */
#include <limits.h>
#include <stdlib.h>

#include "core/bot.h"
#include "games/arkanoid/arkanoid.h"
#include "games/arkanoid/flight.h"

#define SERVE_US (800 * US_PER_MS)
#define LANDING_Y (PADDLE_Y - BALL_RADIUS)
#define LOOK_AHEAD_STRIDE 3
#define UNHURRIED_Y 300

/* Until the ball meets a block, on its way up or back from the roof; or INT_MAX. */
static int steps_to_block(const struct arkanoid *game, int x, struct point velocity)
{
	int height = LANDING_Y - ROOF_Y - BALL_RADIUS;

	for (int steps = 0; - velocity.y * steps < 2 * height; steps += LOOK_AHEAD_STRIDE) {
		struct point ball = { fold_between(x + velocity.x * steps, 0, FIELD_WIDTH),
				      LANDING_Y - height + abs(height + velocity.y * steps) };

		if (arkanoid_touches_block(game, ball))
			return steps;
	}
	return INT_MAX;
}

/* Where the paddle should be. With no block in line, it tries another zone each time. */
static int aim(const struct arkanoid *game, int landing, int steps_left)
{
	int half = game->paddle_width / 2;
	int best = landing;
	int soonest = INT_MAX;

	for (int i = 0; i < PADDLE_ZONES; i++) {
		int zone = (int)((game->returned_us + i) % PADDLE_ZONES) - PADDLE_ZONES / 2;
		int paddle = landing - zone * game->paddle_width / PADDLE_ZONES;
		int steps;

		if (paddle < half || paddle > FIELD_WIDTH - half ||
		    abs(paddle - game->paddle) > (steps_left + 1) * PADDLE_SPEED)
			continue;
		/* Straight up is dull to watch. */
		steps = zone ? steps_to_block(game, landing, arkanoid_rebound(game, zone)) :
			       INT_MAX;
		if (steps <= soonest) {
			soonest = steps;
			best = paddle;
		}
	}
	return best;
}

static unsigned int steer(const struct arkanoid *game, int target, int slack)
{
	if (abs(target - game->paddle) <= slack)
		return 0;
	return BIT(target < game->paddle ? BUTTON_LEFT : BUTTON_RIGHT);
}

unsigned int arkanoid_autoplay(const void *state, const struct bot *bot, int64_t now_us)
{
	const struct arkanoid *game = state;
	struct point ball = game->ball;
	int drop = max(LANDING_Y - ball.y, 0);
	int landing;

	if (game->base.stage != STAGE_OPEN)
		return 0;
	if (!game->launched)
		return !bot->held && now_us - game->level_since_us >= SERVE_US ? BIT(BUTTON_UP) : 0;

	if (game->velocity.y < 0) {
		if (game->capsule_count && game->capsules[0].at.y > UNHURRIED_Y)
			return steer(game, game->capsules[0].at.x, PADDLE_WIDTH / 4);
		return steer(game, (ball.x + FIELD_WIDTH / 2) / 2, bot->held ? PADDLE_SPEED : 60);
	}
	landing = fold_between(ball.x + game->velocity.x * drop / game->velocity.y, 0, FIELD_WIDTH);
	if (ball.y < UNHURRIED_Y)
		return steer(game, landing, bot->held ? PADDLE_SPEED : 60);
	return steer(game, aim(game, landing, drop / game->velocity.y), PADDLE_SPEED / 2);
}
