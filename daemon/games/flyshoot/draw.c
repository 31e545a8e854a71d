// SPDX-License-Identifier: GPL-2.0-or-later
/* The screen of classic and arcade. */
#include "games/common/hud.h"
#include "games/flyshoot/flyshoot.h"
#include "games/flyshoot/scenery.h"

#define ENEMY_SIZE 46
#define GAUGE_X 380

static struct point interpolate(const struct flyshoot *game, struct point at, struct point course,
				int64_t now_us)
{
	return action_interpolate(&game->base, at,
				  (struct point){ at.x + course.x, at.y + course.y }, now_us);
}

static void draw_sea(const struct flyshoot *game, int64_t now_us, struct scene *scene)
{
	struct point since =
		interpolate(game, (struct point){ 0, 0 }, (struct point){ 0, game->speed }, now_us);

	scenery_draw(SCENERY_SEA, game->flown + since.y, 100, scene);
}

static void draw_traffic(const struct flyshoot *game, int64_t now_us, struct scene *scene)
{
	for (int i = 0; i < game->bullet_count && game->base.lives; i++) {
		struct point at = interpolate(game, game->bullets[i],
					      (struct point){ 0, -BULLET_SPEED }, now_us);

		scene_sprite(scene, box_at(at.x - 4, at.y - 6, 8, 24), PICTURE_FLYSHOOT_BULLET,
			     COLOUR_TEXT);
	}
	for (int i = 0; i < game->enemy_count; i++) {
		const struct enemy *enemy = &game->enemies[i];
		struct point at =
			interpolate(game, enemy->at, flyshoot_enemy_course(game, enemy), now_us);

		scene_sprite(scene, box_around(at.x, at.y, ENEMY_SIZE, ENEMY_SIZE),
			     PICTURE_FLYSHOOT_CRUISER + enemy->kind, COLOUR_TEXT);
	}
}

static void draw_bar(const struct flyshoot *game, struct scene *scene)
{
	hud_bar(scene, flyshoot_game.colour, flyshoot_text(scene, FLYSHOOT_MSG_TITLE),
		flyshoot_text(scene, FLYSHOOT_MSG_SCORE), game->base.score);
	hud_lives(scene, 200, PICTURE_FLYSHOOT_PLAYER, COLOUR_TEXT, game->base.lives,
		  game->base.setup.mode == FLYSHOOT_ARCADE ? ARCADE_LIVES : 1);
	hud_label(scene, GAUGE_X, flyshoot_text(scene, FLYSHOOT_MSG_SPEED));
	for (int i = 0; i < SPEED_MAX; i++)
		scene_round_rect(scene, box_at(GAUGE_X + 10 * i, 18 - 2 * i, 7, 6 + 2 * i), 2,
				 i < game->speed ? COLOUR_ORANGE : COLOUR_LINE);
}

void flyshoot_draw(const void *state, int64_t now_us, struct scene *scene)
{
	const struct flyshoot *game = state;

	scene->moving |= game->base.stage == STAGE_OPEN;
	draw_sea(game, now_us, scene);
	draw_traffic(game, now_us, scene);
	if (game->base.lives)
		aircraft_draw(&game->base,
			      (struct aircraft_look){ game->x, game->velocity, game->speed,
						      game->shield_steps },
			      now_us, scene);
	bursts_draw(&game->bursts, now_us, scene);
	draw_bar(game, scene);
	action_draw_ending(&game->base, now_us, scene);
}
