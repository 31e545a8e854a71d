// SPDX-License-Identifier: GPL-2.0-or-later
/* The kinds of enemy: how each one flies and fires. */
#include <stdlib.h>

#include "games/common/hud.h"
#include "games/common/vector.h"
#include "games/flyshoot/campaign/campaign.h"

#define SIGHT_Y (HUD_HEIGHT + 24) /* so that the player sees what a bullet meets */
#define EXIT_MARGIN 60
#define POINT_BLANK_Y 270 /* a shot from below this could not be dodged */
#define HUNTER_COMMITS_Y 290
#define HUNTER_SIDEWAYS_MAX 220
#define HOVER_Y 120
#define HOVER_STEPS 330
#define MINE_BURST_Y 250

static int speed_of(const struct fly_enemy *enemy)
{
	return fly_enemy_types[enemy->kind].speed;
}

static struct point straight(const struct fly_campaign *game, const struct fly_enemy *enemy)
{
	return (struct point){ 0, speed_of(enemy) };
}

/* A bomber speeds up once it is too low to fire, so that it does not hold up the stage. */
static struct point lumber(const struct fly_campaign *game, const struct fly_enemy *enemy)
{
	return (struct point){ 0,
			       speed_of(enemy) + max(enemy->body.at.y / FINE - POINT_BLANK_Y, 0) };
}

/* A hunter steers at the player, and then holds its course, so that a late dodge works. */
static struct point hunt(const struct fly_campaign *game, const struct fly_enemy *enemy)
{
	struct point at = enemy->body.at;
	int steps_left = (PLAYER_Y * FINE - at.y) / speed_of(enemy);
	int sideways = enemy->body.velocity.x;

	if (at.y < HUNTER_COMMITS_Y * FINE)
		sideways += clamp((game->x * FINE - at.x) / steps_left - sideways, -6, 6);
	return (struct point){ clamp(sideways, -HUNTER_SIDEWAYS_MAX, HUNTER_SIDEWAYS_MAX),
			       speed_of(enemy) };
}

static struct point weave(const struct fly_campaign *game, const struct fly_enemy *enemy)
{
	return (struct point){ enemy->side * vector_at(enemy->age * 5 / 2, 260).x,
			       speed_of(enemy) };
}

/* Down from one top corner, and up to the other. */
static struct point swoop(const struct fly_campaign *game, const struct fly_enemy *enemy)
{
	struct point course = vector_at(85 - enemy->age * 3 / 5, speed_of(enemy));

	return (struct point){ enemy->side * course.x, course.y };
}

static struct point hover(const struct fly_campaign *game, const struct fly_enemy *enemy)
{
	int down = min((HOVER_Y * FINE - enemy->body.at.y) / 20, speed_of(enemy));

	if (enemy->age > HOVER_STEPS)
		down = (HOVER_STEPS - enemy->age) * 5;
	return (struct point){ enemy->side * vector_at(enemy->age * 3 / 2, 90).x, down };
}

/* A rock falls at a slant, and bounces off the sides. */
static struct point tumble(const struct fly_campaign *game, const struct fly_enemy *enemy)
{
	int x = enemy->body.at.x / FINE;
	int side = enemy->age ? (enemy->body.velocity.x < 0 ? -1 : 1) : enemy->side;

	if (x < BORDER || x > FIELD_WIDTH - BORDER)
		side = x < BORDER ? 1 : -1;
	return (struct point){ side * speed_of(enemy) / 2, speed_of(enemy) };
}

#define LOOK(name, size, colour) PICTURE_FLYSHOOT_##name, size, COLOUR_##colour

