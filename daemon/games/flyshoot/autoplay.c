// SPDX-License-Identifier: GPL-2.0-or-later
/* A pilot who lines up on the nearest enemy that can still be reached, and shoots. */
#include <stdlib.h>

#include "core/bot.h"
#include "games/flyshoot/flyshoot.h"

#define TAP_INTERVAL_US (50 * US_PER_MS)
#define CHASE_VELOCITY 5
#define BRAKING_PIXELS 12 /* for each unit of velocity */
#define HUNTING_Y 330 /* an enemy below this is too near to go after */
#define DANGER_DISTANCE (CRASH_DISTANCE + 14)

static bool is_doomed(const struct flyshoot *game, const struct enemy *enemy)
{
	for (int i = 0; i < game->bullet_count; i++)
		if (game->bullets[i].y > enemy->at.y &&
		    abs(game->bullets[i].x - enemy->at.x) < HIT_DISTANCE - 4)
			return true;
	return false;
}

static bool has_shot(const struct flyshoot *game)
{
	for (int i = 0; i < game->enemy_count; i++) {
		const struct enemy *enemy = &game->enemies[i];

		if (enemy->at.y > 50 && enemy->at.y < PLAYER_Y &&
		    abs(enemy->at.x - game->x) < HIT_DISTANCE && !is_doomed(game, enemy))
			return true;
	}
	return false;
}

static int choose_x(const struct flyshoot *game)
{
	int target = FIELD_WIDTH / 2;
	int least = FIELD_WIDTH * 2;

	for (int i = 0; i < game->enemy_count; i++) {
		const struct enemy *enemy = &game->enemies[i];
		int cost = abs(enemy->at.x - game->x) + HUNTING_Y - enemy->at.y;

		if (enemy->at.y < HUNTING_Y && cost < least && !is_doomed(game, enemy)) {
			least = cost;
			target = enemy->at.x;
		}
	}
	return target;
}

/* Stop short of any enemy that is passing between here and @target. */
static int keep_clear(const struct flyshoot *game, int target)
{
	for (int i = 0; i < game->enemy_count; i++) {
		struct point at = game->enemies[i].at;

		if (at.y < HUNTING_Y || at.y > PLAYER_Y + CRASH_DISTANCE)
			continue;
		if (at.x > game->x)
			target = min(target, at.x - DANGER_DISTANCE);
		else
			target = max(target, at.x + DANGER_DISTANCE);
	}
	return target;
}

unsigned int flyshoot_autoplay(const void *state, const struct bot *bot, int64_t now_us)
{
	const struct flyshoot *game = state;
	int direction = keep_clear(game, choose_x(game)) - game->x;
	int wanted = clamp(direction / BRAKING_PIXELS, -CHASE_VELOCITY, CHASE_VELOCITY);
	unsigned int buttons = 0;

	if (bot->held || now_us - bot->pressed_us < TAP_INTERVAL_US ||
	    game->base.stage != STAGE_OPEN)
		return 0;
	if (wanted != game->velocity)
		buttons |= BIT(wanted < game->velocity ? FLY_LEFT : FLY_RIGHT);
	if (has_shot(game))
		buttons |= BIT(FLY_SHOOT);
	if (game->enemy_count < 2 && game->speed == CRUISING_SPEED)
		buttons |= BIT(FLY_FASTER);
	return buttons;
}
