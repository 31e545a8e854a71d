// SPDX-License-Identifier: GPL-2.0-or-later
/* A boss sways over the field and repeats its attacks, faster once it is half beaten. */
#include "games/common/vector.h"
#include "games/flyshoot/campaign/campaign.h"

#define STATION_Y 128
#define ARRIVAL_SPEED (2 * FINE)
#define ARRIVAL_STEPS 60
#define PAR_STEPS (40 * STEPS_PER_S)
#define POINTS_PER_STAGE 20
#define POINTS_PER_SECOND_SAVED 2
#define DEFEAT_PAUSE_STEPS 14
#define WRECK_BLAST_STEPS 17

static const struct note launch_tune[] = { { 196, 50 }, { 294, 50 }, { 392, 70 }, { 0 } };
static const struct note charge_tune[] = { { 220, 200 }, { 277, 200 }, { 349, 200 }, { 0 } };
static const struct note beam_tune[] = { { 1568, 60 }, { 784, 90 }, { 392, 300 }, { 0 } };
static const struct note blast_tune[] = { { 165, 40 }, { 110, 70 }, { 0 } };

static const struct fly_attack *present_attack(const struct fly_campaign *game)
{
	return &fly_boss_type(game)->attacks[game->boss.attack];
}

bool fly_boss_is_angry(const struct fly_campaign *game)
{
	return 2 * game->boss.health <= fly_boss_type(game)->health;
}

bool fly_boss_is_overdue(const struct fly_campaign *game)
{
	return game->phase == PHASE_BOSS && game->phase_steps > PAR_STEPS;
}

void fly_boss_arrive(struct fly_campaign *game)
{
	const struct fly_boss_type *type = fly_boss_type(game);

	fly_enter_phase(game, PHASE_BOSS);
	game->boss = (struct fly_boss){
		.body.at = to_fine(FIELD_WIDTH / 2, -type->size.y / 3),
		.health = type->health,
		.sway_steps = rng_below(&game->rng, 2) * type->period / 2,
		.wait = ARRIVAL_STEPS + type->attacks[0].rest,
	};
}

enum fly_beam fly_boss_beams(const struct fly_campaign *game, int x[2])
{
	const struct fly_boss *boss = &game->boss;
	const struct fly_attack *attack;

	if (game->phase != PHASE_BOSS)
		return BEAM_OFF;
	attack = present_attack(game);
	if (attack->kind != ATTACK_BEAMS || (!boss->strikes && boss->wait > FLY_BEAM_WARNING_STEPS))
		return BEAM_OFF;
	x[0] = boss->body.at.x / FINE - attack->gun_x;
	x[1] = boss->body.at.x / FINE + attack->gun_x;
	return boss->strikes ? BEAM_BURNING : BEAM_WARNING;
}

/* A boss stands still for its beams, so that their warning shows where they will burn. */
static void move(struct fly_campaign *game)
{
	const struct fly_boss_type *type = fly_boss_type(game);
	struct fly_boss *boss = &game->boss;
	int x[2], next_x;

	body_move(&boss->body);
	boss->sway_steps += fly_boss_beams(game, x) == BEAM_OFF;
	next_x = FIELD_WIDTH / 2 * FINE +
		 type->reach * sway(boss->sway_steps + type->period / 2, type->period);
	boss->body.velocity.x = (next_x - boss->body.at.x) / 6;
	boss->body.velocity.y = min((STATION_Y * FINE - boss->body.at.y) / 20, ARRIVAL_SPEED);
}

static void strike(struct fly_campaign *game, const struct fly_attack *attack, int side)
{
	const struct fly_boss_type *type = fly_boss_type(game);
	struct point at = to_pixels(game->boss.body.at);
	struct point gun = to_fine(at.x + side * attack->gun_x, at.y + type->size.y / 3);
	int degrees = (2 * game->boss.strikes - attack->repeats + 1) * attack->sweep / 2;

	switch (attack->kind) {
	case ATTACK_VOLLEYS:
		fly_fire_volley(game, gun, &attack->volley, degrees);
		break;
	case ATTACK_ESCORTS:
		fly_add_enemy(game, type->escort, to_fine(gun.x / FINE, at.y), side);
		action_play_if_quiet(&game->base, launch_tune, SOUND_LAUNCH);
		break;
	case ATTACK_BEAMS:
		action_play_tune(&game->base, beam_tune, SOUND_BOOST);
		break;
	}
}

