// SPDX-License-Identifier: GPL-2.0-or-later
/* What falls from a balloon, or from the last of a wave, and what catching it gives. */
#include <stdlib.h>

#include "games/flyshoot/campaign/campaign.h"

#define FALL_SPEED 170
#define PULL_DISTANCE 110 /* from this near, it leans towards the aircraft */
#define PULL_SPEED 150
#define POINTS 5

static const struct note power_tune[] = { { 523, 50 }, { 784, 50 }, { 1047, 110 }, { 0 } };
static const struct note star_tune[] = { { 1319, 40 }, { 1760, 90 }, { 0 } };

void fly_add_pickup(struct fly_campaign *game, enum fly_pickup_kind kind, struct point at)
{
	at.x = clamp(at.x, BORDER * FINE, (FIELD_WIDTH - BORDER) * FINE);
	if (game->pickup_count < FLY_PICKUPS_MAX)
		game->pickups[game->pickup_count++] =
			(struct fly_pickup){ { at, { 0, FALL_SPEED } }, kind };
}

static void collect(struct fly_campaign *game, enum fly_pickup_kind kind)
{
	int points = POINTS * fly_multiplier(game);

	switch (kind) {
	case PICKUP_GUN:
		game->guns = min(game->guns + 1, FLY_GUNS_MAX);
		break;
	case PICKUP_SHIELD:
		game->shielded = true;
		break;
	case PICKUP_BOMB:
		game->bombs = min(game->bombs + 1, FLY_BOMBS_MAX);
		break;
	case PICKUP_LIFE:
		game->base.lives = min(game->base.lives + 1, FLY_LIVES_MAX);
		break;
	case PICKUP_STAR:
		break;
	}
	game->base.score += points;
	game->chain_steps = FLY_CHAIN_STEPS;
	fly_burst(game, (struct point){ game->x, PLAYER_Y }, BURST_RING, BURST_LARGE, COLOUR_ACCENT,
		  points);
	action_play_tune(&game->base, kind == PICKUP_STAR ? star_tune : power_tune, SOUND_POWER);
}

void fly_move_pickups(struct fly_campaign *game)
{
	int kept = 0;

	for (int i = 0; i < game->pickup_count; i++) {
		struct fly_pickup *pickup = &game->pickups[i];
		struct point at;
		int distance;

		body_move(&pickup->body);
		at = to_pixels(pickup->body.at);
		distance = max(abs(game->x - at.x), abs(PLAYER_Y - at.y));
		pickup->body.velocity.x =
			distance < PULL_DISTANCE ?
				clamp(4 * (game->x - at.x), -PULL_SPEED, PULL_SPEED) :
				0;
		if (distance < FLY_PICKUP_REACH)
			collect(game, pickup->kind);
		else if (at.y < FIELD_HEIGHT + BORDER)
			game->pickups[kept++] = *pickup;
	}
	game->pickup_count = kept;
}
