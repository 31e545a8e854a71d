// SPDX-License-Identifier: GPL-2.0-or-later
/* The course of a game in classic and arcade: serving, lives and levels. */
#include "games/arkanoid/arkanoid.h"

static const struct note thud[] = { { 30, 100 }, { 0 } };
static const struct note level_tune[] = { { 523, 90 }, { 659, 90 }, { 784, 180 }, { 0 } };

/* In classic the board's speaker has only a thud for collisions. The sound card has every sound. */
static void play(struct arkanoid *game, const struct note *tune, enum sound sound)
{
	if (is_arcade(game))
		action_play_tune(&game->base, tune, sound);
	else
		action_play_sound(&game->base, tune, sound);
}

void arkanoid_sound(struct arkanoid *game, const struct note *tune, enum sound sound)
{
	play(game, tune, sound);
	if (!is_arcade(game))
		event_queue_add(&game->base.events,
				(struct game_event){ GAME_EVENT_TUNE, thud, sound });
}

static void serve(struct arkanoid *game)
{
	arkanoid_end_powers(game);
	game->launched = false;
	game->ball = (struct point){ game->paddle, PADDLE_Y - BALL_RADIUS };
	game->velocity = (struct point){ 0, 0 };
	game->fruitless_returns = 0;
}

static void begin_level(struct arkanoid *game, int64_t now_us)
{
	game->level_since_us = now_us;
	arkanoid_build_wall(game);
	serve(game);
}

static void start(void *state, const struct game_setup *setup, int64_t now_us)
{
	struct arkanoid *game = state;

	action_start(&game->base, setup, now_us);
	game->rng.state = setup->seed;
	game->base.lives = ARKANOID_LIVES;
	game->paddle = FIELD_WIDTH / 2;
	begin_level(game, now_us);
}

static void launch(struct arkanoid *game)
{
	game->base.state = GAME_PLAYING;
	game->launched = true;
	game->velocity = arkanoid_rebound(game, rng_below(&game->rng, 2) ? 1 : -1);
	game->bounced = game->ball;
	play(game, arkanoid_launch_tune, SOUND_LAUNCH);
}

static void press(struct arkanoid *game, enum button button)
{
	game->steered |= BIT(button);
	if (!game->launched && arkanoid_launches(&game->base, button))
		launch(game);
}

static void take_input(void *state, const struct input *input)
{
	struct arkanoid *game = state;

	if (!action_input(&game->base, input))
		return;
	if (input->kind == INPUT_PRESS)
		press(game, input->index);
	else if (input->kind == INPUT_POINTER)
		arkanoid_move_paddle(game, input->value, input->time_us);
}

static void finish_level(struct arkanoid *game, int64_t now_us)
{
	if (game->level + 1 == arkanoid_level_count(game->base.setup.levels)) {
		action_end(&game->base, GAME_WON, &arkanoid_messages[ARKANOID_MSG_YOU_WIN], now_us);
		play(game, action_won_tune, SOUND_WON);
		return;
	}
	game->level++;
	begin_level(game, now_us);
	play(game, level_tune, SOUND_LEVEL);
}

static void lose_ball(struct arkanoid *game, int64_t now_us)
{
	bursts_add(&game->bursts, (struct burst){ now_us, game->ball, BURST_LARGE, COLOUR_ORANGE,
						  .style = BURST_EXPLOSION });
	if (--game->base.lives) {
		serve(game);
		play(game, arkanoid_miss_tune, SOUND_LIFE_LOST);
		return;
	}
	action_end(&game->base, GAME_LOST, &arkanoid_messages[ARKANOID_MSG_GAME_OVER], now_us);
	play(game, action_lost_tune, SOUND_LOST);
}

void arkanoid_step(struct arkanoid *game, int64_t now_us)
{
	int steering = arkanoid_steering(game->steered);
	bool in_field;

	game->steered = game->base.held;
	if (steering)
		arkanoid_move_paddle(game, steering * PADDLE_SPEED, now_us);
	if (!game->launched)
		return;

	arkanoid_step_powers(game, now_us);
	in_field = arkanoid_move_ball(game, now_us);
	if (!game->blocks)
		finish_level(game, now_us);
	else if (!in_field)
		lose_ball(game, now_us);
}

static void expire(void *state, int64_t now_us)
{
	struct arkanoid *game = state;

	action_expire(&game->base, now_us);
	if (action_take_step(&game->base, now_us))
		arkanoid_step(game, now_us);
}

static void add_fields(const void *state, struct trace_fields *fields)
{
	const struct arkanoid *game = state;

	trace_add_point(fields, "ball", game->ball.x, game->ball.y);
	trace_add_point(fields, "ball_velocity", game->velocity.x, game->velocity.y);
	trace_add_number(fields, "paddle", game->paddle);
	trace_add_number(fields, "paddle_width", game->paddle_width);
	trace_add_number(fields, "blocks", game->blocks);
	trace_add_number(fields, "lives", game->base.lives);
	trace_add_number(fields, "level", game->level + 1);
}

const struct game_ops arkanoid_ops = {
	.state_size = sizeof(struct arkanoid),
	.start = start,
	.input = take_input,
	.deadline_us = action_step_deadline_us,
	.expire = expire,
	.events = action_events,
	.status = action_status,
	.panel = action_panel,
	.draw = arkanoid_draw,
	.fields = add_fields,
	.autoplay = arkanoid_autoplay,
};
