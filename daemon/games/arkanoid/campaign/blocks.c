// SPDX-License-Identifier: GPL-2.0-or-later
/* The campaign's blocks: building a wall, sliding its rows, and what a hit does to each kind. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/area.h"
#include "games/arkanoid/campaign/campaign.h"

/* Slow enough that the gaps between blocks pass a pixel less than three times a second. */
#define SLIDE_STEPS_PER_PIXEL 6
#define FUSE_STEPS 6
#define BLAST_PAUSE_STEPS 3

/* The countdown begins with this many blocks left, and one more for each second past par. */
#define LAST_BLOCKS 4
#define LAST_BLOCKS_PAR_S 30

static const struct note steel_tune[] = { { 1760, 30 }, { 0 } };
static const struct note blast_tune[] = { { 110, 60 }, { 73, 140 }, { 0 } };
static const struct note tick_tune[] = { { 880, 50 }, { 0 } };

/* levels.c has the legend. */
static struct block block_from(char letter)
{
	static const char plain[] = "roygcbv", armoured[] = "ROYGCBV", gifts[] = "WHFLMS+";
	static const uint8_t colours[] = { COLOUR_RED,	COLOUR_ORANGE, COLOUR_YELLOW, COLOUR_GREEN,
					   COLOUR_CYAN, COLOUR_BLUE,   COLOUR_VIOLET };
	const char *found;

	if ((found = strchr(plain, letter)))
		return (struct block){ BLOCK_PLAIN, colours[found - plain] };
	if ((found = strchr(armoured, letter)))
		return (struct block){ BLOCK_ARMOURED, colours[found - armoured] };
	if ((found = strchr(gifts, letter)))
		return (struct block){ BLOCK_GIFT, arkanoid_power_colours[found - gifts],
				       found - gifts };
	if (letter == '#')
		return (struct block){ BLOCK_STEEL, COLOUR_MUTED };
	if (letter == '*')
		return (struct block){ BLOCK_BOMB, COLOUR_ORANGE };
	return (struct block){ BLOCK_NONE };
}

/* Rows that slide the same way stay together, so the widest of them says how far. */
static int free_columns(const char *const *rows, char arrow)
{
	int free = GRID_COLUMNS / 2;

	for (; *rows; rows++)
		for (int column = 0; column < GRID_COLUMNS; column++)
			if ((*rows)[GRID_COLUMNS] == arrow && (*rows)[column] != '.')
				free = min(free, min(column, GRID_COLUMNS - 1 - column));
	return free;
}

void blocks_build(struct campaign *game)
{
	const char *const *rows = level_of(game)->rows;

	memset(game->rows, 0, sizeof(game->rows));
	game->blocks = 0;
	game->built_us = game->now_us;
	for (int row = 0; rows[row]; row++) {
		char arrow = rows[row][GRID_COLUMNS];

		if (arrow)
			game->rows[row].reach = (arrow == '>' ? CELL_WIDTH : -CELL_WIDTH) *
						free_columns(rows, arrow);
		for (int column = 0; column < GRID_COLUMNS; column++) {
			game->rows[row].blocks[column] = block_from(rows[row][column]);
			game->blocks += is_breakable(&game->rows[row].blocks[column]);
		}
	}
}

/* A blast takes every neighbour, steel too. */
static void detonate(struct campaign *game, struct point at)
{
	for (int row = 0; row < GRID_ROWS; row++) {
		for (int column = 0; column < GRID_COLUMNS; column++) {
			struct block *block = &game->rows[row].blocks[column];
			struct point middle = box_middle(cell_box(game, column, row));
			bool near = abs(middle.x - at.x) < CELL_WIDTH * 3 / 2 &&
				    abs(middle.y - at.y) < CELL_HEIGHT * 3 / 2;

			if (block->kind && near && !block->fuse)
				block->fuse = FUSE_STEPS;
		}
	}
	feedback_burst(game, at, BURST_SPARKS, BURST_LARGE, COLOUR_YELLOW);
	feedback_sound(game, blast_tune, SOUND_EXPLOSION);
}

static void destroy(struct campaign *game, int column, int row)
{
	struct block block = game->rows[row].blocks[column];
	struct point at = box_middle(cell_box(game, column, row));

	game->rows[row].blocks[column] = (struct block){ BLOCK_NONE };
	game->blocks -= is_breakable(&block);
	if (game->phase == PHASE_CLEARED) {
		feedback_burst(game, at, BURST_SHARDS, BURST_MEDIUM, block.colour);
		return;
	}
	feedback_score(game, at, block.colour);
	if (block.kind == BLOCK_BOMB)
		detonate(game, at);
	else if (block.kind == BLOCK_GIFT)
		capsules_drop(game, at, block.gift);
	else
		capsules_maybe_drop(game, at);
}

