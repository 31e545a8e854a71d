// SPDX-License-Identifier: GPL-2.0-or-later
/* Fly and Shoot's table, and the player's aircraft. */
#include "games/flyshoot/flyshoot.h"

#include "core/random.h"
#include "games/common/hud.h"
#include "games/flyshoot/campaign/campaign.h"
#include "games/flyshoot/lfsr.h"

#define SPEED_PER_PRESS 2
#define STEPS_PER_SLOWING 50
#define FIRST_ENEMY_DISTANCE 90

/* In arcade, a held button acts again after this many steps. */
static const int repeat_steps[BUTTON_COUNT] = { [FLY_LEFT] = 6, [FLY_RIGHT] = 6, [FLY_SHOOT] = 12 };

static const struct note boost_tune[] = { { 147, 40 }, { 196, 40 }, { 262, 60 }, { 0 } };

static void start(void *state, const struct game_setup *setup, int64_t now_us)
{
	struct flyshoot *game = state;
	struct rng rng = { setup->seed };

	action_start(&game->base, setup, now_us);
	game->base.state = GAME_PLAYING;
	game->lfsr = lfsr_seed(rng_next(&rng));
	game->x = FIELD_WIDTH / 2;
	game->speed = CRUISING_SPEED;
	game->base.lives = setup->mode == FLYSHOOT_ARCADE ? ARCADE_LIVES : 1;
	game->distance_to_enemy = FIRST_ENEMY_DISTANCE;
}

static void act(struct flyshoot *game, enum flyshoot_button button)
{
	game->held_steps[button] = 0;
	switch (button) {
	case FLY_LEFT:
	case FLY_RIGHT:
		aircraft_steer(&game->velocity, VELOCITY_MAX, button);
		break;
	case FLY_FASTER:
		game->speed = min(game->speed + SPEED_PER_PRESS, SPEED_MAX);
		game->steps_to_slow = STEPS_PER_SLOWING;
		action_play_tune(&game->base, boost_tune, SOUND_BOOST);
		break;
	case FLY_SHOOT:
		if (game->bullet_count < BULLETS_MAX)
			game->bullets[game->bullet_count++] = (struct point){ game->x, MUZZLE_Y };
		action_play_tune(&game->base, aircraft_shot_tune, SOUND_SHOT);
		break;
	}
}

static void take_input(void *state, const struct input *input)
{
	struct flyshoot *game = state;

	if (aircraft_input(&game->base, input))
		act(game, input->index);
}

static void repeat_held_buttons(struct flyshoot *game)
{
	for (int button = 0; button < BUTTON_COUNT; button++)
		if (game->base.held & BIT(button) && repeat_steps[button] &&
		    ++game->held_steps[button] == repeat_steps[button])
			act(game, button);
}

static void fly(struct flyshoot *game)
{
	aircraft_drift(&game->x, &game->velocity);
	game->flown += game->speed;
	game->shield_steps = max(game->shield_steps - 1, 0);
}

static void slow_down(struct flyshoot *game)
{
	if (game->speed > CRUISING_SPEED && !--game->steps_to_slow) {
		game->speed--;
		game->steps_to_slow = STEPS_PER_SLOWING;
	}
}

static void drop_spent_bullets(struct flyshoot *game)
{
	int kept = 0;

	for (int i = 0; i < game->bullet_count; i++)
		if (game->bullets[i].y > HUD_HEIGHT)
			game->bullets[kept++] = game->bullets[i];
	game->bullet_count = kept;
}

static void step(struct flyshoot *game, int64_t now_us)
{
	int from = game->x;

	if (game->base.setup.mode == FLYSHOOT_ARCADE)
		repeat_held_buttons(game);
	flyshoot_move_enemies(game);
	fly(game);
	for (int i = 0; i < game->bullet_count; i++)
		game->bullets[i].y -= BULLET_SPEED;
	flyshoot_collide(game, game->x - from, now_us);
	drop_spent_bullets(game);
	flyshoot_send_enemies(game);
	slow_down(game);
}

