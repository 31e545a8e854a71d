// SPDX-License-Identifier: GPL-2.0-or-later
/* A player with a perfect memory and human hands: at most three presses a second. */
#include "core/bot.h"
#include "games/simon/simon.h"

#define THINK_US (400 * US_PER_MS)
#define HOLD_US (220 * US_PER_MS)
#define PRESS_INTERVAL_US (400 * US_PER_MS)
#define REFLEX_US (230 * US_PER_MS)
#define RUSH_HOLD_US (100 * US_PER_MS)
#define RUSH_INTERVAL_US (US_PER_S / 3)

/* In the dialogue, pick the first answer before a game, and "No" after it. */
static unsigned int talk(const struct simon *simon, int64_t now_us)
{
	unsigned int choices = simon_choices(simon);

	if (!choices || now_us - simon->since_us < US_PER_S)
		return 0;
	return BIT(simon->stage == STAGE_OPEN ? __builtin_ctz(choices) : 1);
}

unsigned int simon_autoplay(const void *state, const struct bot *bot, int64_t now_us)
{
	const struct simon *simon = state;
	bool rush = simon->mode == SIMON_RUSH;
	int64_t pressed_for_us = now_us - bot->pressed_us;

	if (bot->held)
		return pressed_for_us < (rush ? RUSH_HOLD_US : HOLD_US) ? bot->held : 0;
	if (pressed_for_us < (rush ? RUSH_INTERVAL_US : PRESS_INTERVAL_US))
		return 0;
	if (simon->phase == SIMON_TALKING)
		return talk(simon, now_us);

	if (simon_against_time(simon)) {
		int64_t reflex_us = REFLEX_US + simon->score * 37 % 90 * US_PER_MS;

		if (!simon->length || now_us - simon->cued_us[0] < (rush ? REFLEX_US : reflex_us))
			return 0;
		return BIT(simon->steps[0]);
	}
	if (simon->phase != SIMON_ANSWER || simon->position == simon->length ||
	    now_us - simon->since_us < THINK_US)
		return 0;
	return BIT(simon->steps[simon->position]);
}
