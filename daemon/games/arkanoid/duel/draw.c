// SPDX-License-Identifier: GPL-2.0-or-later
/* The duel's screen. */
#include <stdlib.h>

#include "core/area.h"
#include "games/arkanoid/duel/match.h"
#include "games/arkanoid/parts.h"

#define ROW_FADE_US (250 * US_PER_MS)
#define ROW_DELAY_US (40 * US_PER_MS)
#define GOAL_LINE_WIDTH 4
#define GUIDE_DISTANCE 34

/* Neither player's colour. */
uint32_t arkanoid_duel_block_colour(int column)
{
	static const uint32_t colours[] = { COLOUR_VIOLET, COLOUR_GREEN, COLOUR_ORANGE,
					    COLOUR_RED };

	return colours[abs(2 * column + 1 - DIVIDE_COLUMNS) / 2];
}

static void draw_divide(const struct match *game, int64_t now_us, struct scene *scene)
{
	for (int row = 0; row < DIVIDE_ROWS; row++) {
		int percent =
			animate(scene, now_us - game->round_us - row * ROW_DELAY_US, ROW_FADE_US);

		for (int column = 0; column < DIVIDE_COLUMNS; column++)
			if (game->blocks[row] & BIT(column))
				scene_turned_sprite(scene, divide_box(column, row),
						    PICTURE_ARKANOID_BLOCK,
						    WITH_ALPHA(arkanoid_duel_block_colour(column),
							       percent * 0xff / 100),
						    3);
	}
}

/* While the round counts down: which button moves this paddle which way. */
static void draw_guide(int player, struct point paddle, struct scene *scene)
{
	int x = paddle.x + (player ? -52 : 52);

	for (int down = 0; down <= 1; down++) {
		int button = 2 * player + down, sign = down ? 1 : -1;

		scene_sprite(scene, box_around(x, paddle.y + sign * GUIDE_DISTANCE / 2, 26, 26),
			     button_icon(button), button_colour(button));
		scene_turned_sprite(scene,
				    box_around(x, paddle.y + sign * (GUIDE_DISTANCE + 8), 22, 22),
				    PICTURE_ARROW, COLOUR_TEXT, down ? 1 : 3);
	}
}

static void draw_side(const struct match *game, const struct match *next, int player,
		      int64_t now_us, struct scene *scene)
{
	struct box box = side_box(game, player);
	struct point at = action_interpolate(&game->base, box_middle(box),
					     box_middle(side_box(next, player)), now_us);
	int recoil = arkanoid_recoil(game->sides[player].returned_us, now_us, scene);

	scene_rect(scene,
		   box_at(player ? FIELD_WIDTH - GOAL_LINE_WIDTH : 0, ROOF_Y, GOAL_LINE_WIDTH,
			  FIELD_HEIGHT - ROOF_Y),
		   duel_colour(player));
	arkanoid_draw_paddle(box_around(at.x + (player ? recoil : -recoil), at.y, box.w, box.h),
			     duel_colour(player), scene);
	if (game->duel.phase == DUEL_COUNTDOWN)
		draw_guide(player, at, scene);
}

void arkanoid_duel_draw(const void *state, int64_t now_us, struct scene *scene)
{
	const struct match *game = state;
	struct match next = *game;

	/* Step a copy of the game, and draw things between their present and next places. */
	if (game->base.stage == STAGE_OPEN)
		arkanoid_duel_step(&next, now_us);
	if (next.duel.round != game->duel.round)
		next = *game;

	arkanoid_draw_sky(PICTURE_ARKANOID_PLANET + (game->duel.round - 1) % SECTOR_COUNT,
			  game->duel.round, scene);
	scene_rect(scene, box_at(0, FIELD_HEIGHT - 2, FIELD_WIDTH, 2), COLOUR_LINE);
	draw_divide(game, now_us, scene);
	bursts_draw(&game->bursts, now_us, scene);
	for (int i = 0; i < DUEL_PLAYERS; i++)
		draw_side(game, &next, i, now_us, scene);
	for (int i = 0; i < DUEL_PLAYERS; i++)
		if (game->balls[i].live)
			arkanoid_draw_ball(&game->base, &game->balls[i], &next.balls[i],
					   duel_colour(game->owners[i]), now_us, scene);
	duel_draw_bar(&game->duel, scene);
	duel_draw_banners(&game->duel, &game->base, now_us, scene);
}
