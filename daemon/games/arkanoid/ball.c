// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The ball and the paddle. The ball moves one pixel along one axis at a time, and never
 * into anything, so no speed and no corner lets it through.
 */
#include <stdlib.h>

#include "games/arkanoid/arkanoid.h"

#define LEVELS_PER_PACE 3
#define FRUITLESS_RETURNS_MAX 2
#define SIDEWAYS_SPEED_MAX 7

/* From the middle zone outwards: first a slowed ball, then each pace that the levels reach. */
static const struct point rebounds[][PADDLE_ZONES / 2 + 1] = {
	{ { 0, -3 }, { 1, -3 }, { 3, -3 }, { 4, -2 } },
	{ { 0, -5 }, { 2, -5 }, { 4, -4 }, { 6, -3 } },
	{ { 0, -6 }, { 2, -6 }, { 5, -5 }, { 7, -4 } },
	{ { 0, -7 }, { 3, -7 }, { 5, -6 }, { 7, -5 } },
};

static int sign(int value)
{
	return (value > 0) - (value < 0);
}

struct point arkanoid_rebound(const struct arkanoid *game, int zone)
{
	int pace = min(1 + game->level / LEVELS_PER_PACE, (int)ARRAY_SIZE(rebounds) - 1);
	struct point velocity = rebounds[game->power_steps[POWER_SLOW] ? 0 : pace][abs(zone)];

	velocity.x *= sign(zone);
	return velocity;
}

static int paddle_reach(const struct arkanoid *game)
{
	return game->paddle_width / 2 + BALL_RADIUS;
}

static bool level_with_paddle(struct point ball)
{
	return ball.y + BALL_RADIUS > PADDLE_Y && ball.y - BALL_RADIUS < PADDLE_Y + PADDLE_HEIGHT;
}

static bool touches_paddle(const struct arkanoid *game, struct point ball)
{
	return level_with_paddle(ball) && abs(ball.x - game->paddle) < paddle_reach(game);
}

/* The end of the paddle still saves a ball, unless that has sunk past its middle. */
static void return_ball(struct arkanoid *game, int64_t now_us)
{
	int offset = game->ball.x - game->paddle;
	int zone = (2 * PADDLE_ZONES * abs(offset) + game->paddle_width) / (2 * game->paddle_width);

	game->velocity = arkanoid_rebound(game, sign(offset) * min(zone, PADDLE_ZONES / 2));
	if (game->ball.y > PADDLE_Y + PADDLE_HEIGHT / 2)
		game->velocity.y = -game->velocity.y;
	game->fruitless_returns = min(game->fruitless_returns + 1, FRUITLESS_RETURNS_MAX);
	game->bounced = game->ball;
	game->returned_us = now_us;
	bursts_add(&game->bursts, (struct burst){ now_us, game->ball, BURST_SMALL, COLOUR_ORANGE });
	arkanoid_sound(game, arkanoid_paddle_tune, SOUND_PADDLE);
}

void arkanoid_move_paddle(struct arkanoid *game, int distance, int64_t now_us)
{
	int half = game->paddle_width / 2;
	int target = clamp(game->paddle + distance, half, FIELD_WIDTH - half);
	int side = sign(game->ball.x - game->paddle);
	int contact = game->ball.x - side * paddle_reach(game);

	if (!game->launched) {
		game->paddle = target;
		game->ball.x = target;
	} else if (level_with_paddle(game->ball) && (target - contact) * side > 0) {
		game->paddle = contact;
		return_ball(game, now_us);
	} else {
		game->paddle = target;
	}
}

/*
 * Blocks do not last, so only a rally that hits none could repeat for ever. Every such
 * rally meets the roof, which then sends the ball off at random.
 */
static void break_loop(struct arkanoid *game)
{
	int change = 1 + rng_below(&game->rng, 2);
	int speed = abs(game->velocity.x);
	int direction = speed ? sign(game->velocity.x) : 2 * rng_below(&game->rng, 2) - 1;

	game->velocity.x =
		direction * (speed > SIDEWAYS_SPEED_MAX / 2 ? speed - change : speed + change);
}

/* One pixel by @dx or @dy, or a rebound in its place. */
static void nudge(struct arkanoid *game, int dx, int dy, int64_t now_us)
{
	struct point next = { game->ball.x + dx, game->ball.y + dy };
	bool roof = next.y < ROOF_Y + BALL_RADIUS;

	if (touches_paddle(game, next)) {
		return_ball(game, now_us);
		return;
	}
	if (roof || next.x < BALL_RADIUS || next.x > FIELD_WIDTH - BALL_RADIUS) {
		bursts_add(&game->bursts, (struct burst){ now_us, game->ball, BURST_SMALL,
							  COLOUR_MUTED, .style = BURST_RING });
		arkanoid_sound(game, arkanoid_side_tune, SOUND_WALL);
	} else if (arkanoid_touches_block(game, next)) {
		arkanoid_hit_blocks(game, next, now_us);
		game->fruitless_returns = 0;
	} else {
		game->ball = next;
		return;
	}

	game->bounced = game->ball;
	if (dx)
		game->velocity.x = -game->velocity.x;
	else
		game->velocity.y = -game->velocity.y;
	if (roof && game->fruitless_returns == FRUITLESS_RETURNS_MAX)
		break_loop(game);
}

bool arkanoid_move_ball(struct arkanoid *game, int64_t now_us)
{
	int across = abs(game->velocity.x);
	int down = abs(game->velocity.y);

	/* Whichever axis lags behind the straight line goes next. */
	for (int x = 0, y = 0; x < across || y < down;) {
		if ((2 * x + 1) * down < (2 * y + 1) * across) {
			nudge(game, sign(game->velocity.x), 0, now_us);
			x++;
		} else {
			nudge(game, 0, sign(game->velocity.y), now_us);
			y++;
		}
		if (game->ball.y + BALL_RADIUS >= FIELD_HEIGHT)
			return false;
	}
	return true;
}
