// SPDX-License-Identifier: GPL-2.0-or-later
/* What hits what, and what that scores or costs. */
#include <stdlib.h>

#include "games/common/hud.h"
#include "games/flyshoot/campaign/campaign.h"

#define BULLET_RADIUS 4
#define SAFE_STEPS (2 * STEPS_PER_S)
#define BOMB_DAMAGE 12
#define STAR_WAVE_MIN 4 /* a smaller wave leaves no star */
#define HEAVY_HEALTH 4
#define DENT_US (100 * US_PER_MS)

#define HEAVY_KILL_PAUSE_STEPS 3
#define BOMB_PAUSE_STEPS 4
#define HIT_PAUSE_STEPS 8

static const struct note dent_tune[] = { { 1568, 20 }, { 0 } };
static const struct note blast_tune[] = { { 330, 30 }, { 220, 30 }, { 147, 50 }, { 0 } };
static const struct note bomb_tune[] = {
	{ 196, 60 }, { 131, 90 }, { 98, 140 }, { 65, 260 }, { 0 }
};
static const struct note no_bomb_tune[] = { { 147, 40 }, { 0 } };
static const struct note shield_tune[] = { { 1047, 50 }, { 698, 50 }, { 466, 120 }, { 0 } };

static bool within(struct point a, struct point b, int across, int down)
{
	return abs(a.x - b.x) < across * FINE && abs(a.y - b.y) < down * FINE;
}

/* An overdue boss's escorts score nothing, or a player could keep it alive for them. */
static int score_kill(struct fly_campaign *game, int points)
{
	int multiplier = fly_multiplier(game);

	if (fly_boss_is_overdue(game))
		return 0;
	game->base.score += points * multiplier;
	game->chain++;
	game->chain_steps = FLY_CHAIN_STEPS;
	if (fly_multiplier(game) > multiplier)
		game->multiplied_us = game->now_us;
	return points * multiplier;
}

/* Of kills that come together only the first explodes, or they would flash and deafen. */
static void show_kill(struct fly_campaign *game, const struct fly_enemy *enemy, int points)
{
	const struct fly_enemy_type *type = &fly_enemy_types[enemy->kind];
	int pitch = fly_multiplier(game) - 1 + game->chain % FLY_KILLS_PER_MULTIPLE;
	struct point at = to_pixels(enemy->body.at);
	bool heavy = type->health >= HEAVY_HEALTH;

	if (game->killed_us != game->now_us) {
		fly_burst(game, at, BURST_SPARKS, heavy ? BURST_LARGE : BURST_BLAST, COLOUR_ORANGE,
			  0);
		action_play_if_quiet(&game->base, action_chain_tune(pitch), SOUND_POINT);
		action_play_sound(&game->base, blast_tune, SOUND_EXPLOSION);
	}
	fly_burst(game, at, BURST_SHARDS, heavy ? BURST_LARGE : BURST_MEDIUM, type->colour, points);
	game->killed_us = game->now_us;
}

static void leave_remains(struct fly_campaign *game, const struct fly_enemy *enemy)
{
	const struct fly_wave *waves = fly_stages[game->stage].waves;

	if (enemy->kind == FLY_BALLOON)
		fly_add_pickup(game, enemy->cargo, enemy->body.at);
	if (enemy->kind == FLY_ROCK) {
		fly_add_enemy(game, FLY_PEBBLE, enemy->body.at, -1);
		fly_add_enemy(game, FLY_PEBBLE, enemy->body.at, 1);
	}
	if (enemy->wave >= 0 && !--game->wave_survivors[enemy->wave] &&
	    waves[enemy->wave].count >= STAR_WAVE_MIN)
		fly_add_pickup(game, PICKUP_STAR, enemy->body.at);
}

static void damage_enemy(struct fly_campaign *game, struct fly_enemy *enemy, int damage)
{
	const struct fly_enemy_type *type = &fly_enemy_types[enemy->kind];

	enemy->health -= damage;
	enemy->struck_us = game->now_us;
	if (enemy->health > 0)
		return;
	show_kill(game, enemy, score_kill(game, type->points));
	if (type->health >= HEAVY_HEALTH)
		action_pause(&game->base, HEAVY_KILL_PAUSE_STEPS);
	leave_remains(game, enemy);
}

/* The sparks of several bullets that land together would only hide each other. */
static void dent(struct fly_campaign *game, const struct body *bullet, int64_t last_struck_us)
{
	if (game->now_us - last_struck_us < DENT_US)
		return;
	fly_burst(game, to_pixels(bullet->at), BURST_SPARKS, BURST_SMALL, COLOUR_YELLOW, 0);
	action_play_sound(&game->base, dent_tune, SOUND_DENT);
}

