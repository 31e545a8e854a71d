/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Fly and Shoot's classic and arcade. Places are in pixels, and speeds in pixels a step. */
#ifndef GAMEBOARD_GAMES_FLYSHOOT_FLYSHOOT_H
#define GAMEBOARD_GAMES_FLYSHOOT_FLYSHOOT_H

#include "games/common/effects.h"
#include "games/flyshoot/aircraft.h"
#include "games/flyshoot/messages.h"

#define VELOCITY_MAX 8
#define CRUISING_SPEED 1
#define SPEED_MAX 7
#define BULLET_SPEED 10

/* Two things collide when they are nearer than this on both axes. */
#define CRASH_DISTANCE 26
#define HIT_DISTANCE 20

#define ENEMIES_MAX 40
#define BULLETS_MAX 64
#define ARCADE_LIVES 3

enum flyshoot_mode { FLYSHOOT_CLASSIC, FLYSHOOT_ARCADE, FLYSHOOT_CAMPAIGN };
enum enemy_kind { ENEMY_CRUISER, ENEMY_HUNTER, ENEMY_WINGMAN, ENEMY_KIND_COUNT };

struct enemy {
	struct point at;
	struct point moved; /* in the last step */
	enum enemy_kind kind;
	int agility; /* how fast it may steer at the player */
};

struct flyshoot {
	struct action_base base;
	uint16_t lfsr;

	int x, velocity;
	int speed, steps_to_slow;
	int shield_steps; /* after a lost life */
	int held_steps[BUTTON_COUNT];

	struct point bullets[BULLETS_MAX];
	int bullet_count;

	struct enemy enemies[ENEMIES_MAX];
	int enemy_count;
	int distance_to_enemy; /* the next one */

	/* Only for drawing. */
	struct bursts bursts;
	int64_t flown;
};

extern const struct game flyshoot_game;
extern const struct game_ops flyshoot_campaign_ops;

/* How fast the world comes towards the player. */
static inline int flyshoot_approach(const struct flyshoot *game)
{
	return 1 + game->speed;
}

/* enemies.c */
void flyshoot_move_enemies(struct flyshoot *game);
void flyshoot_send_enemies(struct flyshoot *game);

/* How @enemy would move in a step taken now. */
struct point flyshoot_enemy_course(const struct flyshoot *game, const struct enemy *enemy);

/* collisions.c: after everything has moved, the player by @player_moved. */
void flyshoot_collide(struct flyshoot *game, int player_moved, int64_t now_us);

void flyshoot_draw(const void *state, int64_t now_us, struct scene *scene);
unsigned int flyshoot_autoplay(const void *state, const struct bot *bot, int64_t now_us);

#endif