static void choose_next_attack(struct fly_campaign *game)
{
	struct fly_boss *boss = &game->boss;

	boss->attack = present_attack(game)[1].repeats ? boss->attack + 1 : 0;
	boss->strikes = 0;
	boss->wait = present_attack(game)->rest;
	if (fly_boss_is_angry(game) || fly_boss_is_overdue(game))
		boss->wait /= 2;
	if (present_attack(game)->kind == ATTACK_BEAMS)
		boss->wait = max(boss->wait, FLY_BEAM_WARNING_STEPS + 1);
}

void fly_boss_step(struct fly_campaign *game)
{
	const struct fly_attack *attack = present_attack(game);
	struct fly_boss *boss = &game->boss;

	move(game);
	boss->wait--;
	if (attack->kind == ATTACK_BEAMS && !boss->strikes && boss->wait == FLY_BEAM_WARNING_STEPS)
		action_play_tune(&game->base, charge_tune, SOUND_BOSS);
	if (boss->wait > 0)
		return;
	if (boss->strikes == attack->repeats) {
		choose_next_attack(game);
		return;
	}
	strike(game, attack, 1);
	if (attack->gun_x)
		strike(game, attack, -1);
	boss->strikes++;
	boss->wait = attack->gap;
}

static void defeat(struct fly_campaign *game)
{
	int seconds_saved = max(PAR_STEPS - game->phase_steps, 0) / STEPS_PER_S;

	game->bonus = POINTS_PER_STAGE * (game->stage + 1) * fly_multiplier(game) +
		      POINTS_PER_SECOND_SAVED * seconds_saved;
	game->base.score += game->bonus;
	game->boss.body.velocity = (struct point){ 0, FINE / 3 };
	fly_clear_sky(game, INT16_MAX);
	fly_enter_phase(game, PHASE_WRECK);
	action_pause(&game->base, DEFEAT_PAUSE_STEPS);
	action_play_tune(&game->base, aircraft_crash_tune, SOUND_CRASH);
}

/* A hit on the boss keeps the chain alive. */
void fly_boss_damage(struct fly_campaign *game, int damage)
{
	game->boss.health = max(game->boss.health - damage, 0);
	game->boss.struck_us = game->now_us;
	game->chain_steps = FLY_CHAIN_STEPS;
	if (!game->boss.health)
		defeat(game);
}

void fly_boss_break_up(struct fly_campaign *game)
{
	struct point at = to_pixels(game->boss.body.at), size = fly_boss_type(game)->size;
	/* The golden angle, so that no blast lands on the one before. */
	struct point out = vector_at(game->phase_steps / WRECK_BLAST_STEPS * 137, size.x * 3 / 8);

	body_move(&game->boss.body);
	if (game->phase_steps == FLY_WRECK_STEPS) {
		fly_burst(game, at, BURST_RING, BURST_HUGE, COLOUR_YELLOW, 0);
		fly_burst(game, at, BURST_SHARDS, BURST_HUGE, COLOUR_MUTED, 0);
		fly_burst(game, at, BURST_SPARKS, BURST_LARGE, COLOUR_ORANGE, 0);
		action_play_sound(&game->base, aircraft_crash_tune, SOUND_CRASH);
	} else if (game->phase_steps % WRECK_BLAST_STEPS == 1) {
		fly_burst(game, (struct point){ at.x + out.x, at.y + out.y * size.y / size.x },
			  BURST_SPARKS, BURST_LARGE, COLOUR_ORANGE, 0);
		action_play_if_quiet(&game->base, blast_tune, SOUND_EXPLOSION);
	}
}
