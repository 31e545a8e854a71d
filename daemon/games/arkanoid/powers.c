// SPDX-License-Identifier: GPL-2.0-or-later
/* Arcade's power-ups, which fall from broken blocks in capsules. */
#include <stdlib.h>
#include <string.h>

#include "games/arkanoid/arkanoid.h"

#define BLOCKS_PER_CAPSULE 9

void arkanoid_maybe_drop_capsule(struct arkanoid *game, struct point at)
{
	static const enum power odds[] = { POWER_WIDE,	POWER_WIDE,  POWER_WIDE,
					   POWER_SLOW,	POWER_SLOW,  POWER_BLAST,
					   POWER_BLAST, POWER_BLAST, POWER_LIFE };

	if (!is_arcade(game) || game->capsule_count == CAPSULES_MAX ||
	    rng_below(&game->rng, BLOCKS_PER_CAPSULE))
		return;
	at.x = clamp(at.x, CAPSULE_WIDTH / 2, FIELD_WIDTH - CAPSULE_WIDTH / 2);
	game->capsules[game->capsule_count++] =
		(struct capsule){ at, odds[rng_below(&game->rng, ARRAY_SIZE(odds))] };
}

static bool is_caught(const struct arkanoid *game, struct point at)
{
	return abs(at.x - game->paddle) < (game->paddle_width + CAPSULE_WIDTH) / 2 &&
	       abs(at.y - PADDLE_Y - PADDLE_HEIGHT / 2) < (PADDLE_HEIGHT + CAPSULE_HEIGHT) / 2;
}

static void grant(struct arkanoid *game, const struct capsule *capsule, int64_t now_us)
{
	if (capsule->power == POWER_LIFE)
		game->base.lives = min(game->base.lives + 1, LIVES_MAX);
	game->power_steps[capsule->power] = POWER_STEPS;
	game->caught = capsule->power;
	game->caught_us = now_us;
	bursts_add(&game->bursts,
		   (struct burst){ now_us, capsule->at, BURST_BLAST,
				   arkanoid_power_colours[capsule->power], .style = BURST_RING });
	arkanoid_sound(game, arkanoid_catch_tune, SOUND_POWER);
}

static void resize_paddle(struct arkanoid *game)
{
	int wanted = game->power_steps[POWER_WIDE] ? PADDLE_WIDE_WIDTH : PADDLE_WIDTH;
	int half;

	/* It must not grow into a ball that is passing it. */
	if (game->ball.y + BALL_RADIUS > PADDLE_Y)
		return;
	game->paddle_width += clamp(wanted - game->paddle_width, -2, 2);
	half = game->paddle_width / 2;
	game->paddle = clamp(game->paddle, half, FIELD_WIDTH - half);
}

void arkanoid_step_powers(struct arkanoid *game, int64_t now_us)
{
	int kept = 0;

	for (int power = 0; power < POWER_COUNT; power++)
		game->power_steps[power] = max(game->power_steps[power] - 1, 0);
	for (int i = 0; i < game->capsule_count; i++) {
		struct capsule *capsule = &game->capsules[i];

		capsule->at.y += CAPSULE_SPEED;
		if (is_caught(game, capsule->at))
			grant(game, capsule, now_us);
		else if (capsule->at.y < FIELD_HEIGHT + CAPSULE_HEIGHT / 2)
			game->capsules[kept++] = *capsule;
	}
	game->capsule_count = kept;
	resize_paddle(game);
}

void arkanoid_end_powers(struct arkanoid *game)
{
	memset(game->power_steps, 0, sizeof(game->power_steps));
	game->capsule_count = 0;
	game->paddle_width = PADDLE_WIDTH;
}
