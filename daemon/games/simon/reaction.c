// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/simon/reaction.h"

#include <stdio.h>

#include "core/bot.h"
#include "games/simon/simon.h"

#define WAIT_MIN_MS 1500
#define WAIT_MAX_MS 4500

/* Nobody reacts sooner, so an earlier press was a guess. */
#define HUMAN_LIMIT_US (100 * US_PER_MS)

/* A slap on several buttons, or a trembling hand, is one press. */
#define SETTLE_US (500 * US_PER_MS)

#define SLOWEST_MS 9999

static void begin_wait(struct reaction *test, enum reaction_verdict verdict, int64_t now_us)
{
	int wait_ms = WAIT_MIN_MS + rng_below(&test->rng, WAIT_MAX_MS - WAIT_MIN_MS + 1);

	test->cued = false;
	test->cue_seen = false;
	test->verdict = verdict;
	test->waiting_since_us = now_us;
	test->cue_us = now_us + (verdict ? REACTION_VERDICT_US : 0) + wait_ms * US_PER_MS;
}

static void start(void *state, const struct game_setup *setup, int64_t now_us)
{
	struct reaction *test = state;

	action_start(&test->base, setup, now_us);
	test->base.state = GAME_PLAYING;
	test->rng.state = setup->seed;
	begin_wait(test, VERDICT_NONE, now_us);
}

static int median_ms(const struct reaction *test)
{
	int median = SLOWEST_MS;

	for (int i = 0; i < REACTION_TRIES; i++) {
		int no_slower = 0;

		for (int j = 0; j < REACTION_TRIES; j++)
			no_slower += test->times_ms[j] <= test->times_ms[i];
		if (no_slower > REACTION_TRIES / 2)
			median = min(median, test->times_ms[i]);
	}
	return median;
}

static void count_try(struct reaction *test, int64_t now_us)
{
	int64_t time_ms = (now_us - test->cue_us + US_PER_MS / 2) / US_PER_MS;

	test->times_ms[test->tries++] = (int)min(time_ms, SLOWEST_MS);
	begin_wait(test, VERDICT_TIMED, now_us);
	if (test->tries < REACTION_TRIES) {
		action_play_tune(&test->base, action_chain_tune(2 * test->tries), SOUND_POINT);
		return;
	}
	test->base.score = median_ms(test);
	action_play_tune(&test->base, action_won_tune, SOUND_WON);
	action_end(&test->base, GAME_WON, &simon_messages[SIMON_MSG_YOUR_TIME], now_us);
}

static void count_false_start(struct reaction *test, int64_t now_us)
{
	static const struct note buzz[] = { { 156, 250 }, { 0 } };

	begin_wait(test, VERDICT_FALSE_START, now_us);
	if (++test->false_starts < REACTION_FALSE_STARTS) {
		action_play_tune(&test->base, buzz, SOUND_WRONG);
		return;
	}
	action_play_tune(&test->base, action_lost_tune, SOUND_LOST);
	action_end(&test->base, GAME_LOST, &simon_messages[SIMON_MSG_LCD_GAME_OVER], now_us);
}

static void take_input(void *state, const struct input *input)
{
	struct reaction *test = state;

	if (input->kind == INPUT_CUE_SHOWN) {
		test->cue_seen = true;
		test->cue_us = input->time_us;
	}
	if (test->base.stage != STAGE_OPEN || input->kind != INPUT_PRESS ||
	    input->time_us < test->waiting_since_us + SETTLE_US)
		return;
	if (test->cued && input->time_us >= test->cue_us + HUMAN_LIMIT_US)
		count_try(test, input->time_us);
	else
		count_false_start(test, input->time_us);
}

static int64_t deadline_us(const void *state)
{
	const struct reaction *test = state;
	int64_t due_us = test->cued ? TIME_NEVER : test->cue_us;

	if (test->verdict)
		due_us = test->waiting_since_us + REACTION_VERDICT_US;
	return action_deadline_us(&test->base, due_us);
}

/* The cue is silent: a sound would reach the visitor at another time than the light. */
static void expire(void *state, int64_t now_us)
{
	struct reaction *test = state;

	if (test->base.stage != STAGE_OPEN)
		action_expire(&test->base, now_us);
	else if (test->verdict)
		test->verdict = VERDICT_NONE;
	else
		test->cued = true;
}

static struct game_status status(const void *state)
{
	const struct reaction *test = state;
	struct game_status status = action_status(state);

	status.cue_unseen = test->cued && !test->cue_seen;
	status.waiting = test->cued || status.stage == STAGE_OVER;
	return status;
}

const struct message *reaction_prompt(const struct reaction *test)
{
	if (test->base.result_text)
		return test->base.result_text;
	if (test->verdict == VERDICT_FALSE_START)
		return &simon_messages[SIMON_MSG_TOO_SOON];
	return &simon_messages[test->cued ? SIMON_MSG_NOW : SIMON_MSG_WAIT];
}

static void fill_panel(const void *state, const struct language *language, struct panel *panel)
{
	const struct reaction *test = state;
	int time_ms = test->base.score ?: reaction_latest_ms(test);

	panel->lamps = test->cued ? BUTTONS_ALL : 0;
	panel->tally = 2 * test->tries;
	panel_set_lcd_message(panel, language, reaction_prompt(test));
	if (test->verdict != VERDICT_TIMED)
		return;
	panel_set_number(panel, time_ms);
	snprintf(panel->lcd, sizeof(panel->lcd), "%d %s", time_ms,
		 simon_translate(language, SIMON_MSG_MILLISECONDS));
	panel->lcd_english = NULL;
}

static void add_fields(const void *state, struct trace_fields *fields)
{
	const struct reaction *test = state;

	trace_add_text(fields, "phase", test->cued ? "input" : "waiting");
	trace_add_number(fields, "reaction_ms", reaction_latest_ms(test));
	trace_add_number(fields, "tries", test->tries);
	trace_add_number(fields, "false_starts", test->false_starts);
}

static unsigned int autoplay(const void *state, const struct bot *bot, int64_t now_us)
{
	const struct reaction *test = state;
	int64_t delay_us = (210 + test->cue_us / US_PER_MS % 120) * US_PER_MS;

	return test->cued && !bot->held && now_us >= test->cue_us + delay_us ? BIT(BUTTON_DOWN) : 0;
}

const struct game_ops reaction_ops = {
	.state_size = sizeof(struct reaction),
	.start = start,
	.input = take_input,
	.deadline_us = deadline_us,
	.expire = expire,
	.events = action_events,
	.status = status,
	.panel = fill_panel,
	.draw = reaction_draw,
	.fields = add_fields,
	.autoplay = autoplay,
};
