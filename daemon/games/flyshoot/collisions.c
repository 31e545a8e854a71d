// SPDX-License-Identifier: GPL-2.0-or-later
/* Hits and crashes. The whole path of a step is checked, not only where it ends. */
#include <stdlib.h>
#include <string.h>

#include "games/flyshoot/flyshoot.h"

#define SHIELD_STEPS (2 * STEPS_PER_S)

static const struct note kill_tune[] = { { 330, 30 }, { 220, 30 }, { 147, 50 }, { 0 } };

/* Whether something that has just come to @at, by @moved, was ever near @enemy on the way. */
static bool met(const struct enemy *enemy, struct point at, struct point moved, int distance)
{
	struct point apart = { at.x - enemy->at.x, at.y - enemy->at.y };
	struct point change = { moved.x - enemy->moved.x, moved.y - enemy->moved.y };
	int pixels = max(max(abs(change.x), abs(change.y)), 1);

	if (abs(apart.x) >= distance + pixels || abs(apart.y) >= distance + pixels)
		return false;
	for (int back = 0; back < pixels; back++)
		if (abs(apart.x - change.x * back / pixels) < distance &&
		    abs(apart.y - change.y * back / pixels) < distance)
			return true;
	return false;
}

static bool is_shot(struct flyshoot *game, const struct enemy *enemy, int64_t now_us)
{
	for (int i = 0; i < game->bullet_count; i++) {
		struct point *bullet = &game->bullets[i];

		if (!met(enemy, *bullet, (struct point){ 0, -BULLET_SPEED }, HIT_DISTANCE))
			continue;
		game->bullet_count--;
		memmove(bullet, bullet + 1, (game->bullet_count - i) * sizeof(*bullet));
		game->base.score += game->speed;
		bursts_add(&game->bursts,
			   (struct burst){ now_us, enemy->at, BURST_BLAST, COLOUR_ORANGE,
					   game->speed, BURST_EXPLOSION });
		action_play_tune(&game->base, kill_tune, SOUND_EXPLOSION);
		return true;
	}
	return false;
}

static void crash(struct flyshoot *game, int64_t now_us)
{
	bursts_add(&game->bursts, (struct burst){ now_us,
						  { game->x, PLAYER_Y },
						  BURST_LARGE,
						  COLOUR_YELLOW,
						  0,
						  BURST_EXPLOSION });
	if (--game->base.lives) {
		game->shield_steps = SHIELD_STEPS;
		action_play_tune(&game->base, aircraft_crash_tune, SOUND_CRASH);
		return;
	}
	action_end(&game->base, GAME_LOST, &flyshoot_messages[FLYSHOOT_MSG_GAME_OVER], now_us);
	action_play_tune(&game->base, action_lost_tune, SOUND_LOST);
}

void flyshoot_collide(struct flyshoot *game, int player_moved, int64_t now_us)
{
	struct point player = { game->x, PLAYER_Y };
	bool crashed = false;
	int kept = 0;

	for (int i = 0; i < game->enemy_count; i++) {
		const struct enemy *enemy = &game->enemies[i];

		if (is_shot(game, enemy, now_us))
			continue;
		if (!game->shield_steps &&
		    met(enemy, player, (struct point){ player_moved, 0 }, CRASH_DISTANCE)) {
			crashed = true;
			/* The enemy that takes the last life stays, to show the crash. */
			if (game->base.lives > 1)
				continue;
		}
		game->enemies[kept++] = *enemy;
	}
	game->enemy_count = kept;
	if (crashed)
		crash(game, now_us);
}