/* clang-format off */
const struct fly_enemy_type fly_enemy_types[FLY_ENEMY_KINDS] = {
	/*					 health, points, speed */
	[FLY_WINGMAN] =	{ LOOK(WINGMAN, 40, BLUE),	1, 1, 190, straight },
	[FLY_CRUISER] =	{ LOOK(CRUISER, 50, BLUE),	2, 2, 130, straight,
			  60, 90, { 1, 0, 290, true } },
	[FLY_HUNTER] =	{ LOOK(HUNTER, 44, BLUE),	1, 2, 250, hunt },
	[FLY_MOTH] =	{ LOOK(MOTH, 40, VIOLET),	1, 1, 160, weave },
	[FLY_SWALLOW] =	{ LOOK(SWALLOW, 40, CYAN),	1, 2, 310, swoop,
			  90, 900, { 1, 0, 260, true } },
	[FLY_GUNSHIP] =	{ LOOK(GUNSHIP, 58, GREEN),	5, 4, 260, hover,
			  60, 70, { 1, 0, 310, true } },
	[FLY_MINE] =	{ LOOK(MINE, 40, MUTED),	2, 2, 110, straight,
			  0, 0, { 10, 36, 190 } },
	[FLY_BOMBER] =	{ LOOK(BOMBER, 88, VIOLET),	12, 8, 70, lumber,
			  130, 100, { 3, 22, 240, true } },
	[FLY_ROCK] =	{ LOOK(ROCK, 60, BROWN),	4, 2, 130, tumble },
	[FLY_PEBBLE] =	{ LOOK(ROCK, 32, BROWN),	1, 1, 190, tumble },
	[FLY_BALLOON] =	{ LOOK(BALLOON, 52, YELLOW),	1, 1, 110, straight },
};
/* clang-format on */

struct fly_enemy *fly_add_enemy(struct fly_campaign *game, enum fly_enemy_kind kind,
				struct point at, int side)
{
	struct fly_enemy *enemy = &game->enemies[game->enemy_count];

	if (game->enemy_count == FLY_ENEMIES_MAX)
		return NULL;
	game->enemy_count++;
	*enemy = (struct fly_enemy){
		.body.at = at,
		.kind = kind,
		.health = fly_enemy_types[kind].health,
		.age = -1,
		.side = side,
		.wave = -1,
		.struck_us = game->now_us - US_PER_S,
	};
	return enemy;
}

bool fly_enemy_in_sight(const struct fly_enemy *enemy)
{
	return enemy->health > 0 && enemy->body.at.y > SIGHT_Y * FINE;
}

bool fly_has_targets(const struct fly_campaign *game)
{
	for (int i = 0; i < game->enemy_count; i++)
		if (game->enemies[i].body.at.y < MUZZLE_Y * FINE)
			return true;
	return game->phase == PHASE_BOSS;
}

static bool has_left(const struct fly_enemy *enemy)
{
	struct point at = to_pixels(enemy->body.at);

	return at.y > FIELD_HEIGHT + EXIT_MARGIN || (at.y < 0 && enemy->body.velocity.y < 0) ||
	       abs(at.x - FIELD_WIDTH / 2) > FIELD_WIDTH / 2 + EXIT_MARGIN;
}

static void attack(struct fly_campaign *game, struct fly_enemy *enemy)
{
	const struct fly_enemy_type *type = &fly_enemy_types[enemy->kind];
	struct point at = to_pixels(enemy->body.at);
	int since = enemy->age - type->first_volley;

	if (enemy->kind == FLY_MINE && at.y >= MINE_BURST_Y) {
		enemy->health = 0;
		fly_burst(game, at, BURST_SHARDS, BURST_MEDIUM, type->colour, 0);
		fly_fire_volley(game, enemy->body.at, &type->volley, 0);
	} else if (type->volley_steps && since >= 0 && since % type->volley_steps == 0 &&
		   fly_enemy_in_sight(enemy) && at.y < POINT_BLANK_Y) {
		fly_fire_volley(game, to_fine(at.x, at.y + type->size / 3), &type->volley, 0);
	}
}

void fly_move_enemies(struct fly_campaign *game)
{
	int kept = 0;

	for (int i = 0; i < game->enemy_count; i++) {
		struct fly_enemy *enemy = &game->enemies[i];

		if (enemy->health <= 0 || has_left(enemy))
			continue;
		if (++enemy->age >= 0) {
			body_move(&enemy->body);
			enemy->body.velocity = fly_enemy_types[enemy->kind].course(game, enemy);
			attack(game, enemy);
		}
		game->enemies[kept++] = *enemy;
	}
	game->enemy_count = kept;
}
