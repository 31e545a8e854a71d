// SPDX-License-Identifier: GPL-2.0-or-later
/* The course of a campaign: serves, rallies, lives and levels. */
#include "games/arkanoid/campaign/campaign.h"

#include <string.h>

#include "games/common/vector.h"

#define PADDLE_USUAL_WIDTH 96
#define PADDLE_WIDER_WIDTH 144
#define PADDLE_SHRUNK_WIDTH 64
#define PADDLE_GROWTH 4

#define SERVE_DEGREES_MIN 12
#define SERVE_DEGREES_SPREAD 20
#define MISSED_STEPS 45
#define CLEARED_STEPS 115
#define CLEARED_PAUSE_STEPS 8
#define PAR_S 60
#define WARDEN_BONUS 50
#define LIFE_BONUS 100

static const struct note cleared_tune[] = {
	{ 523, 90 }, { 659, 90 }, { 784, 90 }, { 1047, 240 }, { 0 },
};

static void enter(struct campaign *game, enum campaign_phase phase)
{
	game->phase = phase;
	game->phase_steps = 0;
	game->phase_us = game->now_us;
}

static void move_paddle(struct campaign *game, int distance)
{
	int half = game->paddle_width / 2;

	game->paddle = clamp(game->paddle + distance, half, FIELD_WIDTH - half);
	if (game->phase == PHASE_SERVE)
		ball_put(&game->balls[0], (struct point){ game->paddle, PADDLE_Y - BALL_RADIUS });
}

static void end_rally(struct campaign *game, enum campaign_phase phase)
{
	enter(game, phase);
	memset(game->balls, 0, sizeof(game->balls));
	memset(game->power_steps, 0, sizeof(game->power_steps));
	memset(game->warden.bolts, 0, sizeof(game->warden.bolts));
	game->capsule_count = 0;
	game->beam_count = 0;
	game->shrunk_steps = 0;
	game->combo = 0;
	game->combo_steps = 0;
}

static void serve(struct campaign *game)
{
	end_rally(game, PHASE_SERVE);
	move_paddle(game, 0);
	/* A visitor's first balls are not lost before they have found the buttons. */
	if (game->level == 0)
		game->power_steps[POWER_SHIELD] = POWER_STEPS;
}

void arkanoid_campaign_begin_level(struct campaign *game, int level)
{
	game->level = level;
	game->level_us = game->now_us;
	game->rally_steps = 0;
	game->countdown = 0;
	game->steps_since_hit = 0;
	game->steps_since_capsule = 0;
	blocks_build(game);
	warden_arrive(game);
	serve(game);
}

static void start(void *state, const struct game_setup *setup, int64_t now_us)
{
	struct campaign *game = state;

	action_start(&game->base, setup, now_us);
	game->now_us = now_us;
	game->rng.state = setup->seed;
	game->base.lives = ARKANOID_LIVES;
	game->paddle = FIELD_WIDTH / 2;
	game->paddle_width = PADDLE_USUAL_WIDTH;
	arkanoid_campaign_begin_level(game, 0);
}

static void launch(struct campaign *game)
{
	int degrees = SERVE_DEGREES_MIN + rng_below(&game->rng, SERVE_DEGREES_SPREAD);

	if (rng_below(&game->rng, 2))
		degrees = -degrees;
	game->base.state = GAME_PLAYING;
	enter(game, PHASE_RALLY);
	game->balls[0].heading = vector_at(degrees - 90, SUBPIXELS);
	game->returned_us = game->now_us;
	action_play_tune(&game->base, arkanoid_launch_tune, SOUND_LAUNCH);
}

static void take_input(void *state, const struct input *input)
{
	struct campaign *game = state;

	if (!action_input(&game->base, input))
		return;
	game->now_us = input->time_us;
	if (input->kind == INPUT_POINTER) {
		move_paddle(game, input->value);
	} else if (input->kind == INPUT_PRESS) {
		game->steered |= BIT(input->index);
		if (game->phase == PHASE_SERVE && arkanoid_launches(&game->base, input->index))
			launch(game);
	}
}

static void step_paddle(struct campaign *game, unsigned int buttons)
{
	int wanted = game->power_steps[POWER_WIDE] ? PADDLE_WIDER_WIDTH : PADDLE_USUAL_WIDTH;

	if (game->shrunk_steps) {
		game->shrunk_steps--;
		wanted = PADDLE_SHRUNK_WIDTH;
	}
	game->paddle_width += clamp(wanted - game->paddle_width, -PADDLE_GROWTH, PADDLE_GROWTH);
	move_paddle(game, arkanoid_steering(buttons) * PADDLE_SPEED);
}

