// SPDX-License-Identifier: GPL-2.0-or-later
/* Fly and Shoot's screen: a sea by night, which stands still but for its waves and islands. */
#include <stdlib.h>

#include "core/random.h"
#include "games/common/hud.h"
#include "games/flyshoot/flyshoot.h"

#define PLAYER_SIZE 52
#define ENEMY_SIZE 46
#define WAVE_COUNT 20
#define ISLAND_WIDTH 120
#define ISLAND_HEIGHT 90
#define SEA_LENGTH (FIELD_HEIGHT + ISLAND_HEIGHT)
#define SHIELD_FADE_STEPS 30
#define GAUGE_X 380

static const char *message(const struct scene *scene, enum flyshoot_message id)
{
	return scene_translate(scene, &flyshoot_messages[id]);
}

static struct point interpolate(const struct flyshoot *game, struct point at, struct point course,
				int64_t now_us)
{
	return action_interpolate(&game->base, at,
				  (struct point){ at.x + course.x, at.y + course.y }, now_us);
}

/* Where wave or island @index of @count is. Each time it scrolls in, it has a new x. */
static struct point on_the_sea(int64_t flown, int index, int count)
{
	int64_t along = flown + SEA_LENGTH * (2 * index + 1) / (2 * count);
	struct rng scatter = { (uint64_t)(along / SEA_LENGTH * WAVE_COUNT + index) * count };

	return (struct point){ rng_below(&scatter, FIELD_WIDTH),
			       (int)(along % SEA_LENGTH) - ISLAND_HEIGHT / 2 };
}

static void draw_sea(const struct flyshoot *game, int64_t now_us, struct scene *scene)
{
	int64_t flown = game->flown + interpolate(game, (struct point){ 0, 0 },
						  (struct point){ 0, game->speed }, now_us)
					      .y;

	scene->background = COLOUR_SEA;
	scene->walled = true;
	for (int i = 0; i < WAVE_COUNT; i++) {
		struct point at = on_the_sea(flown, i, WAVE_COUNT);

		scene_sprite(scene, box_around(at.x, at.y, 28, 6), PICTURE_FLYSHOOT_WAVE,
			     COLOUR_WAVE);
	}
	for (int i = 0; i < ISLAND_COUNT; i++) {
		struct point at = on_the_sea(flown, i, ISLAND_COUNT);
		struct point rest = on_the_sea(0, i, ISLAND_COUNT);

		scene->drift = (struct point){ at.x - rest.x, at.y - rest.y };
		scene_sprite(scene, box_around(at.x, at.y, ISLAND_WIDTH, ISLAND_HEIGHT),
			     PICTURE_FLYSHOOT_ISLAND_0 + i, COLOUR_TEXT);
	}
	scene->drift = (struct point){ 0 };
}

/* A dot for each unit of drift, on the side that it goes to: that many presses will stop it. */
static void draw_drift(int x, int velocity, struct scene *scene)
{
	for (int i = 0; i < abs(velocity); i++)
		scene_round_rect(
			scene,
			box_around(x + (velocity < 0 ? -1 : 1) * (16 + 8 * i), PLAYER_Y + 36, 5, 5),
			2, COLOUR_MUTED);
}

static void draw_player(const struct flyshoot *game, int64_t now_us, struct scene *scene)
{
	struct point at = interpolate(game, (struct point){ game->x, PLAYER_Y },
				      (struct point){ game->velocity, 0 }, now_us);
	int flame = 10 + 4 * game->speed + 2 * (int)(game->base.steps / 4 % 2);
	int banked_width = PLAYER_SIZE - abs(game->velocity) / 2 * 2;
	int shield = min(game->shield_steps, SHIELD_FADE_STEPS) * 0xff / SHIELD_FADE_STEPS;

	at.x = clamp(at.x, BORDER, FIELD_WIDTH - BORDER);
	scene_sprite(scene, box_at(at.x - 4, at.y + PLAYER_SIZE / 2 - 3, 8, flame),
		     PICTURE_FLYSHOOT_FLAME, COLOUR_TEXT);
	scene_sprite(scene, box_around(at.x, at.y, banked_width, PLAYER_SIZE),
		     PICTURE_FLYSHOOT_PLAYER, COLOUR_TEXT);
	if (shield)
		scene_sprite(scene, box_around(at.x, at.y + 3, 72, 72), PICTURE_FLYSHOOT_SHIELD,
			     WITH_ALPHA(COLOUR_CYAN, shield));
	draw_drift(at.x, game->velocity, scene);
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
	hud_bar(scene, flyshoot_game.colour, message(scene, FLYSHOOT_MSG_TITLE),
		message(scene, FLYSHOOT_MSG_SCORE), game->base.score);
	hud_lives(scene, 200, PICTURE_FLYSHOOT_PLAYER, COLOUR_TEXT, game->base.lives,
		  game->base.setup.mode == FLYSHOOT_ARCADE ? ARCADE_LIVES : 1);
	hud_label(scene, GAUGE_X, message(scene, FLYSHOOT_MSG_SPEED));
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
		draw_player(game, now_us, scene);
	bursts_draw(&game->bursts, now_us, scene);
	draw_bar(game, scene);
	action_draw_ending(&game->base, now_us, scene);
}
