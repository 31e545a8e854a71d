// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/common/action.h"

#include "games/common/effects.h"
#include "games/common/hud.h"

/* Under the flash limit a lamp stays lit this long, so fast presses cannot make it flash. */
#define ECHO_US (334 * US_PER_MS)

/* clang-format off */
const struct note action_won_tune[] = {
	{ 523, 120 }, { 659, 120 }, { 784, 120 }, { 1047, 240 }, { 784, 120 }, { 1047, 400 }, { 0 },
};
const struct note action_lost_tune[] = {
	{ 311, 140 }, { 262, 140 }, { 208, 140 }, { 156, 380 }, { 0 },
};
/* clang-format on */

void action_start(struct action_base *base, const struct game_setup *setup, int64_t now_us)
{
	base->setup = *setup;
	base->started_us = now_us;
	base->pressed_us = TIME_NEVER;
}

static void update_lamps(struct action_base *base, int64_t now_us)
{
	if (now_us >= base->lamps_due_us)
		base->lamps = base->held;
}

bool action_input(struct action_base *base, const struct input *input)
{
	if (base->stage != STAGE_OPEN)
		return false;
	if (input->kind == INPUT_PRESS) {
		base->held |= BIT(input->index);
		base->pressed_us = input->time_us;
		if (base->setup.flash_limit && !(base->lamps & BIT(input->index)))
			base->lamps_due_us = input->time_us + ECHO_US;
		base->lamps |= BIT(input->index);
	} else if (input->kind == INPUT_RELEASE) {
		base->held &= ~BIT(input->index);
		update_lamps(base, input->time_us);
	}
	return true;
}

void action_play_tune(struct action_base *base, const struct note *tune, enum sound sound)
{
	int ms = 0;

	for (const struct note *note = tune; note->ms; note++)
		ms += note->ms;
	base->quiet_step = base->steps + 1 + ms * STEPS_PER_S / 1000;
	event_queue_play(&base->events, tune, sound);
}

void action_play_sound(struct action_base *base, const struct note *tune, enum sound sound)
{
	event_queue_add(&base->events, (struct game_event){ GAME_EVENT_SOUND, tune, sound });
}

void action_play_if_quiet(struct action_base *base, const struct note *tune, enum sound sound)
{
	if (base->steps >= base->quiet_step)
		action_play_tune(base, tune, sound);
	else
		action_play_sound(base, tune, sound);
}

const struct note *action_chain_tune(int hits)
{
	static const struct note scale[][2] = {
		{ { 392, 60 } },  { { 440, 60 } },  { { 523, 60 } },  { { 587, 60 } },
		{ { 659, 60 } },  { { 784, 60 } },  { { 880, 60 } },  { { 1047, 60 } },
		{ { 1175, 60 } }, { { 1319, 60 } }, { { 1568, 60 } },
	};

	return scale[clamp(hits, 0, (int)ARRAY_SIZE(scale) - 1)];
}

void action_end(struct action_base *base, enum game_state state, const struct message *result_text,
		int64_t now_us)
{
	base->state = state;
	base->stage = STAGE_CLOSING;
	base->ended_us = now_us;
	base->result_text = result_text;
	base->held = 0;
	update_lamps(base, now_us);
}

int64_t action_deadline_us(const struct action_base *base, int64_t move_us)
{
	int64_t due_us = base->stage == STAGE_OPEN ? move_us : TIME_NEVER;

	if (base->stage == STAGE_CLOSING)
		due_us = base->ended_us + ACTION_CLOSING_US;
	if (base->lamps != base->held)
		due_us = min(due_us, base->lamps_due_us);
	return due_us;
}

void action_expire(struct action_base *base, int64_t now_us)
{
	update_lamps(base, now_us);
	if (base->stage == STAGE_CLOSING && now_us >= base->ended_us + ACTION_CLOSING_US)
		base->stage = STAGE_OVER;
}

static int64_t next_step_us(const struct action_base *base)
{
	return base->started_us + step_time_us(base->steps + 1);
}

int64_t action_step_deadline_us(const void *state)
{
	return action_deadline_us(state, next_step_us(state));
}

bool action_take_step(struct action_base *base, int64_t now_us)
{
	if (base->stage != STAGE_OPEN || now_us < next_step_us(base))
		return false;
	base->steps++;
	if (!base->pause_steps)
		return true;
	base->pause_steps--;
	return false;
}

void action_pause(struct action_base *base, int steps)
{
	base->pause_steps = max(base->pause_steps, steps);
}

/* To the nearest pixel, and alike in both directions. */
static int share(int distance, int percent)
{
	return (distance * percent + (distance < 0 ? -50 : 50)) / 100;
}

struct point action_interpolate(const struct action_base *base, struct point from, struct point to,
				int64_t now_us)
{
	int64_t since_us = now_us - base->started_us - step_time_us(base->steps);
	bool moving = base->stage == STAGE_OPEN && !base->pause_steps;
	int percent = moving ? (int)(since_us * 100 / step_time_us(1)) : 0;

	return (struct point){ from.x + share(to.x - from.x, percent),
			       from.y + share(to.y - from.y, percent) };
}

struct event_queue *action_events(void *state)
{
	struct action_base *base = state;

	return &base->events;
}

struct game_status action_status(const void *state)
{
	const struct action_base *base = state;

	return (struct game_status){
		.state = base->state,
		.stage = base->stage,
		.score = base->score,
		.mode = base->setup.mode,
		.waiting = base->stage != STAGE_CLOSING,
	};
}

void action_panel(const void *state, const struct language *language, struct panel *panel)
{
	const struct action_base *base = state;

	panel->lamps = base->lamps;
	panel->tally = base->lives;
	panel_set_number(panel, base->score);
	if (base->stage != STAGE_OPEN)
		panel_set_lcd_message(panel, language, base->result_text);
}

void action_draw_ending(const struct action_base *base, int64_t now_us, struct scene *scene)
{
	bool won = base->state == GAME_WON;

	if (base->stage == STAGE_OPEN)
		return;
	hud_banner(scene, now_us - base->ended_us, won ? COLOUR_SUCCESS : COLOUR_FAILURE,
		   scene_translate(scene, base->result_text));
	if (won)
		confetti_draw(scene, now_us - base->ended_us);
}
