// SPDX-License-Identifier: GPL-2.0-or-later
/* The blocks: which of them the ball touches, and what a hit does. */
#include "core/area.h"
#include "games/arkanoid/arkanoid.h"

/* A pentatonic scale, so that any run of hits makes a melody. Higher rows sound higher. */
static const struct note break_tunes[][2] = {
	{ { 1047, 50 } }, { { 880, 50 } }, { { 784, 50 } }, { { 659, 50 } },
	{ { 587, 50 } },  { { 523, 50 } }, { { 440, 50 } },
};

/* Columns and rows, both ends included. */
struct span {
	int left, top, right, bottom;
};

/* The cells within @reach of @ball. Above the wall, that is none. */
static struct span cells_near(const struct arkanoid *game, struct point ball, int reach)
{
	int lowest = ball.y + reach - 1 - WALL_Y;

	return (struct span){
		.left = max(ball.x - reach, 0) / BLOCK_WIDTH,
		.top = max(ball.y - reach - WALL_Y, 0) / BLOCK_HEIGHT,
		.right = min((ball.x + reach - 1) / BLOCK_WIDTH, LEVEL_COLUMNS - 1),
		.bottom = lowest < 0 ? -1 : min(lowest / BLOCK_HEIGHT, game->wall.rows - 1),
	};
}

void arkanoid_build_wall(struct arkanoid *game)
{
	arkanoid_get_level(game->base.setup.levels, game->level, &game->wall);
	game->blocks = 0;
	for (int row = 0; row < game->wall.rows; row++) {
		for (int column = 0; column < LEVEL_COLUMNS; column++) {
			uint8_t *hits = &game->wall.hits[row][column];

			if (!is_arcade(game))
				*hits = min(*hits, 1);
			game->blocks += *hits > 0;
		}
	}
}

bool arkanoid_touches_block(const struct arkanoid *game, struct point ball)
{
	struct span span = cells_near(game, ball, BALL_RADIUS);

	for (int row = span.top; row <= span.bottom; row++)
		for (int column = span.left; column <= span.right; column++)
			if (game->wall.hits[row][column])
				return true;
	return false;
}

static void hit_block(struct arkanoid *game, int column, int row, int64_t now_us)
{
	struct point middle = box_middle(block_box(column, row));
	struct burst burst = { now_us, middle, BURST_SMALL, COLOUR_TEXT, 0 };

	if (--game->wall.hits[row][column]) {
		arkanoid_sound(game, arkanoid_dent_tune, SOUND_DENT);
	} else {
		game->blocks--;
		game->base.score++;
		burst.size = BURST_MEDIUM;
		burst.style = BURST_SHARDS;
		burst.colour = arkanoid_row_colour(game, row);
		arkanoid_sound(game, break_tunes[row / 2 % ARRAY_SIZE(break_tunes)], SOUND_BRICK);
		arkanoid_maybe_drop_capsule(game, middle);
	}
	bursts_add(&game->bursts, burst);
}

void arkanoid_hit_blocks(struct arkanoid *game, struct point ball, int64_t now_us)
{
	int reach = BALL_RADIUS + (game->power_steps[POWER_BLAST] ? BLOCK_HEIGHT : 0);
	struct span span = cells_near(game, ball, reach);

	for (int row = span.top; row <= span.bottom; row++)
		for (int column = span.left; column <= span.right; column++)
			if (game->wall.hits[row][column])
				hit_block(game, column, row, now_us);
}
