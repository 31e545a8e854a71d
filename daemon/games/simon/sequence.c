// SPDX-License-Identifier: GPL-2.0-or-later
/* Classic and memory: Simon plays a growing sequence, and the player repeats it. */
#include "games/simon/simon.h"

#define GAP_US (250 * US_PER_MS)
#define CLASSIC_CUE_US (500 * US_PER_MS)
#define MEMORY_CUE_US (250 * US_PER_MS)
#define MEMORY2_STEPS_ADDED_MAX 4

static int winning_length(const struct simon *simon)
{
	return simon->mode == SIMON_CLASSIC ? SIMON_CLASSIC_ROUNDS : SIMON_STEPS_MAX;
}

static void begin_round(struct simon *simon, int64_t now_us)
{
	int added = 1;

	if (simon->mode == SIMON_MEMORY2)
		added += rng_below(&simon->rng, MEMORY2_STEPS_ADDED_MAX);
	while (added-- && simon->length < winning_length(simon))
		simon->steps[simon->length++] = rng_below(&simon->rng, BUTTON_COUNT);
	simon->position = 0;
	simon_enter(simon, SIMON_GAP, now_us, GAP_US);
}

static void play_back(struct simon *simon, int64_t now_us)
{
	bool classic = simon->mode == SIMON_CLASSIC;
	bool played = simon->position == simon->length;

	/* In memory the silence belongs to the step before it; in classic, to the one after. */
	if (simon->phase == SIMON_CUE && !(classic && played)) {
		simon_enter(simon, SIMON_GAP, now_us, GAP_US);
	} else if (played) {
		simon->position = 0;
		simon_enter(simon, SIMON_ANSWER, now_us, TIME_NEVER);
	} else {
		simon->cue = simon->steps[simon->position++];
		simon_enter(simon, SIMON_CUE, now_us, classic ? CLASSIC_CUE_US : MEMORY_CUE_US);
	}
}

static bool press(struct simon *simon, int button, int64_t now_us)
{
	if (simon->phase != SIMON_ANSWER)
		return false;
	simon->expected = simon->steps[simon->position];
	if (button == simon->expected)
		simon->position++;
	else
		simon_finish(simon, GAME_LOST, now_us);
	return true;
}

static void release(struct simon *simon, int64_t now_us)
{
	if (simon->position < simon->length)
		return;
	simon_score(simon, now_us);
	if (simon->length == winning_length(simon))
		simon_finish(simon, GAME_WON, now_us);
	else
		begin_round(simon, now_us);
}

const struct simon_rules simon_sequence_rules = {
	.lcd = SIMON_MSG_LCD_MODE_1,
	.begin = begin_round,
	.press = press,
	.release = release,
	.expire = play_back,
};
