/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What Arkanoid's files share. Places are in pixels, and speeds in pixels a step. */
#ifndef GAMEBOARD_GAMES_ARKANOID_ARKANOID_H
#define GAMEBOARD_GAMES_ARKANOID_ARKANOID_H

#include "core/level.h"
#include "core/random.h"
#include "games/common/action.h"
#include "games/common/effects.h"
#include "games/common/hud.h"

#define ROOF_Y HUD_HEIGHT
#define WALL_Y 64
#define BLOCK_WIDTH 32
#define BLOCK_HEIGHT 16
#define BALL_RADIUS 6

#define PADDLE_Y 444
#define PADDLE_HEIGHT 14
#define PADDLE_WIDTH 98
#define PADDLE_WIDE_WIDTH 140
#define PADDLE_SPEED 8
#define PADDLE_ZONES 7

#define LAUNCH_BUTTON BUTTON_UP
#define BOTH_WAYS (BIT(BUTTON_LEFT) | BIT(BUTTON_RIGHT))

#define ARKANOID_LIVES 3
#define LIVES_MAX 5
#define SECTOR_COUNT 4 /* of the campaign; each has its own scenery */
#define CAPSULES_MAX 3
#define CAPSULE_WIDTH 36
#define CAPSULE_HEIGHT 20
#define CAPSULE_SPEED 2
#define POWER_STEPS (12 * STEPS_PER_S)

enum arkanoid_message {
#define MESSAGE(name, key, english) ARKANOID_MSG_##name,
#include "games/arkanoid/messages.def"
#undef MESSAGE
	ARKANOID_MESSAGE_COUNT,
};

enum arkanoid_mode { ARKANOID_CLASSIC, ARKANOID_ARCADE, ARKANOID_CAMPAIGN, ARKANOID_DUEL };

/* In the order of their pictures and messages. Arcade has the first three and the last. */
enum power {
	POWER_WIDE,
	POWER_SLOW,
	POWER_BLAST,
	POWER_LASER,
	POWER_MULTI,
	POWER_SHIELD,
	POWER_LIFE,
	POWER_COUNT
};

struct capsule {
	struct point at;
	enum power power;
};

struct arkanoid {
	struct action_base base;
	struct rng rng;

	int level; /* from 0 */
	int64_t level_since_us;
	struct level wall; /* the hits that each block still takes */
	int blocks;

	int paddle, paddle_width;
	unsigned int steered; /* held at any moment since the last step */

	bool launched;
	struct point ball, velocity; /* the ball is a square around this point */
	int fruitless_returns; /* from the paddle, since a block was last hit */

	struct capsule capsules[CAPSULES_MAX];
	int capsule_count;
	int power_steps[POWER_COUNT]; /* left of each */

	/* Only for drawing. */
	struct bursts bursts;
	struct point bounced; /* where the ball last changed its course */
	int64_t returned_us; /* when the paddle last hit it */
	enum power caught; /* the latest capsule */
	int64_t caught_us;
};

extern const struct message arkanoid_messages[ARKANOID_MESSAGE_COUNT];
extern const uint32_t arkanoid_power_colours[POWER_COUNT];
extern const struct game arkanoid_game;
extern const struct game_ops arkanoid_ops, arkanoid_campaign_ops, arkanoid_duel_ops;

/* Whether the press of @button launches a ball. Left and right together do too. */
static inline bool arkanoid_launches(const struct action_base *base, int button)
{
	return button == LAUNCH_BUTTON ||
	       (BIT(button) & BOTH_WAYS && (base->held & BOTH_WAYS) == BOTH_WAYS);
}

/* Which way @buttons move the paddle: -1, 0 or 1. */
static inline int arkanoid_steering(unsigned int buttons)
{
	return !!(buttons & BIT(BUTTON_RIGHT)) - !!(buttons & BIT(BUTTON_LEFT));
}

static inline bool is_arcade(const struct arkanoid *game)
{
	return game->base.setup.mode == ARKANOID_ARCADE;
}

static inline struct box block_box(int column, int row)
{
	return box_at(column * BLOCK_WIDTH, WALL_Y + row * BLOCK_HEIGHT, BLOCK_WIDTH, BLOCK_HEIGHT);
}

/* arkanoid.c */
void arkanoid_step(struct arkanoid *game, int64_t now_us);

/* A collision. In classic the board's speaker plays the same thud for all. */
void arkanoid_sound(struct arkanoid *game, const struct note *tune, enum sound sound);

/* ball.c */
void arkanoid_move_paddle(struct arkanoid *game, int distance, int64_t now_us);

/* Returns false once the ball has reached the bottom edge. */
bool arkanoid_move_ball(struct arkanoid *game, int64_t now_us);

/* How the ball leaves a zone of the paddle, counted from the middle one, which is 0. */
struct point arkanoid_rebound(const struct arkanoid *game, int zone);

/* wall.c */
void arkanoid_build_wall(struct arkanoid *game);
bool arkanoid_touches_block(const struct arkanoid *game, struct point ball);
void arkanoid_hit_blocks(struct arkanoid *game, struct point ball, int64_t now_us);

/* levels.c: an operator's own levels come first. */
int arkanoid_level_count(const struct level_set *own);
void arkanoid_get_level(const struct level_set *own, int index, struct level *level);

/* powers.c */
void arkanoid_maybe_drop_capsule(struct arkanoid *game, struct point at);
void arkanoid_step_powers(struct arkanoid *game, int64_t now_us);
void arkanoid_end_powers(struct arkanoid *game);

/* tunes.c */
extern const struct note arkanoid_launch_tune[], arkanoid_miss_tune[], arkanoid_side_tune[];
extern const struct note arkanoid_paddle_tune[], arkanoid_catch_tune[], arkanoid_dent_tune[];

/* draw.c and autoplay.c */
uint32_t arkanoid_row_colour(const struct arkanoid *game, int row);
void arkanoid_draw(const void *state, int64_t now_us, struct scene *scene);
unsigned int arkanoid_autoplay(const void *state, const struct bot *bot, int64_t now_us);

#endif
