// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/instance.h"

#include <assert.h>
#include <string.h>

static bool switch_on(const struct play *play, enum switch_id id)
{
	return play->switches & BIT(id);
}

static void tell_start_switch(struct play *play)
{
	struct input input = { play->now_us, INPUT_SWITCH, SWITCH_START,
			       switch_on(play, SWITCH_START) };

	play->game->input(play->state, &input);
}

static void begin_game(struct play *play)
{
	play->held = 0;
	memset(play->state, 0, play->game->state_size);
	play->game->start(play->state, &play->setup, play->now_us);
	if (!switch_on(play, SWITCH_START))
		tell_start_switch(play);
}

void play_start(struct play *play, const struct game *game, const struct game_setup *setup)
{
	assert(game->state_size <= GAME_STATE_MAX);
	assert(setup->mode >= 0 && setup->mode < game->mode_count);

	*play = (struct play){
		.game = game,
		.setup = *setup,
		/* Inverted, or the next seed would be the first number that this game draws. */
		.later_seeds = { ~setup->seed },
		.switches = SWITCHES_PLAYING,
	};
	begin_game(play);
}

int64_t play_deadline_us(const struct play *play)
{
	return switch_on(play, SWITCH_RESET) ? TIME_NEVER : play->game->deadline_us(play->state);
}

void play_advance(struct play *play, int64_t now_us)
{
	int64_t due_us;

	while ((due_us = play_deadline_us(play)) <= now_us) {
		play->now_us = max(play->now_us, due_us);
		play->game->expire(play->state, play->now_us);
		/* A replay would put an input of this same moment before the deadline. */
		play->earliest_input_us = play->now_us + 1;
	}
	play->now_us = max(play->now_us, now_us);
}

static void flip_switch(struct play *play, enum switch_id id, bool on)
{
	if (switch_on(play, id) == on)
		return;
	play->switches ^= BIT(id);

	if (id == SWITCH_RESET) {
		if (on)
			play->setup.seed = rng_next(&play->later_seeds);
		begin_game(play);
	} else if (id == SWITCH_START) {
		tell_start_switch(play);
	}
}

static void change_button(struct play *play, const struct input *input)
{
	bool held = play->held & BIT(input->index);

	if (held == (input->kind == INPUT_PRESS))
		return;
	play->held ^= BIT(input->index);
	play->game->input(play->state, input);
}

int64_t play_input(struct play *play, const struct input *input)
{
	struct input applied = *input;

	applied.time_us = max(input->time_us, max(play->now_us, play->earliest_input_us));
	play_advance(play, applied.time_us - 1);
	play->now_us = applied.time_us;

	if (input->kind == INPUT_SWITCH)
		flip_switch(play, input->index, input->value);
	else if (switch_on(play, SWITCH_RESET))
		return applied.time_us;
	else if (input->kind == INPUT_POINTER)
		play->game->input(play->state, &applied);
	else
		change_button(play, &applied);
	return applied.time_us;
}

struct game_status play_status(const struct play *play)
{
	if (switch_on(play, SWITCH_RESET))
		return (struct game_status){ .mode = play->setup.mode, .waiting = true };
	return play->game->status(play->state);
}

bool play_blanked(const struct play *play)
{
	return !switch_on(play, SWITCH_SCREEN);
}

void play_panel(const struct play *play, struct panel *panel)
{
	panel_clear(panel);
	if (!switch_on(play, SWITCH_RESET))
		play->game->panel(play->state, panel);
}

void play_fields(const struct play *play, struct fields *fields)
{
	fields->count = 0;
	fields->points_used = 0;
	play->game->fields(play->state, fields);
}

void play_draw(const struct play *play, struct scene *scene)
{
	if (play_blanked(play))
		scene_blank(scene);
	else if (!switch_on(play, SWITCH_RESET))
		play->game->draw(play->state, play->now_us, scene);
}
