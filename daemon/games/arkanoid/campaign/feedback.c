// SPDX-License-Identifier: GPL-2.0-or-later
/* What a hit earns: points, a sound and particles. */
#include "games/arkanoid/campaign/campaign.h"

#define LARGE_BURST_INTERVAL_US (334 * US_PER_MS)

static const struct note multiplied_tune[] = { { 784, 40 }, { 1047, 40 }, { 1568, 70 }, { 0 } };

_Static_assert(SOUND_MUSIC < 64, "each sound has a bit in 'sounded'");

/* Each sound begins once in a step, or a blast's many would crowd the others out of the queue. */
void feedback_sound(struct campaign *game, const struct note *tune, enum sound sound)
{
	if (game->sounded & 1ULL << sound)
		return;
	game->sounded |= 1ULL << sound;
	if (sound == SOUND_WALL || sound == SOUND_SHOT)
		action_play_sound(&game->base, tune, sound);
	else
		action_play_tune(&game->base, tune, sound);
}

/* In a chain of blasts most are drawn small, or together they would flash. */
void feedback_burst(struct campaign *game, struct point at, enum burst_style style,
		    enum burst_size size, uint32_t colour)
{
	if (size == BURST_LARGE && game->now_us < game->large_burst_due_us)
		size = BURST_MEDIUM;
	else if (size == BURST_LARGE)
		game->large_burst_due_us = game->now_us + LARGE_BURST_INTERVAL_US;
	bursts_add(&game->bursts, (struct burst){ game->now_us, at, size, colour, .style = style });
}

void feedback_score(struct campaign *game, struct point at, uint32_t colour)
{
	int multiplier = multiplier_of(game);

	game->base.score += multiplier;
	game->steps_since_hit = 0;
	feedback_burst(game, at, BURST_SHARDS, BURST_MEDIUM, colour);
	feedback_sound(game, action_chain_tune(game->combo / 2), SOUND_BRICK);

	game->combo++;
	game->combo_steps = COMBO_STEPS;
	if (multiplier_of(game) > multiplier) {
		game->multiplied_us = game->now_us;
		feedback_sound(game, multiplied_tune, SOUND_POINT);
	}
}
