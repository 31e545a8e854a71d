// SPDX-License-Identifier: GPL-2.0-or-later
/* Fly and Shoot's table, and the player's aircraft. */
#include "games/flyshoot/flyshoot.h"

#include "core/palette.h"
#include "core/random.h"
#include "games/common/hud.h"
#include "games/flyshoot/lfsr.h"

#define SPEED_PER_PRESS 2
#define STEPS_PER_SLOWING 50
#define MUZZLE_Y (PLAYER_Y - 20)
#define FIRST_ENEMY_DISTANCE 90

/* In arcade, a held button acts again after this many steps. */
static const int repeat_steps[BUTTON_COUNT] = { [FLY_LEFT] = 6, [FLY_RIGHT] = 6, [FLY_SHOOT] = 12 };

static const struct note shot_tune[] = { { 1175, 20 }, { 880, 25 }, { 0 } };
static const struct note boost_tune[] = { { 147, 40 }, { 196, 40 }, { 262, 60 }, { 0 } };

static void start(void *state, const struct game_setup *setup, int64_t now_us)
{
	struct flyshoot *game = state;
	struct rng rng = { setup->seed };

	bout_start(&game->bout, setup, now_us);
	game->bout.state = GAME_PLAYING;
	game->lfsr = lfsr_seed(rng_next(&rng));
	game->x = FIELD_WIDTH / 2;
	game->speed = CRUISING_SPEED;
	game->lives = setup->mode == FLYSHOOT_ARCADE ? ARCADE_LIVES : 1;
	game->distance_to_enemy = FIRST_ENEMY_DISTANCE;
}

static void act(struct flyshoot *game, enum flyshoot_button button, int64_t now_us)
{
	game->held_steps[button] = 0;
	switch (button) {
	case FLY_LEFT:
		game->velocity = max(game->velocity - 1, -VELOCITY_MAX);
		break;
	case FLY_RIGHT:
		game->velocity = min(game->velocity + 1, VELOCITY_MAX);
		break;
	case FLY_FASTER:
		game->speed = min(game->speed + SPEED_PER_PRESS, SPEED_MAX);
		game->steps_to_slow = STEPS_PER_SLOWING;
		bout_play(&game->bout, boost_tune, now_us);
		break;
	case FLY_SHOOT:
		if (game->bullet_count < BULLETS_MAX)
			game->bullets[game->bullet_count++] = (struct point){ game->x, MUZZLE_Y };
		bout_play(&game->bout, shot_tune, now_us);
		break;
	}
}

static void take_input(void *state, const struct input *input)
{
	struct flyshoot *game = state;

	if (bout_input(&game->bout, input) && input->kind == INPUT_PRESS)
		act(game, input->index, input->time_us);
}

static void repeat_held_buttons(struct flyshoot *game, int64_t now_us)
{
	for (int button = 0; button < BUTTON_COUNT; button++)
		if (game->bout.held & BIT(button) && repeat_steps[button] &&
		    ++game->held_steps[button] == repeat_steps[button])
			act(game, button, now_us);
}

static void fly(struct flyshoot *game)
{
	game->x = clamp(game->x + game->velocity, BORDER, FIELD_WIDTH - BORDER);
	if (game->x == BORDER || game->x == FIELD_WIDTH - BORDER)
		game->velocity = 0;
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

	if (game->bout.setup.mode == FLYSHOOT_ARCADE)
		repeat_held_buttons(game, now_us);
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

	bout_expire(&game->bout, now_us);
	if (bout_take_step(&game->bout, now_us))
		step(game, now_us);
}

static void show_panel(const void *state, struct panel *panel)
{
	const struct flyshoot *game = state;

	bout_panel(&game->bout, &flyshoot_words[FLYSHOOT_SAY_GAME_OVER], panel);
	panel->tally = game->lives;
}

static void add_fields(const void *state, struct fields *fields)
{
	const struct flyshoot *game = state;

	fields_add_point(fields, "player", game->x, PLAYER_Y);
	fields_add_number(fields, "velocity", game->velocity);
	fields_add_number(fields, "speed", game->speed);
	fields_add_number(fields, "lives", game->lives);
	fields_add_list(fields, "enemies");
	for (int i = 0; i < game->enemy_count; i++)
		fields_append(fields, game->enemies[i].at.x, game->enemies[i].at.y);
	fields_add_list(fields, "bullets");
	for (int i = 0; i < game->bullet_count; i++)
		fields_append(fields, game->bullets[i].x, game->bullets[i].y);
}

const struct word flyshoot_words[FLYSHOOT_WORD_COUNT] = {
#define WORD(name, key, english) { key, english },
#include "games/flyshoot/messages.def"
#undef WORD
};

#define WORD(name) (&flyshoot_words[FLYSHOOT_SAY_##name])

static const struct game_mode modes[] = {
	[FLYSHOOT_CLASSIC] = { .name = "classic", WORD(CLASSIC), WORD(CLASSIC_BLURB) },
	[FLYSHOOT_ARCADE] = { .name = "arcade", WORD(ARCADE), WORD(ARCADE_BLURB) },
};

const struct game flyshoot_game = {
	.name = "flyshoot",
	.rules = 1,
	.state_size = sizeof(struct flyshoot),
	.modes = modes,
	.mode_count = ARRAY_SIZE(modes),

	.words = { flyshoot_words, FLYSHOOT_WORD_COUNT },
	.title = WORD(TITLE),
	.goal = WORD(GOAL),
	.buttons = { WORD(LEFT), WORD(FASTER), WORD(RIGHT), WORD(SHOOT) },
	.poster = &flyshoot_poster,
	.colour = COLOUR_BLUE,

	.start = start,
	.input = take_input,
	.deadline_us = bout_step_deadline_us,
	.expire = expire,
	.status = bout_status,
	.panel = show_panel,
	.draw = flyshoot_draw,
	.fields = add_fields,
	.autoplay = flyshoot_autoplay,
};
