// SPDX-License-Identifier: GPL-2.0-or-later
/* Arkanoid's screen. */
#include <stdlib.h>

#include "games/arkanoid/arkanoid.h"

#define BALL_SIZE (2 * BALL_RADIUS + 2)
#define CAP_WIDTH 20
#define TRAIL_LENGTH 4
#define ROW_FADE_US (200 * US_PER_MS)
#define ROW_DELAY_US (40 * US_PER_MS)
#define RECOIL_US (160 * US_PER_MS)
#define NOTICE_Y 408
#define NOTICE_STEPS 90

const uint32_t arkanoid_power_colours[POWER_COUNT] = {
	[POWER_WIDE] = COLOUR_GREEN,
	[POWER_SLOW] = COLOUR_CYAN,
	[POWER_BLAST] = COLOUR_ORANGE,
	[POWER_LIFE] = COLOUR_VIOLET,
};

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

static const char *message(const struct scene *scene, enum arkanoid_message id)
{
	return scene_translate(scene, &arkanoid_messages[id]);
}

/* The planet and the moon change sides with each level. */
static void draw_sky(const struct arkanoid *game, struct scene *scene)
{
	int shift = game->level % 2 ? -170 : 170;

	scene->walled = true;
	starfield_draw(scene);
	scene_sprite(scene, box_around(FIELD_WIDTH / 2 + shift, 310, 200, 120),
		     PICTURE_ARKANOID_PLANET, COLOUR_TEXT);
	scene_sprite(scene, box_around(FIELD_WIDTH / 2 - shift, 260, 36, 36), PICTURE_ARKANOID_MOON,
		     COLOUR_TEXT);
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

/* Each level after the first fades in from the top. */
static void draw_wall(const struct arkanoid *game, int64_t now_us, struct scene *scene)
{
	for (int row = 0; row < game->wall.rows; row++) {
		int64_t age_us = now_us - game->level_since_us - row * ROW_DELAY_US;
		int percent = game->level ? animate(scene, age_us, ROW_FADE_US) : 100;
		uint32_t colour = arkanoid_row_colour(game, row);

		for (int column = 0; column < LEVEL_COLUMNS; column++)
			if (game->wall.hits[row][column])
				draw_block(block_box(column, row), game->wall.hits[row][column],
					   colour, percent * 0xff / 100, scene);
	}
}

static void draw_paddle(const struct arkanoid *game, int x, int64_t now_us, struct scene *scene)
{
	int recoil =
		game->returned_us ? 100 - animate(scene, now_us - game->returned_us, RECOIL_US) : 0;
	int y = PADDLE_Y + recoil / 25;
	struct box body = box_at(x - game->paddle_width / 2 + CAP_WIDTH, y,
				 game->paddle_width - 2 * CAP_WIDTH, PADDLE_HEIGHT);
	uint32_t colour = game->power_steps[POWER_WIDE] ? COLOUR_GREEN : arkanoid_game.colour;

	scene_rect(scene, body, COLOUR_MUTED);
	scene_rect(scene, box_at(body.x, y, body.w, PADDLE_HEIGHT - 5), COLOUR_TEXT);
	scene_sprite(scene, box_at(body.x - CAP_WIDTH, y - 1, CAP_WIDTH, PADDLE_HEIGHT + 2),
		     PICTURE_ARKANOID_PADDLE_CAP, colour);
	scene_turned_sprite(scene, box_at(body.x + body.w, y - 1, CAP_WIDTH, PADDLE_HEIGHT + 2),
			    PICTURE_ARKANOID_PADDLE_CAP, colour, 2);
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

static void draw_capsule(enum power power, struct point at, struct scene *scene)
{
	scene_sprite(scene, box_around(at.x, at.y, CAPSULE_WIDTH, CAPSULE_HEIGHT),
		     PICTURE_ARKANOID_WIDE + power, arkanoid_power_colours[power]);
}

/* Falling capsules, the name of the one just caught, and the time left of each power. */
static void draw_powers(const struct arkanoid *game, int64_t now_us, struct scene *scene)
{
	for (int i = 0; i < game->capsule_count; i++) {
		struct point at = game->capsules[i].at;

		draw_capsule(game->capsules[i].power,
			     action_interpolate(&game->base, at,
						(struct point){ at.x, at.y + CAPSULE_SPEED },
						now_us),
			     scene);
	}
	if (game->power_steps[game->caught] > POWER_STEPS - NOTICE_STEPS)
		scene_text(scene, box_around(FIELD_WIDTH / 2, NOTICE_Y, 300, 24), ALIGN_CENTRE,
			   arkanoid_power_colours[game->caught],
			   message(scene, ARKANOID_MSG_WIDE + game->caught));

	for (int power = 0, x = 120; power < POWER_LIFE; power++, x += 160) {
		if (!game->power_steps[power])
			continue;
		draw_capsule(power, (struct point){ x, FIELD_HEIGHT - CAPSULE_HEIGHT / 2 }, scene);
		scene_round_rect(scene,
				 box_at(x + 24, FIELD_HEIGHT - 12,
					4 + 80 * game->power_steps[power] / POWER_STEPS, 4),
				 2, arkanoid_power_colours[power]);
	}
}

static void draw_bar(const struct arkanoid *game, struct scene *scene)
{
	hud_bar(scene, arkanoid_game.colour, message(scene, ARKANOID_MSG_TITLE),
		message(scene, ARKANOID_MSG_SCORE), game->base.score);
	hud_lives(scene, 200, PICTURE_ARKANOID_BALL, COLOUR_TEXT, game->base.lives, ARKANOID_LIVES);
	hud_figure(scene, 420, message(scene, ARKANOID_MSG_LEVEL), game->level + 1);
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

	draw_sky(game, scene);
	draw_wall(game, now_us, scene);
	draw_bar(game, scene);
	if (!game->launched)
		hud_hint(scene, NOTICE_Y, BIT(BUTTON_UP),
			 message(scene, ARKANOID_MSG_PRESS_TO_LAUNCH));
	draw_powers(game, now_us, scene);
	draw_paddle(game, paddle.x, now_us, scene);
	if (base->stage == STAGE_OPEN)
		draw_ball(game, action_interpolate(base, game->ball, next.ball, now_us), scene);
	bursts_draw(&game->bursts, now_us, scene);
	action_draw_ending(base, now_us, scene);
}
