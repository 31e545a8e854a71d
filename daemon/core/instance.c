// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/instance.h"

#include <assert.h>
#include <string.h>

#define TIME_UP_SHOWN_US (2 * US_PER_S)

static const struct note time_up_tune[] = { { 784, 150 }, { 587, 150 }, { 392, 400 }, { 0 } };

static bool switch_on(const struct game_instance *instance, enum switch_id id)
{
	return instance->switches & BIT(id);
}

static void play_note(struct game_instance *instance, const struct note *note)
{
	instance->note = note->ms ? note : NULL;
	instance->note_due_us = instance->now_us + note->ms * US_PER_MS;
}

int64_t instance_game_us(const struct game_instance *instance)
{
	return min(instance->now_us, instance->limit_us) * instance->setup.speed_percent / 100;
}

/* The game's deadline on the instance's clock, rounded up so that it is never early. */
static int64_t game_deadline_us(const struct game_instance *instance)
{
	int64_t due_us = instance->ops->deadline_us(instance->state);
	int percent = instance->setup.speed_percent;

	if (instance->time_up || due_us == TIME_NEVER)
		return TIME_NEVER;
	return (due_us * 100 + percent - 1) / percent;
}

/* A sound begins whenever the panel's tone names a new one. */
static void follow_panel(struct game_instance *instance)
{
	struct panel panel;

	panel_clear(&panel);
	if (!switch_on(instance, SWITCH_RESET))
		instance->ops->panel(instance->state, NULL, &panel);
	if (panel.tone_sound && panel.tone_sound != instance->panel_sound)
		event_queue_add(&instance->sounds,
				(struct game_event){ GAME_EVENT_SOUND, NULL, panel.tone_sound });
	instance->panel_sound = panel.tone_sound;
}

static void dispatch_event(struct game_instance *instance, struct game_event event)
{
	assert(event.sound < SOUND_COUNT);
	switch (event.kind) {
	case GAME_EVENT_TUNE:
		play_note(instance, event.tune);
		instance->tune_sound = event.sound;
		break;
	case GAME_EVENT_SOUND:
		event_queue_add(&instance->sounds, event);
		break;
	}
}

/* Call whenever the game has run. A game that "Play again?" starts gets a new time limit. */
static void follow_game(struct game_instance *instance)
{
	struct game_status status = instance->ops->status(instance->state);
	struct game_event event;

	follow_panel(instance);
	while (instance->ops->events &&
	       event_queue_take(instance->ops->events(instance->state), &event))
		dispatch_event(instance, event);

	if (status.stage != STAGE_OPEN)
		instance->limit_us = TIME_NEVER;
	else if (instance->limit_us == TIME_NEVER && instance->setup.time_limit_s)
		instance->limit_us = instance->now_us + instance->setup.time_limit_s * US_PER_S;
	if (instance->setup.one_button)
		one_button_follow(instance, &status);
}

void instance_send(struct game_instance *instance, enum input_kind kind, int index, int value)
{
	struct input input = { instance_game_us(instance), kind, index, value };

	if (instance->time_up)
		return;
	instance->ops->input(instance->state, &input);
	follow_game(instance);
}

static void begin_game(struct game_instance *instance)
{
	instance->held = 0;
	instance->note = NULL;
	instance->limit_us = TIME_NEVER;
	instance->time_up = STAGE_OPEN;
	instance->one_button = (struct one_button){ 0 };
	memset(instance->state, 0, instance->ops->state_size);
	instance->ops->start(instance->state, &instance->setup, instance_game_us(instance));
	follow_game(instance);
	if (!switch_on(instance, SWITCH_START))
		instance_send(instance, INPUT_SWITCH, SWITCH_START, false);
}

void instance_start(struct game_instance *instance, const struct game *game,
		    const struct game_setup *setup)
{
	const struct game_mode *mode = &game->modes[setup->mode];

	assert(setup->mode >= 0 && setup->mode < game->mode_count);
	assert(mode->ops->state_size <= GAME_STATE_MAX);

	*instance = (struct game_instance){
		.game = game,
		.ops = mode->ops,
		.setup = *setup,
		/* Inverted, so that the seed after a reset is not a number that the game drew. */
		.later_seeds = { ~setup->seed },
		.switches = SWITCHES_PLAYING,
	};
	instance->setup.first_seed = setup->seed;
	instance->setup.quiz = mode->quiz;
	/* A slower pace would falsify a score that is a reaction time. */
	if (!setup->speed_percent || mode->less_is_better)
		instance->setup.speed_percent = 100;
	instance->setup.one_button &= !mode->two_players;
	instance->setup.scan_ms = setup->scan_ms ?: SCAN_MS_DEFAULT;
	begin_game(instance);
}

