/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What the files of Fly and Shoot's campaign share. Tables are in pixels and steps. What flies
 * is a struct body, whose units are finer, so that it can go slowly and at any angle.
 */
#ifndef GAMEBOARD_GAMES_FLYSHOOT_CAMPAIGN_CAMPAIGN_H
#define GAMEBOARD_GAMES_FLYSHOOT_CAMPAIGN_CAMPAIGN_H

#include "core/random.h"
#include "games/common/effects.h"
#include "games/flyshoot/aircraft.h"
#include "games/flyshoot/messages.h"
#include "games/flyshoot/scenery.h"

#define FINE 100 /* a body's units in a pixel */

#define FLY_STAGES 5
#define FLY_LIVES 3
#define FLY_LIVES_MAX 5
#define FLY_BOMBS_MAX 3
#define FLY_GUNS_MAX 3
#define FLY_VELOCITY_MAX 5
#define FLY_REPEAT_STEPS 4 /* of a steering button that is held */
#define FLY_BULLET_SPEED 10

/* The player is hit only near the cockpit, and collects with the whole aircraft. */
#define FLY_PLAYER_RADIUS 9
#define FLY_SHOT_RADIUS 5
#define FLY_BEAM_RADIUS 14
#define FLY_PICKUP_REACH 42

#define FLY_CHAIN_STEPS 180 /* from one kill to the next, at most */
#define FLY_KILLS_PER_MULTIPLE 4
#define FLY_MULTIPLIER_MAX 8

#define FLY_BLAST_STEPS 45
#define FLY_WRECK_STEPS 100
#define FLY_CLEAR_STEPS 150
#define FLY_BEAM_WARNING_STEPS 70

#define FLY_ENEMIES_MAX 32
#define FLY_BODIES_MAX 64
#define FLY_PICKUPS_MAX 8
#define FLY_WAVES_MAX 24

struct body {
	struct point at;
	struct point velocity; /* for the coming step */
};

struct bodies {
	int count;
	struct body all[FLY_BODIES_MAX];
};

/* Shots that leave together, in a fan. */
struct volley {
	int count;
	int spread; /* degrees from one to the next */
	int speed; /* in a body's units */
	bool aimed; /* at the player, or else straight down */
};

enum fly_enemy_kind {
	FLY_WINGMAN,
	FLY_CRUISER,
	FLY_HUNTER,
	FLY_MOTH,
	FLY_SWALLOW,
	FLY_GUNSHIP,
	FLY_MINE,
	FLY_BOMBER,
	FLY_ROCK,
	FLY_PEBBLE,
	FLY_BALLOON,
	FLY_ENEMY_KINDS,
};

/* In the order of their pictures. */
enum fly_pickup_kind { PICKUP_GUN, PICKUP_SHIELD, PICKUP_BOMB, PICKUP_LIFE, PICKUP_STAR };

struct fly_campaign;

struct fly_enemy {
	struct body body;
	enum fly_enemy_kind kind;
	int health; /* 0 once it is gone */
	int age; /* in steps; it waits above the field while this is negative */
	int side; /* 1 or -1, which mirrors its path */
	int wave; /* its index in the stage, or -1 */
	enum fly_pickup_kind cargo; /* of a balloon */
	int64_t struck_us;
};

struct fly_enemy_type {
	int picture, size;
	uint32_t colour; /* of its debris */
	int health, points;
	int speed; /* in a body's units */
	struct point (*course)(const struct fly_campaign *game, const struct fly_enemy *enemy);
	int first_volley, volley_steps; /* at what age it fires, and how often after that */
	struct volley volley;
};

struct fly_pickup {
	struct body body;
	enum fly_pickup_kind kind;
};

enum fly_formation { FORM_VEE, FORM_ECHELON, FORM_COLUMN, FORM_ABREAST };

struct fly_wave {
	int delay; /* in steps, after the wave before */
	enum fly_enemy_kind kind;
	int count;
	enum fly_formation formation;
	enum fly_pickup_kind cargo;
};

enum fly_attack_kind { ATTACK_VOLLEYS, ATTACK_ESCORTS, ATTACK_BEAMS };

/* A boss rests, and then strikes @repeats times, @gap steps apart. A beam burns for its gap. */
struct fly_attack {
	enum fly_attack_kind kind;
	int rest, repeats, gap;
	int gun_x; /* a pair of guns this far either side, or one in the middle */
	struct volley volley;
	int sweep; /* degrees from one volley to the next */
};

struct fly_boss_type {
	enum flyshoot_message name;
	int picture;
	struct point size;
	int health;
	int reach, period; /* of its swaying from side to side */
	enum fly_enemy_kind escort;
	const struct fly_attack *attacks; /* repeated, up to one with no repeats */
};

struct fly_stage {
	enum flyshoot_message name;
	enum scenery_id scenery;
	int shot_percent; /* of each volley's speed */
	const struct fly_wave *waves; /* up to one with no count */
	struct fly_boss_type boss;
};

