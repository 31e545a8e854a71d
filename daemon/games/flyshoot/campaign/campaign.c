// SPDX-License-Identifier: GPL-2.0-or-later
/* The campaign's controls, and its way through each stage: waves, a warning, the boss. */
#include "games/flyshoot/campaign/campaign.h"

#define FIRST_BOMBS 2
#define FIRST_REPEAT_STEPS 9 /* longer than a tap, so that a tap steers by one */
#define RELOAD_STEPS 11
#define WARNING_STEPS 130
#define POINTS_PER_LIFE_LEFT 100

/* clang-format off */
static const struct note stage_tune[] = {
	{ 392, 100 }, { 523, 100 }, { 659, 100 }, { 784, 260 }, { 0 },
};
static const struct note alarm_tune[] = {
	{ 440, 220 }, { 330, 220 }, { 440, 220 }, { 330, 220 }, { 440, 220 }, { 330, 320 }, { 0 },
};
static const struct note clear_tune[] = {
	{ 659, 100 }, { 784, 100 }, { 1047, 100 }, { 1319, 300 }, { 0 },
};
/* clang-format on */

void fly_enter_phase(struct fly_campaign *game, enum fly_phase phase)
{
	game->phase = phase;
	game->phase_steps = 0;
	game->phase_us = game->now_us;
}

static void begin_stage(struct fly_campaign *game, int stage)
{
	game->stage = stage;
	game->wave = 0;
	game->wave_steps = 0;
	game->flown = 0;
	fly_enter_phase(game, PHASE_WAVES);
	action_play_tune(&game->base, stage_tune, SOUND_LEVEL);
}

static void start(void *state, const struct game_setup *setup, int64_t now_us)
{
	struct fly_campaign *game = state;

	action_start(&game->base, setup, now_us);
	game->base.state = GAME_PLAYING;
	game->base.lives = FLY_LIVES;
	game->rng.state = setup->seed;
	game->now_us = now_us;
	game->x = FIELD_WIDTH / 2;
	game->guns = 1;
	game->bombs = FIRST_BOMBS;
	begin_stage(game, 0);
}

/* Tapping fires no faster than holding, and a tap during the reload is not lost. */
static void fire_if_loaded(struct fly_campaign *game)
{
	if (game->reload_steps || !(game->trigger || game->base.held & BIT(FLY_SHOOT)))
		return;
	game->trigger = false;
	game->has_fired = true;
	game->reload_steps = RELOAD_STEPS;
	fly_fire_guns(game);
}

static void take_input(void *state, const struct input *input)
{
	struct fly_campaign *game = state;

	if (!aircraft_input(&game->base, input))
		return;
	game->now_us = input->time_us;
	if (input->index == FLY_SHOOT) {
		game->trigger = true;
		fire_if_loaded(game);
	} else if (input->index == FLY_FASTER) {
		fly_drop_bomb(game);
	} else {
		aircraft_steer(&game->velocity, FLY_VELOCITY_MAX, input->index);
		game->repeat_steps[input->index] = FIRST_REPEAT_STEPS;
	}
}

static void repeat_steering(struct fly_campaign *game, int button)
{
	if (!(game->base.held & BIT(button)) || --game->repeat_steps[button])
		return;
	aircraft_steer(&game->velocity, FLY_VELOCITY_MAX, button);
	game->repeat_steps[button] = FLY_REPEAT_STEPS;
}

static void count_down(int *steps)
{
	*steps = max(*steps - 1, 0);
}

static void fly(struct fly_campaign *game)
{
	aircraft_drift(&game->x, &game->velocity);
	repeat_steering(game, FLY_LEFT);
	repeat_steering(game, FLY_RIGHT);
	count_down(&game->reload_steps);
	count_down(&game->safe_steps);
	count_down(&game->blast_steps);
	fire_if_loaded(game);
	game->flown++;
}

/* A chain waits while there is nothing to shoot. */
static void wear_chain(struct fly_campaign *game)
{
	if (!fly_has_targets(game))
		return;
	count_down(&game->chain_steps);
	if (!game->chain_steps)
		game->chain = 0;
}