static int64_t limit_deadline_us(const struct game_instance *instance)
{
	if (instance->time_up == STAGE_OVER)
		return TIME_NEVER;
	return instance->limit_us + (instance->time_up ? TIME_UP_SHOWN_US : 0);
}

static void expire_limit(struct game_instance *instance)
{
	if (instance->time_up) {
		instance->time_up = STAGE_OVER;
		return;
	}
	instance->time_up = STAGE_CLOSING;
	instance->one_button = (struct one_button){ 0 };
	dispatch_event(instance, (struct game_event){ GAME_EVENT_TUNE, time_up_tune, SOUND_LOST });
	dispatch_event(instance, (struct game_event){ GAME_EVENT_SOUND, time_up_tune, SOUND_LOST });
}

int64_t instance_deadline_us(const struct game_instance *instance)
{
	int64_t due_us;

	if (switch_on(instance, SWITCH_RESET))
		return TIME_NEVER;
	due_us = min(game_deadline_us(instance), limit_deadline_us(instance));
	due_us = min(due_us, one_button_deadline_us(&instance->one_button));
	return instance->note ? min(due_us, instance->note_due_us) : due_us;
}

static void expire(struct game_instance *instance)
{
	if (instance->note && instance->note_due_us <= instance->now_us) {
		play_note(instance, instance->note + 1);
	} else if (game_deadline_us(instance) <= instance->now_us) {
		instance->ops->expire(instance->state, instance_game_us(instance));
		follow_game(instance);
	} else if (limit_deadline_us(instance) <= instance->now_us) {
		expire_limit(instance);
	} else {
		one_button_expire(instance);
	}
}

void instance_advance(struct game_instance *instance, int64_t now_us)
{
	int64_t due_us;

	while ((due_us = instance_deadline_us(instance)) <= now_us) {
		instance->now_us = max(instance->now_us, due_us);
		expire(instance);
		/* A replay runs inputs before deadlines of the same time, so stamp them later. */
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
		instance_send(instance, INPUT_SWITCH, SWITCH_START, on);
	}
}

static void change_button(struct game_instance *instance, const struct input *input)
{
	bool held = instance->held & BIT(input->index);

	if (held == (input->kind == INPUT_PRESS))
		return;
	instance->held ^= BIT(input->index);
	if (!instance->setup.one_button)
		instance_send(instance, input->kind, input->index, 0);
	else if (!held && !instance->time_up)
		one_button_press(instance, input->index);
}

static void show_cue(struct game_instance *instance)
{
	if (instance_status(instance).cue_unseen)
		instance_send(instance, INPUT_CUE_SHOWN, 0, 0);
}

int64_t instance_input(struct game_instance *instance, const struct input *input)
{
	int64_t time_us = max(input->time_us, max(instance->now_us, instance->earliest_input_us));

	instance_advance(instance, time_us - 1);
	instance->now_us = time_us;

	if (input->kind == INPUT_SWITCH)
		flip_switch(instance, input->index, input->value);
	else if (switch_on(instance, SWITCH_RESET))
		return time_us;
	else if (input->kind == INPUT_CUE_SHOWN)
		show_cue(instance);
	else if (input->kind == INPUT_POINTER)
		instance_send(instance, INPUT_POINTER, 0, input->value);
	else
		change_button(instance, input);
	return time_us;
}

struct game_status instance_status(const struct game_instance *instance)
{
	struct game_status status;

	if (switch_on(instance, SWITCH_RESET))
		return (struct game_status){ .mode = instance->setup.mode, .waiting = true };
	status = instance->ops->status(instance->state);
	if (!instance->time_up)
		return status;
	return (struct game_status){ GAME_LOST, instance->time_up, status.score, status.mode,
				     .waiting = instance->time_up == STAGE_OVER };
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
	panel->lamps = one_button_lamps(&instance->one_button, panel->lamps);
	if (instance->time_up) {
		panel->lamps = 0;
		panel->tone_hz = 0;
		panel->tone_sound = SOUND_NONE;
		panel->clip = NULL;
	}
	if (instance->note) {
		panel->tone_hz = instance->note->hz;
		panel->tone_sound = instance->tune_sound;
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
	scene->one_button = instance->setup.one_button;
	scene->scanned = instance->one_button.scanned;
	if (instance_blanked(instance))
		scene_blank(scene);
	else if (!switch_on(instance, SWITCH_RESET))
		instance->ops->draw(instance->state, instance_game_us(instance), scene);
}
