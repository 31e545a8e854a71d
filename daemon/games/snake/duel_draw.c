// SPDX-License-Identifier: GPL-2.0-or-later
/* The duel's screen. Each snake wears its player's shape, and has the strip on that player's side. */
#include "games/snake/board.h"
#include "games/snake/duel.h"

#define PORTRAIT_Y 96
#define BUTTONS_Y 276

static void draw_side(const struct snake_duel *game, int player, struct scene *scene)
{
	int x = player ? FIELD_WIDTH - SIDE_X : SIDE_X;
	struct box head = box_around(x, PORTRAIT_Y, 56, 56);

	duel_draw_score(&game->duel, player, (struct point){ x, 34 }, scene);
	scene_round_rect(scene, box_at(x - 18, PORTRAIT_Y, 36, 104), 18, duel_colour(player));
	scene_turned_sprite(scene, head, PICTURE_SNAKE_HEAD, duel_colour(player), BUTTON_UP);
	scene_turned_sprite(scene, head,
			    game->snakes[player].crashed ? PICTURE_SNAKE_DAZED_FACE :
							   PICTURE_SNAKE_FACE,
			    COLOUR_TEXT, BUTTON_UP);
	for (int i = 0; i < 2; i++)
		scene_sprite(scene, box_around(x, PORTRAIT_Y + 46 + 34 * i, 24, 24),
			     duel_icon(player), COLOUR_DARK);
	for (int i = 0; i < 2; i++) {
		int button = 2 * player + i, y = BUTTONS_Y + 104 * i;

		scene_round_rect(scene, box_around(x, y, 64, 88), 16,
				 game->base.lamps & BIT(button) ? COLOUR_LINE : COLOUR_CARD);
		scene_sprite(scene, box_around(x, y - 19, CELL, CELL), button_icon(button),
			     button_colour(button));
		scene_sprite(scene, box_around(x, y + 19, CELL, CELL), PICTURE_SNAKE_TURN_LEFT + i,
			     COLOUR_TEXT);
	}
}

static int find_lag(const struct snake_duel *game, int64_t now_us)
{
	int steps = snake_duel_move_steps(game);
	struct point from = { game->steps_to_move * CELL, 0 }, to = { from.x - CELL, 0 };

	if (game->duel.phase != DUEL_PLAYING || !game->moves)
		return 0;
	return action_interpolate(&game->base, from, to, now_us).x / steps;
}

static void draw_snake(const struct snake_duel *game, int player, int lag, struct scene *scene)
{
	const struct duel_snake *snake = &game->snakes[player];
	struct snake_look look = {
		.body = snake->body,
		.length = snake->length,
		.vacated = snake->vacated,
		.lag = lag,
		.facing = snake->turn_count && !snake->crashed ? snake->turns[0] : snake->heading,
		.dazed = snake->crashed,
		.hungry = game->duel.phase != DUEL_PLAYING,
		.colour = duel_colour(player),
		.mark = duel_icon(player),
	};

	board_draw_snake(&look, scene);
}

void snake_duel_draw(const void *state, int64_t now_us, struct scene *scene)
{
	const struct snake_duel *game = state;
	const struct duel_apple *apples = game->apples;

	board_draw(scene);
	for (int i = 0; i < DUEL_APPLES; i++) {
		board_draw_apple(apples[i].at, now_us - apples[i].grown_us, scene);
		if (apples[i].replaces)
			board_draw_eaten_apple(apples[i].eaten, now_us - apples[i].grown_us, scene);
	}
	for (int player = 0; player < DUEL_PLAYERS; player++) {
		draw_side(game, player, scene);
		draw_snake(game, player, find_lag(game, now_us), scene);
	}
	for (int i = 0; i < DUEL_APPLES; i++)
		if (apples[i].replaces)
			board_draw_crumbs(apples[i].eaten, now_us - apples[i].grown_us, scene);
	for (const struct duel_snake *snake = game->snakes; snake < game->snakes + DUEL_PLAYERS;
	     snake++)
		if (snake->crashed)
			board_draw_crash(snake->body[0], snake->heading,
					 now_us - game->duel.phase_us, scene);
	duel_draw_banners(&game->duel, &game->base, now_us, scene);
}