static bool bullet_hits(struct fly_campaign *game, const struct body *bullet)
{
	struct point boss_size = fly_boss_type(game)->size;

	for (int i = 0; i < game->enemy_count; i++) {
		struct fly_enemy *enemy = &game->enemies[i];
		int reach = fly_enemy_types[enemy->kind].size / 2 + BULLET_RADIUS;

		if (!within(bullet->at, enemy->body.at, reach, reach * 2 / 3) ||
		    !fly_enemy_in_sight(enemy))
			continue;
		if (enemy->health > 1)
			dent(game, bullet, enemy->struck_us);
		damage_enemy(game, enemy, 1);
		return true;
	}
	if (game->phase != PHASE_BOSS || game->boss.body.at.y < HUD_HEIGHT * FINE ||
	    !within(bullet->at, game->boss.body.at, boss_size.x * 9 / 20, boss_size.y / 5))
		return false;
	dent(game, bullet, game->boss.struck_us);
	fly_boss_damage(game, 1);
	return true;
}

void fly_clear_sky(struct fly_campaign *game, int damage)
{
	game->shots.count = 0;
	/* Backwards, so that the pebbles of a rock that breaks now are spared. */
	for (int i = game->enemy_count - 1; i >= 0; i--)
		if (fly_enemy_in_sight(&game->enemies[i]))
			damage_enemy(game, &game->enemies[i], damage);
}

/* A second press during the blast is taken for a slip, and spends nothing. */
void fly_drop_bomb(struct fly_campaign *game)
{
	if (!game->bombs || game->blast_steps) {
		action_play_if_quiet(&game->base, no_bomb_tune, SOUND_WALL);
		return;
	}
	game->bombs--;
	game->blast_steps = FLY_BLAST_STEPS;
	game->blast_x = game->x;
	action_pause(&game->base, BOMB_PAUSE_STEPS);
	action_play_tune(&game->base, bomb_tune, SOUND_CRASH);
	fly_clear_sky(game, BOMB_DAMAGE);
	if (game->phase == PHASE_BOSS)
		fly_boss_damage(game, BOMB_DAMAGE);
}

static bool player_is_hit(struct fly_campaign *game)
{
	const int shot_reach = FLY_PLAYER_RADIUS + FLY_SHOT_RADIUS;
	struct point player = to_fine(game->x, PLAYER_Y);
	int beams[2];

	for (int i = 0; i < game->shots.count; i++)
		if (within(player, game->shots.all[i].at, shot_reach, shot_reach))
			return true;
	for (int i = 0; i < game->enemy_count; i++) {
		struct fly_enemy *enemy = &game->enemies[i];
		const struct fly_enemy_type *type = &fly_enemy_types[enemy->kind];
		int reach = FLY_PLAYER_RADIUS + type->size * 2 / 5;

		if (enemy->health <= 0 || !within(player, enemy->body.at, reach, reach))
			continue;
		if (enemy->kind == FLY_BALLOON) {
			damage_enemy(game, enemy, 1);
			continue;
		}
		enemy->health = 0;
		fly_burst(game, to_pixels(enemy->body.at), BURST_SHARDS, BURST_MEDIUM, type->colour,
			  0);
		return true;
	}
	return fly_boss_beams(game, beams) == BEAM_BURNING &&
	       min(abs(beams[0] - game->x), abs(beams[1] - game->x)) <
		       FLY_PLAYER_RADIUS + FLY_BEAM_RADIUS;
}

static void hurt_player(struct fly_campaign *game)
{
	struct point at = { game->x, PLAYER_Y };

	game->safe_steps = SAFE_STEPS;
	action_pause(&game->base, HIT_PAUSE_STEPS);
	if (game->shielded) {
		game->shielded = false;
		fly_burst(game, at, BURST_SHARDS, BURST_LARGE, COLOUR_CYAN, 0);
		action_play_tune(&game->base, shield_tune, SOUND_DENT);
		return;
	}
	game->chain = 0;
	game->guns = max(game->guns - 1, 1);
	fly_burst(game, at, BURST_EXPLOSION, BURST_LARGE, COLOUR_YELLOW, 0);
	if (--game->base.lives) {
		action_play_tune(&game->base, aircraft_crash_tune, SOUND_CRASH);
		return;
	}
	action_end(&game->base, GAME_LOST, &flyshoot_messages[FLYSHOOT_MSG_GAME_OVER],
		   game->now_us);
	action_play_tune(&game->base, action_lost_tune, SOUND_LOST);
}

void fly_collide(struct fly_campaign *game)
{
	struct bodies *bullets = &game->bullets;
	int kept = 0;

	for (int i = 0; i < bullets->count; i++)
		if (!bullet_hits(game, &bullets->all[i]))
			bullets->all[kept++] = bullets->all[i];
	bullets->count = kept;
	if (!game->safe_steps && !game->blast_steps && player_is_hit(game))
		hurt_player(game);
}
