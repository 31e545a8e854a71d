// SPDX-License-Identifier: GPL-2.0-or-later
/* The player's bullets and the enemies' shots, from the gun until they leave the field. */
#include "games/common/hud.h"
#include "games/common/vector.h"
#include "games/flyshoot/campaign/campaign.h"

#define GUN_PITCH 16
#define OUTER_GUN_SLANT (FINE / 2) /* of three guns */

static const struct note volley_tune[] = { { 247, 30 }, { 196, 40 }, { 0 } };

static void add(struct bodies *bodies, struct point at, struct point velocity)
{
	if (bodies->count < FLY_BODIES_MAX)
		bodies->all[bodies->count++] = (struct body){ at, velocity };
}

void fly_fire_guns(struct fly_campaign *game)
{
	for (int i = 0; i < game->guns; i++) {
		int halves = 2 * i - (game->guns - 1); /* of the pitch, from the middle */

		add(&game->bullets, to_fine(game->x + halves * GUN_PITCH / 2, MUZZLE_Y),
		    (struct point){ halves / 2 * OUTER_GUN_SLANT, -FLY_BULLET_SPEED * FINE });
	}
	action_play_if_quiet(&game->base, aircraft_shot_tune, SOUND_SHOT);
}

void fly_fire_volley(struct fly_campaign *game, struct point from, const struct volley *volley,
		     int degrees)
{
	int speed = volley->speed * fly_stages[game->stage].shot_percent / 100;
	struct point middle = { 0, speed };

	if (volley->aimed)
		middle = vector_resized(
			(struct point){ game->x * FINE - from.x, PLAYER_Y * FINE - from.y }, speed);
	for (int i = 0; i < volley->count; i++)
		add(&game->shots, from,
		    vector_turned(middle,
				  degrees + (2 * i - volley->count + 1) * volley->spread / 2));
	action_play_sound(&game->base, volley_tune, SOUND_ENEMY_SHOT);
}

void fly_move_bodies(struct bodies *bodies)
{
	const int margin = 12;
	int kept = 0;

	for (int i = 0; i < bodies->count; i++) {
		struct point at;

		body_move(&bodies->all[i]);
		at = to_pixels(bodies->all[i].at);
		if (at.x > -margin && at.x < FIELD_WIDTH + margin && at.y > HUD_HEIGHT - margin &&
		    at.y < FIELD_HEIGHT + margin)
			bodies->all[kept++] = bodies->all[i];
	}
	bodies->count = kept;
}
