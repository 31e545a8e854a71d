/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the files of Arkanoid's campaign share. Places are in pixels, and times in steps. */
#ifndef GAMEBOARD_GAMES_ARKANOID_CAMPAIGN_CAMPAIGN_H
#define GAMEBOARD_GAMES_ARKANOID_CAMPAIGN_CAMPAIGN_H

#include <stdlib.h>

#include "games/arkanoid/arkanoid.h"
#include "games/arkanoid/flight.h"

#define CAMPAIGN_LEVELS 24

#define GRID_COLUMNS 16
#define GRID_ROWS 11
#define CELL_WIDTH 40
#define CELL_HEIGHT 20
#define JOLT_STEPS 8

#define BALLS_MAX 6
#define FALLING_MAX 4
#define BEAMS_MAX 8
#define BEAM_SPEED 12
#define BEAM_LENGTH 18
#define CANNON_INSET 10 /* from each end of the paddle */
#define RELOAD_STEPS 30
#define SHIELD_Y 476

#define COMBO_STEPS 100 /* a combo ends after this long without a hit */
#define COMBO_PER_MULTIPLIER 5
#define MULTIPLIER_MAX 5

#define SERVE_STEPS (5 * STEPS_PER_S) /* then the ball launches itself */
#define COUNTDOWN_STEPS (5 * STEPS_PER_S)

#define WARDEN_WIDTH 150
#define WARDEN_HEIGHT 80
#define WARDEN_CHARGE_STEPS 45
#define WARDEN_DYING_STEPS 90
#define BOLTS_MAX 6
#define BOLT_SIZE 22

/* In the order of their pictures. */
enum block_kind {
	BLOCK_NONE,
	BLOCK_PLAIN,
	BLOCK_ARMOURED,
	BLOCK_CRACKED,
	BLOCK_STEEL,
	BLOCK_BOMB,
	BLOCK_GIFT
};

struct block {
	uint8_t kind;
	uint8_t colour; /* a role */
	uint8_t gift; /* a power */
	uint8_t fuse; /* steps until it is destroyed, or 0 */
	uint8_t jolt; /* steps for which it still shakes */
};

struct block_row {
	struct block blocks[GRID_COLUMNS];
	int reach; /* how far it slides, to the right first if positive */
	int shift; /* how far it has */
	int steps; /* for which it has been sliding */
};

struct campaign_level {
	int sector;
	int warden_health; /* 0 if the level is only a wall */
	const char *rows[GRID_ROWS + 1];
};

struct bolt {
	struct point at; /* in subpixels */
	struct point velocity; /* zero if the slot is free */
};

/* The boss. */
struct warden {
	int health;
	struct point at;
	int patrolled; /* its place in the walk to and fro */
	int reload_steps;
	int guard_steps; /* for which a ball cannot hurt it again */
	bool enraged;
	struct bolt bolts[BOLTS_MAX];
	int64_t hurt_us;
	int64_t struck_us; /* by a ball; shaking at every beam too would flash */
};

enum campaign_phase { PHASE_SERVE, PHASE_RALLY, PHASE_MISSED, PHASE_CLEARED };

struct campaign {
	struct action_base base;
	struct rng rng;
	int64_t now_us; /* of the current step or input */
	uint64_t sounded; /* a bit for each sound that has begun in this step */

	int level; /* from 0 */
	enum campaign_phase phase;
	int phase_steps;
	int rally_steps; /* in this level */

	struct block_row rows[GRID_ROWS];
	int blocks; /* that must still be broken */
	int countdown; /* steps until the last blocks go by themselves, or 0 */
	int steps_since_hit; /* on a block or the Warden */
	int combo, combo_steps;
	struct warden warden;

	int paddle, paddle_width;
	int shrunk_steps;
	unsigned int steered; /* held at any moment since the last step */
	struct ball balls[BALLS_MAX];

	struct capsule capsules[FALLING_MAX];
	int capsule_count;
	int steps_since_capsule;
	int power_steps[POWER_COUNT]; /* left of each */
	struct point beams[BEAMS_MAX]; /* their tips */
	int beam_count;
	int reload_steps;

