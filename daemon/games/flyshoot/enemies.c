// SPDX-License-Identifier: GPL-2.0-or-later
/* When and where enemies come, and how they fly. */
#include <stdlib.h>

#include "games/flyshoot/flyshoot.h"
#include "games/flyshoot/lfsr.h"

#define ENTRY_Y 8
#define EXIT_Y (FIELD_HEIGHT + 20)

/* The mean gap between enemies, in pixels flown. At HALVING_SCORE it has shrunk halfway. */
#define FIRST_GAP 200
#define LEAST_GAP 30
#define HALVING_SCORE 40

#define LANE_WIDTH 40
#define PLACES_TRIED 6
#define CROWD_MAX 10 /* more enemies, or more hunters, would break the flash limit */
#define HUNTERS_MAX 2

#define HUNTER_ODDS 3
#define FORMATION_ODDS 5
#define FORMATION_SIZE 5
#define FORMATION_REACH 80

static const struct point formations[][FORMATION_SIZE] = {
	{ { 0, 0 }, { -40, -30 }, { 40, -30 }, { -80, -60 }, { 80, -60 } },
	{ { -80, 0 }, { -40, -30 }, { 0, -60 }, { 40, -90 }, { 80, -120 } },
	{ { 80, 0 }, { 40, -30 }, { 0, -60 }, { -40, -90 }, { -80, -120 } },
	{ { 0, -60 }, { -40, -30 }, { 40, -30 }, { -80, 0 }, { 80, 0 } },
};

struct point flyshoot_enemy_course(const struct flyshoot *game, const struct enemy *enemy)
{
	int agility = enemy->at.y < PLAYER_Y ? enemy->agility : 0;

	return (struct point){ clamp(game->x - enemy->at.x, -agility, agility),
			       flyshoot_approach(game) };
}

static int crowd_around(const struct flyshoot *game, int x, int reach)
{
	int crowd = 0;

	for (int i = 0; i < game->enemy_count; i++)
		crowd += abs(game->enemies[i].at.x - x) < reach + LANE_WIDTH;
	return crowd;
}

/* The emptiest of a few places: a stream of enemies down one lane would flash. */
static int pick_x(struct flyshoot *game, int reach)
{
	int margin = BORDER + reach;
	int best = 0, least = ENEMIES_MAX + 1;

	for (int tries = 0; tries < PLACES_TRIED && least; tries++) {
		int x = margin + lfsr_below(&game->lfsr, FIELD_WIDTH - 2 * margin + 1);
		int crowd = crowd_around(game, x, reach);

		if (crowd < least) {
			best = x;
			least = crowd;
		}
	}
	return best;
}

/* A hunter that is dodged comes round again, and steers harder, so only a bullet ends it. */
static void come_round(struct flyshoot *game, struct enemy *hunter)
{
	hunter->at = (struct point){ pick_x(game, 0), ENTRY_Y };
	hunter->agility = min(hunter->agility + 1, VELOCITY_MAX + 1);
}

void flyshoot_move_enemies(struct flyshoot *game)
{
	int kept = 0;

	for (int i = 0; i < game->enemy_count; i++) {
		struct enemy enemy = game->enemies[i];

		if (enemy.at.y >= EXIT_Y && enemy.kind != ENEMY_HUNTER)
			continue;
		if (enemy.at.y >= EXIT_Y)
			come_round(game, &enemy);
		enemy.moved = flyshoot_enemy_course(game, &enemy);
		enemy.at.x += enemy.moved.x;
		enemy.at.y += enemy.moved.y;
		game->enemies[kept++] = enemy;
	}
	game->enemy_count = kept;
}

static void add(struct flyshoot *game, enum enemy_kind kind, int x, int y)
{
	if (game->enemy_count < ENEMIES_MAX)
		game->enemies[game->enemy_count++] = (struct enemy){
			.at = { x, y }, .kind = kind, .agility = kind == ENEMY_HUNTER
		};
}

static void add_formation(struct flyshoot *game)
{
	const struct point *places = formations[lfsr_below(&game->lfsr, ARRAY_SIZE(formations))];
	int x = pick_x(game, FORMATION_REACH);

	for (int i = 0; i < FORMATION_SIZE; i++)
		add(game, ENEMY_WINGMAN, x + places[i].x, ENTRY_Y + places[i].y);
}

static int count_hunters(const struct flyshoot *game)
{
	int hunters = 0;

	for (int i = 0; i < game->enemy_count; i++)
		hunters += game->enemies[i].kind == ENEMY_HUNTER;
	return hunters;
}

void flyshoot_send_enemies(struct flyshoot *game)
{
	int gap = LEAST_GAP +
		  (FIRST_GAP - LEAST_GAP) * HALVING_SCORE / (HALVING_SCORE + game->base.score);

	game->distance_to_enemy -= flyshoot_approach(game);
	if (game->distance_to_enemy > 0 || game->enemy_count >= CROWD_MAX)
		return;
	game->distance_to_enemy = gap / 2 + lfsr_below(&game->lfsr, gap);

	if (game->base.setup.mode == FLYSHOOT_ARCADE && !lfsr_below(&game->lfsr, FORMATION_ODDS)) {
		add_formation(game);
		game->distance_to_enemy += gap;
	} else {
		bool hunter =
			!lfsr_below(&game->lfsr, HUNTER_ODDS) && count_hunters(game) < HUNTERS_MAX;

		add(game, hunter ? ENEMY_HUNTER : ENEMY_CRUISER, pick_x(game, 0), ENTRY_Y);
	}
}