static void leave_wreck(struct fly_campaign *game)
{
	if (game->stage < FLY_STAGES - 1) {
		fly_enter_phase(game, PHASE_CLEAR);
		action_play_tune(&game->base, clear_tune, SOUND_LEVEL);
		return;
	}
	game->base.score += POINTS_PER_LIFE_LEFT * game->base.lives;
	action_end(&game->base, GAME_WON, &flyshoot_messages[FLYSHOOT_MSG_YOU_WIN], game->now_us);
	action_play_tune(&game->base, action_won_tune, SOUND_WON);
}

static void advance_stage(struct fly_campaign *game)
{
	game->phase_steps++;
	switch (game->phase) {
	case PHASE_WAVES:
		if (fly_send_waves(game) || fly_has_targets(game))
			break;
		fly_enter_phase(game, PHASE_WARNING);
		action_play_tune(&game->base, alarm_tune, SOUND_BOSS);
		break;
	case PHASE_WARNING:
		if (game->phase_steps == WARNING_STEPS)
			fly_boss_arrive(game);
		break;
	case PHASE_BOSS:
		fly_boss_step(game);
		break;
	case PHASE_WRECK:
		fly_boss_break_up(game);
		if (game->phase_steps == FLY_WRECK_STEPS)
			leave_wreck(game);
		break;
	case PHASE_CLEAR:
		if (game->phase_steps == FLY_CLEAR_STEPS)
			begin_stage(game, game->stage + 1);
		break;
	}
}

static void expire(void *state, int64_t now_us)
{
	struct fly_campaign *game = state;

	action_expire(&game->base, now_us);
	if (!action_take_step(&game->base, now_us))
		return;
	game->now_us = now_us;
	fly_move_bodies(&game->bullets);
	fly_move_bodies(&game->shots);
	fly(game);
	fly_move_enemies(game);
	fly_move_pickups(game);
	wear_chain(game);
	advance_stage(game);
	if (game->base.stage == STAGE_OPEN)
		fly_collide(game);
}

static void append_body(struct trace_fields *fields, const struct body *body)
{
	trace_append(fields, body->at.x / FINE, body->at.y / FINE);
}

static void add_bodies(struct trace_fields *fields, const char *name, const struct bodies *bodies)
{
	trace_add_list(fields, name);
	for (int i = 0; i < bodies->count; i++)
		append_body(fields, &bodies->all[i]);
}

static void add_fields(const void *state, struct trace_fields *fields)
{
	const struct fly_campaign *game = state;

	trace_add_point(fields, "player", game->x, PLAYER_Y);
	trace_add_number(fields, "velocity", game->velocity);
	trace_add_number(fields, "lives", game->base.lives);
	trace_add_number(fields, "stage", game->stage + 1);
	trace_add_number(fields, "multiplier", fly_multiplier(game));
	trace_add_number(fields, "guns", game->guns);
	trace_add_number(fields, "bombs", game->bombs);
	trace_add_list(fields, "enemies");
	for (int i = 0; i < game->enemy_count; i++)
		if (fly_enemy_in_sight(&game->enemies[i]))
			append_body(fields, &game->enemies[i].body);
	add_bodies(fields, "bullets", &game->bullets);
	add_bodies(fields, "shots", &game->shots);
	trace_add_list(fields, "pickups");
	for (int i = 0; i < game->pickup_count; i++)
		append_body(fields, &game->pickups[i].body);
	if (game->phase == PHASE_BOSS)
		trace_add_point(fields, "boss", game->boss.body.at.x / FINE,
				game->boss.body.at.y / FINE);
	else
		trace_add_null(fields, "boss");
	trace_add_number(fields, "boss_health", game->boss.health);
}

const struct game_ops flyshoot_campaign_ops = {
	.state_size = sizeof(struct fly_campaign),
	.start = start,
	.input = take_input,
	.deadline_us = action_step_deadline_us,
	.expire = expire,
	.events = action_events,
	.status = action_status,
	.panel = action_panel,
	.draw = fly_draw,
	.fields = add_fields,
	.autoplay = fly_autoplay,
};
