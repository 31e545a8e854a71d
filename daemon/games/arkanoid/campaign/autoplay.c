// SPDX-License-Identifier: GPL-2.0-or-later
/* A player who meets the ball that lands first, aims it, and fetches capsules when there is time. */
#include <limits.h>

#include "core/bot.h"
#include "games/arkanoid/campaign/campaign.h"

#define LANDING_Y (PADDLE_Y - BALL_RADIUS)
#define SERVE_WAIT_STEPS 100
#define AIM_DEGREES_MAX 34
#define SPARE_STEPS 4
#define CAPSULE_NOTICE_Y 250

struct landing {
	int x, steps;
};

static int underside(const struct campaign *game)
{
	for (int row = GRID_ROWS - 1; row >= 0; row--)
		for (int column = 0; column < GRID_COLUMNS; column++)
			if (game->rows[row].blocks[column].kind)
				return WALL_Y + (row + 1) * CELL_HEIGHT;
	return WALL_Y + WARDEN_HEIGHT;
}

/* A rising ball is taken to come back from the underside of the wall. */
static struct landing landing_of(const struct campaign *game, const struct ball *ball)
{
	int turn_y = ball->heading.y > 0 ? ball->at.y : underside(game);
	int height = abs(ball->at.y - turn_y) + max(LANDING_Y - turn_y, 0);
	int x = ball->at.x + ball->heading.x * height / abs(ball->heading.y);

	return (struct landing){
		fold_between(x, 0, FIELD_WIDTH),
		height * SUBPIXELS / abs(ball->heading.y) * SUBPIXELS / balls_speed(game),
	};
}

static int steps_between(const struct campaign *game, int from, int to)
{
	return max(abs(to - from) - game->paddle_width / 2, 0) / PADDLE_SPEED;
}

/* The first falling ball that can be reached; or else the first to land of any. */
static const struct ball *most_urgent(const struct campaign *game)
{
	const struct ball *urgent = NULL;
	int least = INT_MAX;

	for (const struct ball *ball = game->balls; ball < game->balls + BALLS_MAX; ball++) {
		struct landing landing;
		int cost;

		if (!ball->live)
			continue;
		landing = landing_of(game, ball);
		cost = landing.steps + (ball->heading.y < 0 ? STEPS_PER_S : 0);
		if (steps_between(game, game->paddle, landing.x) > landing.steps)
			cost += 2 * STEPS_PER_S;
		if (cost < least) {
			least = cost;
			urgent = ball;
		}
	}
	return urgent;
}

static int aim(const struct campaign *game, int x)
{
	struct point from = { x, LANDING_Y };
	struct point target = game->warden.health ? game->warden.at : blocks_nearest(game, from);
	/* Near enough to the arc tangent, at these angles. */
	int degrees = 52 * (target.x - x) / max(LANDING_Y - target.y, 1);

	/* It varies its shots, or it would send the ball at the same steel for ever. */
	if (game->steps_since_hit > 2 * STEPS_PER_S)
		degrees = (int)(game->returned_us / US_PER_MS % (2 * AIM_DEGREES_MAX)) -
			  AIM_DEGREES_MAX;
	return x - rebound_offset(clamp(degrees, -AIM_DEGREES_MAX, AIM_DEGREES_MAX),
				  game->paddle_width);
}

static const struct capsule *capsule_to_fetch(const struct campaign *game, struct landing landing)
{
	for (int i = 0; i < game->capsule_count; i++) {
		struct point at = game->capsules[i].at;
		int steps = (PADDLE_Y - CAPSULE_HEIGHT / 2 - at.y) / CAPSULE_SPEED;

		if (at.y > CAPSULE_NOTICE_Y && steps >= 0 &&
		    steps + steps_between(game, at.x, landing.x) + SPARE_STEPS < landing.steps)
			return &game->capsules[i];
	}
	return NULL;
}

static unsigned int steer(const struct campaign *game, const struct bot *bot, int target, int slack)
{
	int half = game->paddle_width / 2;
	int distance = clamp(target, half, FIELD_WIDTH - half) - game->paddle;
	unsigned int button = BIT(distance < 0 ? BUTTON_LEFT : BUTTON_RIGHT);

	return abs(distance) > (bot->held & button ? PADDLE_SPEED : slack) ? button : 0;
}

static unsigned int play_rally(const struct campaign *game, const struct bot *bot)
{
	const struct ball *ball = most_urgent(game);
	struct landing landing = landing_of(game, ball);
	const struct capsule *capsule = capsule_to_fetch(game, landing);

	if (capsule)
		return steer(game, bot, capsule->at.x, game->paddle_width / 3);
	if (ball->heading.y < 0)
		return steer(game, bot, (ball->at.x + FIELD_WIDTH / 2) / 2, game->paddle_width / 2);
	return steer(game, bot, aim(game, landing.x), game->paddle_width / 6);
}

unsigned int arkanoid_campaign_autoplay(const void *state, const struct bot *bot, int64_t now_us)
{
	const struct campaign *game = state;

	if (game->phase == PHASE_SERVE)
		return !bot->held && game->phase_steps >= SERVE_WAIT_STEPS ? BIT(LAUNCH_BUTTON) : 0;
	if (game->phase != PHASE_RALLY)
		return 0;
	return play_rally(game, bot) | (game->power_steps[POWER_LASER] ? BIT(LAUNCH_BUTTON) : 0);
}