static void hit(struct campaign *game, int column, int row, struct point at, bool blazing)
{
	struct block *block = &game->rows[row].blocks[column];

	if (!blazing && (block->kind == BLOCK_STEEL || block->kind == BLOCK_ARMOURED)) {
		feedback_sound(game, block->kind == BLOCK_STEEL ? steel_tune : arkanoid_dent_tune,
			       SOUND_DENT);
		feedback_burst(game, at, BURST_SPARKS, BURST_SMALL, block->colour);
		block->jolt = JOLT_STEPS;
		if (block->kind == BLOCK_ARMOURED) {
			block->kind = BLOCK_CRACKED;
			game->steps_since_hit = 0;
			game->combo_steps = COMBO_STEPS;
		}
		return;
	}
	if (block->kind == BLOCK_BOMB)
		action_pause(&game->base, BLAST_PAUSE_STEPS);
	destroy(game, column, row);
}

/* The column of @row at @x, or the nearest one. */
static int column_at(const struct campaign *game, int row, int x)
{
	return clamp((x - game->rows[row].shift) / CELL_WIDTH, 0, GRID_COLUMNS - 1);
}

bool blocks_meet_ball(struct campaign *game, const struct ball *ball, struct point next)
{
	int top = max((next.y - BALL_RADIUS - WALL_Y) / CELL_HEIGHT, 0);
	int bottom = min((next.y + BALL_RADIUS - WALL_Y) / CELL_HEIGHT, GRID_ROWS - 1);
	bool blazing = balls_are_blazing(game), bounces = false;

	for (int row = top; row <= bottom; row++) {
		for (int column = column_at(game, row, next.x - BALL_RADIUS);
		     column <= column_at(game, row, next.x + BALL_RADIUS); column++) {
			const struct block *block = &game->rows[row].blocks[column];
			struct box box = cell_box(game, column, row);

			if (!block->kind || !ball_touches(next, box))
				continue;
			/* A block that has slid onto the ball is hit, but never holds it. */
			if (!ball_touches(ball->at, box))
				bounces = !blazing;
			else if (block->jolt)
				continue;
			hit(game, column, row, next, blazing);
		}
	}
	return bounces;
}

bool blocks_meet_beam(struct campaign *game, struct point at)
{
	int row = (at.y - WALL_Y) / CELL_HEIGHT;
	int column;

	if (at.y < WALL_Y || row >= GRID_ROWS)
		return false;
	column = column_at(game, row, at.x);
	if (!game->rows[row].blocks[column].kind || !ball_touches(at, cell_box(game, column, row)))
		return false;
	hit(game, column, row, at, false);
	return true;
}

struct point blocks_nearest(const struct campaign *game, struct point from)
{
	struct point nearest = from;
	int least = INT_MAX;

	for (int column = 0; column < GRID_COLUMNS; column++) {
		int detour = 0;

		for (int row = GRID_ROWS - 1; row >= 0; row--) {
			const struct block *block = &game->rows[row].blocks[column];
			struct point at;
			int distance;

			if (block->kind == BLOCK_STEEL)
				detour = FIELD_WIDTH;
			if (!is_breakable(block))
				continue;
			at = box_middle(cell_box(game, column, row));
			distance = abs(at.x - from.x) + abs(at.y - from.y) + detour;
			if (distance < least) {
				least = distance;
				nearest = at;
			}
		}
	}
	return nearest;
}

static void light_fuses(struct campaign *game, bool steel_too)
{
	int lit = 0;

	for (int row = GRID_ROWS - 1; row >= 0; row--) {
		for (int column = 0; column < GRID_COLUMNS; column++) {
			struct block *block = &game->rows[row].blocks[column];

			if (steel_too ? block->kind : is_breakable(block))
				block->fuse = ++lit * 2;
		}
	}
}

void blocks_demolish(struct campaign *game)
{
	light_fuses(game, true);
}

/* Nobody has to hunt for the last blocks: after a countdown they go by themselves. */
static void count_down(struct campaign *game)
{
	int late_s = max(game->rally_steps / STEPS_PER_S - LAST_BLOCKS_PAR_S, 0);

	if (game->phase != PHASE_RALLY || game->warden.health || game->countdown == 1)
		return;
	if (game->countdown)
		game->countdown--;
	else if (game->blocks <= LAST_BLOCKS + late_s)
		game->countdown = COUNTDOWN_STEPS;
	if (game->countdown == 1)
		light_fuses(game, false);
	else if (game->countdown && game->countdown % STEPS_PER_S == 0)
		feedback_sound(game, tick_tune, SOUND_COUNTDOWN);
}

static void slide(struct block_row *row)
{
	row->shift = swing(++row->steps, abs(row->reach) * SLIDE_STEPS_PER_PIXEL, row->reach);
}

void blocks_step(struct campaign *game)
{
	count_down(game);
	for (int row = 0; row < GRID_ROWS; row++) {
		if (game->rows[row].reach)
			slide(&game->rows[row]);
		for (int column = 0; column < GRID_COLUMNS; column++) {
			struct block *block = &game->rows[row].blocks[column];

			if (block->jolt)
				block->jolt--;
			if (block->fuse && !--block->fuse)
				destroy(game, column, row);
		}
	}
}