static void clear_level(struct campaign *game)
{
	game->bonus = max(PAR_S - game->rally_steps / STEPS_PER_S, 0);
	if (level_of(game)->warden_health) {
		game->bonus += WARDEN_BONUS;
		game->base.lives = min(game->base.lives + 1, LIVES_MAX);
	}
	game->base.score += game->bonus;
	game->countdown = 0;
	for (int i = 0; i < BALLS_MAX; i++)
		if (game->balls[i].live)
			feedback_burst(game, game->balls[i].at, BURST_RING, BURST_BLAST,
				       COLOUR_TEXT);
	blocks_demolish(game);
	end_rally(game, PHASE_CLEARED);
	action_pause(&game->base, CLEARED_PAUSE_STEPS);
	feedback_sound(game, cleared_tune, SOUND_LEVEL);
}

static void lose_life(struct campaign *game)
{
	end_rally(game, PHASE_MISSED);
	if (--game->base.lives) {
		feedback_sound(game, arkanoid_miss_tune, SOUND_LIFE_LOST);
		return;
	}
	action_end(&game->base, GAME_LOST, &arkanoid_messages[ARKANOID_MSG_GAME_OVER],
		   game->now_us);
	feedback_sound(game, action_lost_tune, SOUND_LOST);
}

static void step_rally(struct campaign *game, bool firing)
{
	game->rally_steps++;
	game->steps_since_hit++;
	if (game->combo_steps && !--game->combo_steps)
		game->combo = 0;
	capsules_step(game);
	laser_step(game, firing);
	warden_step(game);
	balls_step(game);

	if (level_of(game)->warden_health ? !game->warden.health : !game->blocks)
		clear_level(game);
	else if (!balls_count(game))
		lose_life(game);
}

static void go_on(struct campaign *game)
{
	if (game->level + 1 < CAMPAIGN_LEVELS) {
		arkanoid_campaign_begin_level(game, game->level + 1);
		return;
	}
	game->base.score += game->base.lives * LIFE_BONUS;
	action_end(&game->base, GAME_WON, &arkanoid_messages[ARKANOID_MSG_YOU_WIN], game->now_us);
	feedback_sound(game, action_won_tune, SOUND_WON);
}

void arkanoid_campaign_step(struct campaign *game, int64_t now_us)
{
	unsigned int buttons = game->steered;

	game->steered = game->base.held;
	game->now_us = now_us;
	game->sounded = 0;
	game->phase_steps++;
	step_paddle(game, buttons);
	blocks_step(game);

	switch (game->phase) {
	case PHASE_SERVE:
		if (game->phase_steps == SERVE_STEPS)
			launch(game);
		break;
	case PHASE_RALLY:
		step_rally(game, buttons & BIT(LAUNCH_BUTTON));
		break;
	case PHASE_MISSED:
		if (game->phase_steps == MISSED_STEPS)
			serve(game);
		break;
	case PHASE_CLEARED:
		warden_explode(game);
		if (game->phase_steps ==
		    CLEARED_STEPS + (level_of(game)->warden_health ? WARDEN_DYING_STEPS : 0))
			go_on(game);
		break;
	}
}

static void expire(void *state, int64_t now_us)
{
	struct campaign *game = state;

	action_expire(&game->base, now_us);
	if (action_take_step(&game->base, now_us))
		arkanoid_campaign_step(game, now_us);
}

static void add_fields(const void *state, struct trace_fields *fields)
{
	const struct campaign *game = state;

	trace_add_list(fields, "balls");
	for (int i = 0; i < BALLS_MAX; i++)
		if (game->balls[i].live)
			trace_append(fields, game->balls[i].at.x, game->balls[i].at.y);
	trace_add_number(fields, "paddle", game->paddle);
	trace_add_number(fields, "paddle_width", game->paddle_width);
	trace_add_number(fields, "blocks", game->blocks);
	trace_add_number(fields, "lives", game->base.lives);
	trace_add_number(fields, "level", game->level + 1);
	trace_add_number(fields, "multiplier", multiplier_of(game));
	trace_add_number(fields, "boss_health", game->warden.health);
}

const struct game_ops arkanoid_campaign_ops = {
	.state_size = sizeof(struct campaign),
	.start = start,
	.input = take_input,
	.deadline_us = action_step_deadline_us,
	.expire = expire,
	.events = action_events,
	.status = action_status,
	.panel = action_panel,
	.draw = arkanoid_campaign_draw,
	.fields = add_fields,
	.autoplay = arkanoid_campaign_autoplay,
};