static void expire(void *state, int64_t now_us)
{
	struct flyshoot *game = state;

	action_expire(&game->base, now_us);
	if (action_take_step(&game->base, now_us))
		step(game, now_us);
}

static void add_fields(const void *state, struct trace_fields *fields)
{
	const struct flyshoot *game = state;

	trace_add_point(fields, "player", game->x, PLAYER_Y);
	trace_add_number(fields, "velocity", game->velocity);
	trace_add_number(fields, "speed", game->speed);
	trace_add_number(fields, "lives", game->base.lives);
	trace_add_list(fields, "enemies");
	for (int i = 0; i < game->enemy_count; i++)
		trace_append(fields, game->enemies[i].at.x, game->enemies[i].at.y);
	trace_add_list(fields, "bullets");
	for (int i = 0; i < game->bullet_count; i++)
		trace_append(fields, game->bullets[i].x, game->bullets[i].y);
}

const struct message flyshoot_messages[FLYSHOOT_MESSAGE_COUNT] = {
#define MESSAGE(name, key, english) { key, english },
#include "games/flyshoot/messages.def"
#undef MESSAGE
};

#define MESSAGE(name) (&flyshoot_messages[FLYSHOOT_MSG_##name])
#define MODE(text, id) .name = text, MESSAGE(id), MESSAGE(id##_DESCRIPTION), &instructions, &ops

static const struct game_ops ops = {
	.state_size = sizeof(struct flyshoot),
	.start = start,
	.input = take_input,
	.deadline_us = action_step_deadline_us,
	.expire = expire,
	.events = action_events,
	.status = action_status,
	.panel = action_panel,
	.draw = flyshoot_draw,
	.fields = add_fields,
	.autoplay = flyshoot_autoplay,
};

static const struct instructions instructions = {
	.goal = MESSAGE(GOAL),
	.buttons = { MESSAGE(LEFT), MESSAGE(FASTER), MESSAGE(RIGHT), MESSAGE(SHOOT) },
	.one_button = { ONE_BUTTON_DRIFT, 2, VELOCITY_MAX, BUTTON_DOWN, .fire_steps = 12 },
	.never_waits = true,
	.leave_chord = BUTTONS_ALL,
	.fire = BIT(BUTTON_DOWN),
};

static const struct instructions campaign_instructions = {
	.goal = MESSAGE(CAMPAIGN_GOAL),
	.buttons = { MESSAGE(LEFT), MESSAGE(BOMB), MESSAGE(RIGHT), MESSAGE(SHOOT) },
	.one_button = { ONE_BUTTON_DRIFT, 2, FLY_VELOCITY_MAX, BUTTON_DOWN, .fire_steps = 12 },
	.never_waits = true,
	.leave_chord = BUTTONS_ALL,
	.fire = BIT(BUTTON_DOWN),
};

static const struct game_mode modes[] = {
	[FLYSHOOT_CLASSIC] = { MODE("classic", CLASSIC) },
	[FLYSHOOT_ARCADE] = { MODE("arcade", ARCADE) },
	[FLYSHOOT_CAMPAIGN] = { .name = "campaign",
				MESSAGE(CAMPAIGN),
				MESSAGE(CAMPAIGN_DESCRIPTION),
				&campaign_instructions,
				&flyshoot_campaign_ops,
				.featured = true },
};

const struct game flyshoot_game = {
	.name = "flyshoot",
	.rules = 1,
	.modes = modes,
	.mode_count = ARRAY_SIZE(modes),

	.messages = { flyshoot_messages, FLYSHOOT_MESSAGE_COUNT },
	.title = MESSAGE(TITLE),
	.thumbnail = PICTURE_FLYSHOOT_THUMBNAIL,
	.colour = COLOUR_BLUE,
	.music = true,
};
