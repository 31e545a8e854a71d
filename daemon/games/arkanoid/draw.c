// SPDX-License-Identifier: GPL-2.0-or-later
/* The screen of classic and arcade. */
#include <stdlib.h>

#include "games/arkanoid/parts.h"

#define TRAIL_LENGTH 4
#define ROW_DROP_US (350 * US_PER_MS)
#define ROW_DELAY_US (40 * US_PER_MS)
#define ROW_DROP_PIXELS 24

/* One run of the spectrum from top to bottom, begun somewhere else in each level. */
uint32_t arkanoid_row_colour(const struct arkanoid *game, int row)
{
	static const uint32_t spectrum[] = { COLOUR_VIOLET, COLOUR_RED,	  COLOUR_ORANGE,
					     COLOUR_YELLOW, COLOUR_GREEN, COLOUR_CYAN,
					     COLOUR_BLUE };
	int count = ARRAY_SIZE(spectrum);
	int rows_per_colour = game->wall.rows > count + 1 ? 2 : 1;

	return spectrum[(row / rows_per_colour + 6 + game->level) % count];
}

/* A block that takes more hits is steel, and shows their number. */
static void draw_block(struct box box, int hits, uint32_t role, int alpha, struct scene *scene)
{
	scene_sprite(scene, box, PICTURE_ARKANOID_BLOCK,
		     WITH_ALPHA(hits > 1 ? COLOUR_MIX(role, COLOUR_LIGHT, 60) : role, alpha));
	if (hits > 1)
		scene_textf(scene, box_at(box.x, box.y + 1, box.w, 14), ALIGN_CENTRE,
			    WITH_ALPHA(COLOUR_DARK, alpha), "%d", hits);
}

/* Each level after the first drops into place, from the top row down. */
static void draw_wall(const struct arkanoid *game, int64_t now_us, struct scene *scene)
{
	for (int row = 0; row < game->wall.rows; row++) {
		int64_t age_us = now_us - game->level_since_us - row * ROW_DELAY_US;
		int percent = game->level ? animate(scene, age_us, ROW_DROP_US) : 100;
		uint32_t colour = arkanoid_row_colour(game, row);

		for (int column = 0; column < LEVEL_COLUMNS; column++) {
			struct box box = block_box(column, row);

			box.y -= lerp(ROW_DROP_PIXELS, 0, ease_overshoot(percent));
			if (game->wall.hits[row][column])
				draw_block(box, game->wall.hits[row][column], colour,
					   percent * 0xff / 100, scene);
		}
	}
}

static void draw_paddle(const struct arkanoid *game, int x, int64_t now_us, struct scene *scene)
{
	int y = PADDLE_Y + arkanoid_recoil(game->returned_us, now_us, scene);

	arkanoid_draw_paddle(
		box_at(x - game->paddle_width / 2, y, game->paddle_width, PADDLE_HEIGHT),
		game->power_steps[POWER_WIDE] ? COLOUR_GREEN : arkanoid_game.colour, scene);
}

static void draw_ball(const struct arkanoid *game, struct point at, struct scene *scene)
{
	bool blazing = game->power_steps[POWER_BLAST];
	/* The trail reaches back no further than the last bounce. */
	int flown = game->launched ? abs(at.y - game->bounced.y) / abs(game->velocity.y) : 0;

	for (int i = min(TRAIL_LENGTH, flown * 2 / 3); i > 0; i--) {
		int size = BALL_SIZE - 2 * i;

		scene_round_rect(
			scene,
			box_around(at.x - game->velocity.x * i * 3 / 2,
				   at.y - game->velocity.y * i * 3 / 2, size, size),
			size / 2,
			WITH_ALPHA(blazing ? COLOUR_ORANGE : COLOUR_CYAN, 0x90 - 0x1c * i));
	}
	scene_sprite(scene, box_around(at.x, at.y, BALL_SIZE, BALL_SIZE), PICTURE_ARKANOID_BALL,
		     blazing ? COLOUR_YELLOW : COLOUR_TEXT);
}

/* Falling capsules, the name of the one just caught, and the time left of each power. */
static void draw_powers(const struct arkanoid *game, int64_t now_us, struct scene *scene)
{
	arkanoid_draw_capsules(&game->base, game->capsules, game->capsule_count, now_us, scene);
	if (game->power_steps[game->caught])
		arkanoid_draw_notice(game->caught, now_us - game->caught_us, scene);
	for (int power = 0; power < POWER_LIFE; power++)
		if (game->power_steps[power])
			arkanoid_draw_timer(power, 100 * game->power_steps[power] / POWER_STEPS,
					    scene);
}

void arkanoid_draw(const void *state, int64_t now_us, struct scene *scene)
{
	const struct arkanoid *game = state;
	const struct action_base *base = &game->base;
	struct arkanoid next = *game;
	struct point paddle;

	/* Step a copy of the game, and draw things between their present and next places. */
	if (base->stage == STAGE_OPEN)
		arkanoid_step(&next, now_us);
	if (next.launched != game->launched)
		next.ball = game->ball;
	paddle = action_interpolate(base, (struct point){ game->paddle, 0 },
				    (struct point){ next.paddle, 0 }, now_us);
	scene->moving |=
		base->stage == STAGE_OPEN && (game->launched || next.paddle != game->paddle);

	arkanoid_draw_sky(PICTURE_ARKANOID_PLANET, game->level, scene);
	draw_wall(game, now_us, scene);
	arkanoid_draw_bar(base, game->level, scene);
	if (!game->launched)
		hud_hint(scene, NOTICE_Y, BIT(BUTTON_UP),
			 arkanoid_text(scene, ARKANOID_MSG_PRESS_TO_LAUNCH));
	draw_powers(game, now_us, scene);
	draw_paddle(game, paddle.x, now_us, scene);
	if (base->stage == STAGE_OPEN)
		draw_ball(game, action_interpolate(base, game->ball, next.ball, now_us), scene);
	bursts_draw(&game->bursts, now_us, scene);
	action_draw_ending(base, now_us, scene);
}
