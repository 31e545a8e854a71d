// SPDX-License-Identifier: GPL-2.0-or-later
/* The campaign's balls: their speed, what they bounce off, and the help that a long level gets. */
#include <stdlib.h>

#include "games/arkanoid/campaign/campaign.h"
#include "games/common/vector.h"

#define SPEED_FIRST (5 * SUBPIXELS)
#define SPEED_PER_LEVEL 28
#define SPEED_PER_S 5
#define SPEEDING_S 40
#define SLOW_PERCENT 65

#define OVERDRIVE_STEPS (35 * STEPS_PER_S)
#define STEPS_WITHOUT_HIT_MAX (4 * STEPS_PER_S)
#define HOMING_DEGREES 2
#define SPLIT_DEGREES 28
#define HEADING_Y_MIN (SUBPIXELS * 2 / 5)

static const struct note shield_tune[] = { { 147, 40 }, { 294, 40 }, { 587, 70 }, { 0 } };
static const struct note ignite_tune[] = {
	{ 196, 60 }, { 294, 60 }, { 392, 60 }, { 587, 120 }, { 0 }
};
static const struct note drop_tune[] = { { 165, 70 }, { 0 } };

int balls_speed(const struct campaign *game)
{
	int speed = SPEED_FIRST + game->level * SPEED_PER_LEVEL +
		    min(game->rally_steps / STEPS_PER_S, SPEEDING_S) * SPEED_PER_S;

	return game->power_steps[POWER_SLOW] ? speed * SLOW_PERCENT / 100 : speed;
}

int balls_count(const struct campaign *game)
{
	int count = 0;

	for (int i = 0; i < BALLS_MAX; i++)
		count += game->balls[i].live;
	return count;
}

bool balls_are_blazing(const struct campaign *game)
{
	return game->power_steps[POWER_BLAST] || game->rally_steps >= OVERDRIVE_STEPS;
}

/* A flat ball would take too long to come back. */
static void turn(struct ball *ball, int degrees)
{
	struct point heading = vector_turned(ball->heading, degrees);

	if (abs(heading.y) < HEADING_Y_MIN)
		heading.y = ball->heading.y < 0 ? -HEADING_Y_MIN : HEADING_Y_MIN;
	ball_aim(ball, heading);
}

/* Two more balls leave the highest one, upwards, so that they are not lost at once. */
void balls_split(struct campaign *game)
{
	struct ball parent = { .at.y = FIELD_HEIGHT * 2 };
	int made = 0;

	for (int i = 0; i < BALLS_MAX; i++)
		if (game->balls[i].live && game->balls[i].at.y < parent.at.y)
			parent = game->balls[i];
	parent.heading.y = -abs(parent.heading.y);
	for (int i = 0; i < BALLS_MAX && made < 2; i++) {
		if (game->balls[i].live)
			continue;
		game->balls[i] = parent;
		turn(&game->balls[i], made++ ? SPLIT_DEGREES : -SPLIT_DEGREES);
	}
}

static bool bounces(void *context, struct ball *ball, struct point next)
{
	struct campaign *game = context;

	if (next.x < BALL_RADIUS || next.x > FIELD_WIDTH - BALL_RADIUS ||
	    next.y < ROOF_Y + BALL_RADIUS) {
		feedback_sound(game, arkanoid_side_tune, SOUND_WALL);
		feedback_burst(game, ball->at, BURST_RING, BURST_SMALL, COLOUR_MUTED);
		return true;
	}
	return blocks_meet_ball(game, ball, next);
}

/* When little is left or nothing has been hit for a while, a rising ball curves to a target. */
static void home_in(struct campaign *game, struct ball *ball)
{
	struct point target, offset;

	if (!game->countdown && game->steps_since_hit < STEPS_WITHOUT_HIT_MAX)
		return;
	/* A ball that is caught between steel blocks is shaken loose. */
	if (game->steps_since_hit >= 2 * STEPS_WITHOUT_HIT_MAX && ball->at.y < PADDLE_Y / 2) {
		turn(ball, rng_below(&game->rng, 4 * HOMING_DEGREES + 1) - 2 * HOMING_DEGREES);
		return;
	}
	target = game->warden.health ? game->warden.at : blocks_nearest(game, ball->at);
	offset = (struct point){ target.x - ball->at.x, target.y - ball->at.y };
	if (ball->heading.y < 0 && offset.y < 0)
		turn(ball, ball->heading.x * offset.y > ball->heading.y * offset.x ?
				   HOMING_DEGREES :
				   -HOMING_DEGREES);
}

static void meet_floor(struct campaign *game, struct ball *ball)
{
	if (ball_touches(ball->at, paddle_box(game))) {
		int degrees = rebound_degrees(ball->at.x - game->paddle, game->paddle_width);

		ball->heading = vector_at(degrees - 90, SUBPIXELS);
		game->returned_us = game->now_us;
		feedback_burst(game, ball->at, BURST_SPARKS, BURST_SMALL, COLOUR_ORANGE);
		feedback_sound(game, arkanoid_paddle_tune, SOUND_PADDLE);
	} else if (game->power_steps[POWER_SHIELD] && ball->at.y + BALL_RADIUS >= SHIELD_Y) {
		ball->heading.y = -ball->heading.y;
		feedback_burst(game, ball->at, BURST_RING, BURST_MEDIUM,
			       arkanoid_power_colours[POWER_SHIELD]);
		feedback_sound(game, shield_tune, SOUND_BOOST);
	} else if (ball->at.y >= FIELD_HEIGHT) {
		bool last = balls_count(game) == 1;

		ball->live = false;
		feedback_burst(game, ball->at, BURST_EXPLOSION, last ? BURST_LARGE : BURST_SMALL,
			       COLOUR_ORANGE);
		feedback_sound(game, drop_tune, SOUND_WALL);
	}
}

void balls_step(struct campaign *game)
{
	if (game->rally_steps == OVERDRIVE_STEPS) {
		game->caught = POWER_BLAST;
		game->caught_us = game->now_us;
		feedback_sound(game, ignite_tune, SOUND_BOOST);
	}
	for (struct ball *ball = game->balls; ball < game->balls + BALLS_MAX; ball++) {
		if (!ball->live)
			continue;
		home_in(game, ball);
		ball_fly(ball, balls_speed(game), bounces, game);
		warden_meet_ball(game, ball);
		if (ball->heading.y > 0)
			meet_floor(game, ball);
	}
}
