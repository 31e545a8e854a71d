// SPDX-License-Identifier: GPL-2.0-or-later
/* The campaign's capsules: when they fall, and what catching one gives. */
#include "core/area.h"
#include "games/arkanoid/campaign/campaign.h"

/* After this long without a capsule, the next hit drops one. */
#define STEPS_WITHOUT_CAPSULE_MAX (8 * STEPS_PER_S)
#define LASER_STEPS (8 * STEPS_PER_S)
#define BLAST_STEPS (6 * STEPS_PER_S)
#define CATCH_POINTS 5

static const struct note expiry_tune[] = { { 587, 50 }, { 392, 80 }, { 0 } };

void capsules_drop(struct campaign *game, struct point at, enum power power)
{
	if (game->capsule_count == FALLING_MAX)
		return;
	game->capsules[game->capsule_count++] = (struct capsule){ at, power };
	game->steps_since_capsule = 0;
}

void capsules_maybe_drop(struct campaign *game, struct point at)
{
	static const enum power odds[] = { POWER_MULTI, POWER_MULTI, POWER_LASER, POWER_LASER,
					   POWER_WIDE,	POWER_BLAST, POWER_SLOW,  POWER_SHIELD };

	if (game->steps_since_capsule >= STEPS_WITHOUT_CAPSULE_MAX)
		capsules_drop(game, at, odds[rng_below(&game->rng, ARRAY_SIZE(odds))]);
}

int capsules_lifetime(enum power power)
{
	if (power == POWER_LASER)
		return LASER_STEPS;
	return power == POWER_BLAST ? BLAST_STEPS : POWER_STEPS;
}

static void grant(struct campaign *game, const struct capsule *capsule)
{
	if (capsule->power == POWER_LIFE)
		game->base.lives = min(game->base.lives + 1, LIVES_MAX);
	else if (capsule->power == POWER_MULTI)
		balls_split(game);
	else
		game->power_steps[capsule->power] = capsules_lifetime(capsule->power);
	game->base.score += CATCH_POINTS;
	game->caught = capsule->power;
	game->caught_us = game->now_us;
	feedback_burst(game, capsule->at, BURST_RING, BURST_BLAST,
		       arkanoid_power_colours[capsule->power]);
	feedback_sound(game, arkanoid_catch_tune, SOUND_POWER);
}

void capsules_step(struct campaign *game)
{
	struct box reach = box_inset(paddle_box(game), BALL_RADIUS - CAPSULE_WIDTH / 2,
				     BALL_RADIUS - CAPSULE_HEIGHT / 2);
	int kept = 0;

	game->steps_since_capsule++;
	for (int power = 0; power < POWER_COUNT; power++)
		if (game->power_steps[power] && !--game->power_steps[power])
			feedback_sound(game, expiry_tune, SOUND_POWER);
	for (int i = 0; i < game->capsule_count; i++) {
		struct capsule *capsule = &game->capsules[i];

		capsule->at.y += CAPSULE_SPEED;
		if (ball_touches(capsule->at, reach))
			grant(game, capsule);
		else if (capsule->at.y < FIELD_HEIGHT + CAPSULE_HEIGHT / 2)
			game->capsules[kept++] = *capsule;
	}
	game->capsule_count = kept;
}
