// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/instance.h"

#include <assert.h>
#include <string.h>

static bool switch_on(const struct game_instance *instance, enum switch_id id)
{
	return instance->switches & BIT(id);
}

static void play_note(struct game_instance *instance, const struct note *note)
{
	instance->note = note->ms ? note : NULL;
	instance->note_due_us = instance->now_us + note->ms * US_PER_MS;
}

/* In a game with no event queue, a sound begins whenever the panel's tone names a new one. */
static void follow_panel(struct game_instance *instance)
{
	struct panel panel;

	panel_clear(&panel);
	if (!switch_on(instance, SWITCH_RESET))
		instance->ops->panel(instance->state, NULL, &panel);
	if (panel.tone_sound && panel.tone_sound != instance->tone_sound)
		event_queue_add(&instance->sounds,
				(struct game_event){ GAME_EVENT_SOUND, NULL, panel.tone_sound });
	instance->tone_sound = panel.tone_sound;
}

static void dispatch_events(struct game_instance *instance)
{
	struct game_event event;

	if (!instance->ops->events) {
		follow_panel(instance);
		return;
	}
	while (event_queue_take(instance->ops->events(instance->state), &event)) {
		switch (event.kind) {
		case GAME_EVENT_TUNE:
			play_note(instance, event.tune);
			instance->tone_sound = event.sound;
			break;
		case GAME_EVENT_SOUND:
			event_queue_add(&instance->sounds, event);
			break;
		}
	}
}

static void send_input(struct game_instance *instance, const struct input *input)
{
	instance->ops->input(instance->state, input);
	dispatch_events(instance);
}

static void send_start_switch(struct game_instance *instance)
{
	struct input input = { instance->now_us, INPUT_SWITCH, SWITCH_START,
			       switch_on(instance, SWITCH_START) };

	send_input(instance, &input);
}

static void begin_game(struct game_instance *instance)
{
	instance->held = 0;
	instance->note = NULL;
	memset(instance->state, 0, instance->ops->state_size);
	instance->ops->start(instance->state, &instance->setup, instance->now_us);
	dispatch_events(instance);
	if (!switch_on(instance, SWITCH_START))
		send_start_switch(instance);
}

void instance_start(struct game_instance *instance, const struct game *game,
		    const struct game_setup *setup)
{
	assert(setup->mode >= 0 && setup->mode < game->mode_count);
	assert(game->modes[setup->mode].ops->state_size <= GAME_STATE_MAX);

	*instance = (struct game_instance){
		.game = game,
		.ops = game->modes[setup->mode].ops,
		.setup = *setup,
		/* Inverted, so that the seed after a reset is not a number that the game drew. */
		.later_seeds = { ~setup->seed },
		.switches = SWITCHES_PLAYING,
	};
	instance->setup.first_seed = setup->seed;
	instance->setup.quiz = game->modes[setup->mode].quiz;
	begin_game(instance);
}

int64_t instance_deadline_us(const struct game_instance *instance)
{
	int64_t due_us;

	if (switch_on(instance, SWITCH_RESET))
		return TIME_NEVER;
	due_us = instance->ops->deadline_us(instance->state);
	return instance->note ? min(due_us, instance->note_due_us) : due_us;
}

void instance_advance(struct game_instance *instance, int64_t now_us)
{
	int64_t due_us;

	while ((due_us = instance_deadline_us(instance)) <= now_us) {
		instance->now_us = max(instance->now_us, due_us);
		if (instance->note && instance->note_due_us <= instance->now_us)
			play_note(instance, instance->note + 1);
		else
			instance->ops->expire(instance->state, instance->now_us);
		dispatch_events(instance);
		/* In a replay, an input with this time would run before the deadline did. */
		instance->earliest_input_us = instance->now_us + 1;
	}
	instance->now_us = max(instance->now_us, now_us);
}

static void flip_switch(struct game_instance *instance, enum switch_id id, bool on)
{
	if (switch_on(instance, id) == on)
		return;
	instance->switches ^= BIT(id);

	if (id == SWITCH_RESET) {
		if (on)
			instance->setup.seed = rng_next(&instance->later_seeds);
		begin_game(instance);
	} else if (id == SWITCH_START) {
		send_start_switch(instance);
	}
}

static void change_button(struct game_instance *instance, const struct input *input)
{
	bool held = instance->held & BIT(input->index);

	if (held == (input->kind == INPUT_PRESS))
		return;
	instance->held ^= BIT(input->index);
	send_input(instance, input);
}

int64_t instance_input(struct game_instance *instance, const struct input *input)
{
	struct input applied = *input;

	applied.time_us = max(input->time_us, max(instance->now_us, instance->earliest_input_us));
	instance_advance(instance, applied.time_us - 1);
	instance->now_us = applied.time_us;

	if (input->kind == INPUT_SWITCH)
		flip_switch(instance, input->index, input->value);
	else if (switch_on(instance, SWITCH_RESET))
		return applied.time_us;
	else if (input->kind == INPUT_POINTER)
		send_input(instance, &applied);
	else
		change_button(instance, &applied);
	return applied.time_us;
}

struct game_status instance_status(const struct game_instance *instance)
{
	if (switch_on(instance, SWITCH_RESET))
		return (struct game_status){ .mode = instance->setup.mode, .waiting = true };
	return instance->ops->status(instance->state);
}

bool instance_blanked(const struct game_instance *instance)
{
	return !switch_on(instance, SWITCH_SCREEN);
}

void instance_panel(const struct game_instance *instance, const struct language *language,
		    struct panel *panel)
{
	panel_clear(panel);
	if (switch_on(instance, SWITCH_RESET))
		return;
	instance->ops->panel(instance->state, language, panel);
	if (instance->note) {
		panel->tone_hz = instance->note->hz;
		panel->tone_sound = instance->tone_sound;
	}
}

void instance_fields(const struct game_instance *instance, struct trace_fields *fields)
{
	fields->count = 0;
	fields->points_used = 0;
	instance->ops->fields(instance->state, fields);
}

void instance_draw(const struct game_instance *instance, const struct language *language,
		   struct scene *scene)
{
	scene->language = language;
	if (instance_blanked(instance))
		scene_blank(scene);
	else if (!switch_on(instance, SWITCH_RESET))
		instance->ops->draw(instance->state, instance->now_us, scene);
}