	/* Only for drawing. */
	struct bursts bursts;
	int64_t large_burst_due_us;
	int64_t level_us, built_us, phase_us, returned_us, multiplied_us, caught_us;
	enum power caught;
	bool has_fired; /* and so needs no hint about the laser */
	int bonus; /* for the level just cleared */
};

extern const struct campaign_level campaign_levels[CAMPAIGN_LEVELS];

static inline const struct campaign_level *level_of(const struct campaign *game)
{
	return &campaign_levels[game->level];
}

static inline int multiplier_of(const struct campaign *game)
{
	return min(1 + game->combo / COMBO_PER_MULTIPLIER, MULTIPLIER_MAX);
}

static inline struct box cell_box(const struct campaign *game, int column, int row)
{
	return box_at(column * CELL_WIDTH + game->rows[row].shift, WALL_Y + row * CELL_HEIGHT,
		      CELL_WIDTH, CELL_HEIGHT);
}

static inline bool is_breakable(const struct block *block)
{
	return block->kind != BLOCK_NONE && block->kind != BLOCK_STEEL;
}

static inline struct box paddle_box(const struct campaign *game)
{
	return box_at(game->paddle - game->paddle_width / 2, PADDLE_Y, game->paddle_width,
		      PADDLE_HEIGHT);
}

static inline struct box warden_box(const struct warden *warden)
{
	return box_around(warden->at.x, warden->at.y, WARDEN_WIDTH, WARDEN_HEIGHT);
}

/* From 0 to @reach, to -@reach and back in each @period. Unlike sway(), it is good to a pixel. */
static inline int swing(int time, int period, int reach)
{
	int64_t phase = period - time % period * 2;
	int64_t rest = period - llabs(phase);

	return (int)(4 * phase * rest * reach / period / period);
}

/* campaign.c */
void arkanoid_campaign_begin_level(struct campaign *game, int level);
void arkanoid_campaign_step(struct campaign *game, int64_t now_us);

/* feedback.c */
void feedback_sound(struct campaign *game, const struct note *tune, enum sound sound);
void feedback_burst(struct campaign *game, struct point at, enum burst_style style,
		    enum burst_size size, uint32_t colour);

/* Score a hit at @at, and lengthen the combo. */
void feedback_score(struct campaign *game, struct point at, uint32_t colour);

/* balls.c */
int balls_speed(const struct campaign *game);
int balls_count(const struct campaign *game);
bool balls_are_blazing(const struct campaign *game);
void balls_split(struct campaign *game);
void balls_step(struct campaign *game);

/* blocks.c */
void blocks_build(struct campaign *game);
void blocks_step(struct campaign *game);

/* Hit what @ball would newly touch at @next. Returns whether it bounces. */
bool blocks_meet_ball(struct campaign *game, const struct ball *ball, struct point next);

/* Hit the block at @at, if there is one. */
bool blocks_meet_beam(struct campaign *game, struct point at);

/* The middle of the nearest breakable block, if possible one not above steel; or else @from. */
struct point blocks_nearest(const struct campaign *game, struct point from);

/* Light a fuse in every block that is left, so that they go one after another. */
void blocks_demolish(struct campaign *game);

/* capsules.c */
void capsules_drop(struct campaign *game, struct point at, enum power power);
void capsules_maybe_drop(struct campaign *game, struct point at);
void capsules_step(struct campaign *game);

/* How many steps a power lasts. */
int capsules_lifetime(enum power power);

/* laser.c */
void laser_step(struct campaign *game, bool firing);

/* warden.c */
void warden_arrive(struct campaign *game);
void warden_step(struct campaign *game);
void warden_meet_ball(struct campaign *game, struct ball *ball);
bool warden_meet_beam(struct campaign *game, struct point at);

/* One step of the defeated Warden's explosion. */
void warden_explode(struct campaign *game);

/* draw.c, draw_warden.c and autoplay.c */
void arkanoid_campaign_draw(const void *state, int64_t now_us, struct scene *scene);
void warden_draw(const struct campaign *game, const struct campaign *next, int64_t now_us,
		 struct scene *scene);
unsigned int arkanoid_campaign_autoplay(const void *state, const struct bot *bot, int64_t now_us);

#endif
