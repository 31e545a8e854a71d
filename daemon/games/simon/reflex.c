// SPDX-License-Identifier: GPL-2.0-or-later
/* React and rush: each cue is answered against the clock. */
#include <string.h>

#include "games/simon/simon.h"

#define GAP_US (500 * US_PER_MS)

#define REACT_CUE_US (250 * US_PER_MS)
#define REACT_SHRINK_US (131 * US_PER_MS)

#define RUSH_FIRST_US (2000 * US_PER_MS)
#define RUSH_FLOOR_US (200 * US_PER_MS)
#define RUSH_LIMITED_FLOOR_US (334 * US_PER_MS)
#define RUSH_SHRINK_PERCENT 5

static const struct {
	int first_ms, floor_ms;
} windows[] = {
	[SIMON_REACT1] = { 2097, 1049 },
	[SIMON_REACT2] = { 1573, 655 },
	[SIMON_REACT3] = { 1049, 393 },
};

static void give_cue(struct simon *simon, int64_t now_us, int64_t length_us)
{
	simon->cue = rng_below(&simon->rng, BUTTON_COUNT);
	simon->cued_us[simon->length] = now_us;
	simon->steps[simon->length++] = simon->cue;
	simon_enter(simon, SIMON_CUE, now_us, length_us);
}

static void lose(struct simon *simon, int64_t now_us)
{
	simon->expected = simon->steps[0];
	simon_finish(simon, GAME_LOST, now_us);
}

/* A press answers the oldest cue. With none to answer it does not count. */
static bool answer(struct simon *simon, int button, int64_t now_us)
{
	if (!simon->length)
		return false;
	if (button != simon->steps[0]) {
		lose(simon, now_us);
		return true;
	}
	simon->expected = button;
	/* By the visitor's clock, which a slower pace does not slow. */
	simon->reaction_ms =
		(int)((now_us - simon->cued_us[0]) * 100 / simon->setup.speed_percent / US_PER_MS);
	simon_score(simon, now_us);
	simon->length--;
	memmove(simon->steps, simon->steps + 1, simon->length * sizeof(simon->steps[0]));
	memmove(simon->cued_us, simon->cued_us + 1, simon->length * sizeof(simon->cued_us[0]));
	return true;
}

static void react_rest(struct simon *simon, int64_t now_us)
{
	simon_enter(simon, SIMON_GAP, now_us, GAP_US);
}

static void react_begin(struct simon *simon, int64_t now_us)
{
	simon->window_us = windows[simon->mode].first_ms * US_PER_MS;
	react_rest(simon, now_us);
}

static bool react_press(struct simon *simon, int button, int64_t now_us)
{
	if (!answer(simon, button, now_us))
		return false;
	if (simon->state == GAME_PLAYING) {
		simon->window_us = max(simon->window_us - REACT_SHRINK_US,
				       windows[simon->mode].floor_ms * US_PER_MS);
		simon_enter(simon, SIMON_ANSWER, now_us, TIME_NEVER);
	}
	return true;
}

static void react_expire(struct simon *simon, int64_t now_us)
{
	if (simon->phase == SIMON_GAP)
		give_cue(simon, now_us, REACT_CUE_US);
	else if (simon->phase == SIMON_CUE)
		simon_enter(simon, SIMON_ANSWER, now_us, simon->window_us);
	else
		lose(simon, now_us);
}

const struct simon_rules simon_react_rules = {
	.lcd = SIMON_MSG_LCD_MODE_2,
	.begin = react_begin,
	.press = react_press,
	.release = react_rest,
	.expire = react_expire,
};

static void rush_begin(struct simon *simon, int64_t now_us)
{
	simon->window_us = RUSH_FIRST_US;
	simon_enter(simon, SIMON_GAP, now_us, GAP_US);
}

static void rush_expire(struct simon *simon, int64_t now_us)
{
	int64_t floor_us = simon->setup.flash_limit ? RUSH_LIMITED_FLOOR_US : RUSH_FLOOR_US;

	if (simon->phase == SIMON_CUE) {
		simon_enter(simon, SIMON_ANSWER, now_us, simon->window_us - simon->window_us / 2);
		return;
	}
	if (simon->phase == SIMON_ANSWER)
		simon->window_us =
			max(simon->window_us * (100 - RUSH_SHRINK_PERCENT) / 100, floor_us);
	give_cue(simon, now_us, simon->window_us / 2);
	if (simon->length > SIMON_BEHIND_MAX)
		lose(simon, now_us);
}

const struct simon_rules simon_rush_rules = {
	.lcd = SIMON_MSG_LCD_MODE_3,
	.begin = rush_begin,
	.press = answer,
	.expire = rush_expire,
};