struct fly_boss {
	struct body body;
	int health;
	int sway_steps;
	int attack, strikes; /* which attack, and how many of its repeats are done */
	int wait; /* steps to its next strike */
	int64_t struck_us;
};

enum fly_phase { PHASE_WAVES, PHASE_WARNING, PHASE_BOSS, PHASE_WRECK, PHASE_CLEAR };

struct fly_campaign {
	struct action_base base;
	struct rng rng;

	int stage; /* from 0 */
	enum fly_phase phase;
	int phase_steps;
	int wave, wave_steps; /* the next wave, and the time since the last */
	int wave_survivors[FLY_WAVES_MAX];

	int x, velocity;
	int repeat_steps[BUTTON_COUNT]; /* until a held button acts again */
	int reload_steps;
	bool trigger; /* pressed while reloading */
	int guns, bombs;
	bool shielded; /* against one hit */
	int safe_steps; /* after a hit */
	int blast_steps; /* left of a bomb's */
	int chain, chain_steps; /* kills in a row, and the time left for the next */

	struct bodies bullets, shots; /* the player's and the enemies' */
	struct fly_enemy enemies[FLY_ENEMIES_MAX];
	int enemy_count;
	struct fly_pickup pickups[FLY_PICKUPS_MAX];
	int pickup_count;
	struct fly_boss boss;

	/* Only for pictures and sounds. */
	int64_t now_us; /* of the last step or press */
	int64_t phase_us, killed_us, multiplied_us;
	int flown; /* in this stage */
	int blast_x;
	int bonus; /* for the last boss */
	bool has_fired;
	struct bursts bursts;
};

extern const struct fly_stage fly_stages[FLY_STAGES];
extern const struct fly_enemy_type fly_enemy_types[FLY_ENEMY_KINDS];

static inline struct point to_pixels(struct point fine)
{
	return (struct point){ fine.x / FINE, fine.y / FINE };
}

static inline struct point to_fine(int x, int y)
{
	return (struct point){ x * FINE, y * FINE };
}

static inline void body_move(struct body *body)
{
	body->at.x += body->velocity.x;
	body->at.y += body->velocity.y;
}

static inline const struct fly_boss_type *fly_boss_type(const struct fly_campaign *game)
{
	return &fly_stages[game->stage].boss;
}

static inline int fly_multiplier(const struct fly_campaign *game)
{
	return min(1 + game->chain / FLY_KILLS_PER_MULTIPLE, FLY_MULTIPLIER_MAX);
}

static inline void fly_burst(struct fly_campaign *game, struct point at, enum burst_style style,
			     enum burst_size size, uint32_t colour, int points)
{
	bursts_add(&game->bursts, (struct burst){ game->now_us, at, size, colour, points, style });
}

/* campaign.c */
void fly_enter_phase(struct fly_campaign *game, enum fly_phase phase);

/* waves.c: returns false once the stage has none left to send. */
bool fly_send_waves(struct fly_campaign *game);

/* enemies.c. Only an enemy that is in sight can be hit. */
struct fly_enemy *fly_add_enemy(struct fly_campaign *game, enum fly_enemy_kind kind,
				struct point at, int side);
void fly_move_enemies(struct fly_campaign *game);
bool fly_enemy_in_sight(const struct fly_enemy *enemy);
bool fly_has_targets(const struct fly_campaign *game);

/* weapons.c */
void fly_fire_guns(struct fly_campaign *game);
void fly_fire_volley(struct fly_campaign *game, struct point from, const struct volley *volley,
		     int degrees);
void fly_move_bodies(struct bodies *bodies);

/* boss.c */
void fly_boss_arrive(struct fly_campaign *game);
void fly_boss_step(struct fly_campaign *game);
void fly_boss_damage(struct fly_campaign *game, int damage);
void fly_boss_break_up(struct fly_campaign *game);
bool fly_boss_is_angry(const struct fly_campaign *game);
bool fly_boss_is_overdue(const struct fly_campaign *game);

enum fly_beam { BEAM_OFF, BEAM_WARNING, BEAM_BURNING };

/* Unless they are off, @x gets the places of the two beams, which may be the same. */
enum fly_beam fly_boss_beams(const struct fly_campaign *game, int x[2]);

/* combat.c */
void fly_collide(struct fly_campaign *game);
void fly_drop_bomb(struct fly_campaign *game);
void fly_clear_sky(struct fly_campaign *game, int damage);

/* pickups.c */
void fly_add_pickup(struct fly_campaign *game, enum fly_pickup_kind kind, struct point at);
void fly_move_pickups(struct fly_campaign *game);

void fly_draw(const void *state, int64_t now_us, struct scene *scene);
unsigned int fly_autoplay(const void *state, const struct bot *bot, int64_t now_us);

#endif
