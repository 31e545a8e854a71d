// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/common/action.h"

#include "core/palette.h"
#include "games/common/effects.h"
#include "games/common/hud.h"

/* Under the flash limit an echo lasts this long, so even an automatic player keeps to it. */
#define ECHO_US (334 * US_PER_MS)

/* clang-format off */
const struct note bout_won_tune[] = {
	{ 523, 120 }, { 659, 120 }, { 784, 120 }, { 1047, 240 }, { 784, 120 }, { 1047, 400 }, { 0 },
};
const struct note bout_lost_tune[] = {
	{ 311, 140 }, { 262, 140 }, { 208, 140 }, { 156, 380 }, { 0 },
};
/* clang-format on */

void bout_start(struct bout *bout, const struct game_setup *setup, int64_t now_us)
{
	bout->setup = *setup;
	bout->started_us = now_us;
}

static void darken_released_lamps(struct bout *bout, int64_t now_us)
{
	if (now_us >= bout->lamps_due_us)
		bout->lamps = bout->held;
}

bool bout_input(struct bout *bout, const struct input *input)
{
	if (bout->stage != STAGE_OPEN)
		return false;
	if (input->kind == INPUT_PRESS) {
		bout->held |= BIT(input->index);
		if (bout->setup.flash_limit && !(bout->lamps & BIT(input->index)))
			bout->lamps_due_us = input->time_us + ECHO_US;
		bout->lamps |= BIT(input->index);
	} else if (input->kind == INPUT_RELEASE) {
		bout->held &= ~BIT(input->index);
		darken_released_lamps(bout, input->time_us);
	}
	return true;
}

void bout_play(struct bout *bout, const struct note *tune, int64_t now_us)
{
	bout->note = tune->ms ? tune : NULL;
	bout->note_due_us = now_us + tune->ms * US_PER_MS;
}

void bout_end(struct bout *bout, enum game_state state, int64_t now_us)
{
	bout->state = state;
	bout->stage = STAGE_CLOSING;
	bout->ended_us = now_us;
	bout->held = 0;
	darken_released_lamps(bout, now_us);
}

int64_t bout_deadline_us(const struct bout *bout, int64_t move_us)
{
	int64_t due_us = bout->stage == STAGE_OPEN ? move_us : TIME_NEVER;

	if (bout->stage == STAGE_CLOSING)
		due_us = bout->ended_us + BOUT_CLOSING_US;
	if (bout->note)
		due_us = min(due_us, bout->note_due_us);
	if (bout->lamps != bout->held)
		due_us = min(due_us, bout->lamps_due_us);
	return due_us;
}

void bout_expire(struct bout *bout, int64_t now_us)
{
	darken_released_lamps(bout, now_us);
	if (bout->note && now_us >= bout->note_due_us)
		bout_play(bout, bout->note + 1, now_us);
	if (bout->stage == STAGE_CLOSING && now_us >= bout->ended_us + BOUT_CLOSING_US)
		bout->stage = STAGE_OVER;
}

static int64_t next_step_us(const struct bout *bout)
{
	return bout->started_us + step_time_us(bout->steps + 1);
}

int64_t bout_step_deadline_us(const void *state)
{
	return bout_deadline_us(state, next_step_us(state));
}

bool bout_take_step(struct bout *bout, int64_t now_us)
{
	if (bout->stage != STAGE_OPEN || now_us < next_step_us(bout))
		return false;
	bout->steps++;
	return true;
}

/* To the nearest pixel, and alike in both directions. */
static int share(int distance, int percent)
{
	return (distance * percent + (distance < 0 ? -50 : 50)) / 100;
}

struct point bout_glide(const struct bout *bout, struct point from, struct point to, int64_t now_us)
{
	int64_t since_us = now_us - bout->started_us - step_time_us(bout->steps);
	int percent = bout->stage == STAGE_OPEN ? (int)(since_us * 100 / step_time_us(1)) : 0;

	return (struct point){ from.x + share(to.x - from.x, percent),
			       from.y + share(to.y - from.y, percent) };
}

struct game_status bout_status(const void *state)
{
	const struct bout *bout = state;

	return (struct game_status){
		.state = bout->state,
		.stage = bout->stage,
		.score = bout->score,
		.mode = bout->setup.mode,
		.waiting = bout->stage != STAGE_CLOSING,
	};
}

void bout_panel(const struct bout *bout, const struct word *verdict, struct panel *panel)
{
	panel->lamps = bout->lamps;
	panel->tone_hz = bout->note ? bout->note->hz : 0;
	panel_set_number(panel, bout->score);
	if (bout->stage != STAGE_OPEN)
		panel_set_lcd(panel, bout_say(bout, verdict));
}

void bout_draw_ending(const struct bout *bout, const struct word *verdict, int64_t now_us,
		      struct scene *scene)
{
	bool won = bout->state == GAME_WON;

	if (bout->stage == STAGE_OPEN)
		return;
	if (won)
		confetti_draw(scene, now_us - bout->ended_us);
	hud_banner(scene, now_us - bout->ended_us, won ? COLOUR_GREEN : COLOUR_RED,
		   bout_say(bout, verdict));
}
