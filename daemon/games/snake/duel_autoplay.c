// SPDX-License-Identifier: GPL-2.0-or-later
/* Plays both snakes of the duel. Each heads for the nearest apple, and avoids dead ends. */
#include <limits.h>

#include "core/bot.h"
#include "games/snake/duel.h"

#define ROOM_WANTED 24 /* cells; more than this is no better */
#define ROOM_VALUE 8
#define HEAD_ON_COST 60

static void mark_bodies(const struct snake_duel *game, bool taken[SNAKE_BOARD][SNAKE_BOARD])
{
	for (const struct duel_snake *snake = game->snakes; snake < game->snakes + DUEL_PLAYERS;
	     snake++)
		for (int i = 0; i < snake->length; i++)
			taken[snake->body[i].y][snake->body[i].x] = true;
}

/* The empty cells that can be reached from @from, up to ROOM_WANTED. */
static int room_from(const struct snake_duel *game, struct point from)
{
	bool taken[SNAKE_BOARD][SNAKE_BOARD] = { { false } };
	struct point queue[ROOM_WANTED] = { from };
	int count = 1;

	mark_bodies(game, taken);
	taken[from.y][from.x] = true;
	for (int i = 0; i < count; i++) {
		for (enum button heading = 0; heading < BUTTON_COUNT && count < ROOM_WANTED;
		     heading++) {
			struct point cell = snake_neighbour(queue[i], heading);

			if (!snake_on_board(cell) || taken[cell.y][cell.x])
				continue;
			taken[cell.y][cell.x] = true;
			queue[count++] = cell;
		}
	}
	return count;
}

static int rate(const struct snake_duel *game, int player, enum button heading)
{
	const struct duel_snake *snake = &game->snakes[player], *rival = &game->snakes[!player];
	struct point cell = snake_neighbour(snake->body[0], heading);
	int value;

	if (snake_duel_is_blocked(game, cell))
		return INT_MIN;
	value = ROOM_VALUE * room_from(game, cell) -
		min(cells_apart(cell, game->apples[0].at), cells_apart(cell, game->apples[1].at));
	if (cells_apart(cell, rival->body[0]) == 1 && snake->length <= rival->length)
		value -= HEAD_ON_COST;
	return value;
}

static unsigned int choose_button(const struct snake_duel *game, int player)
{
	enum button heading = game->snakes[player].heading;
	int best = rate(game, player, heading);
	unsigned int chosen = 0;

	for (int button = 2 * player; button < 2 * player + 2; button++) {
		int value = rate(game, player, snake_turned(heading, button));

		if (value > best) {
			best = value;
			chosen = BIT(button);
		}
	}
	return chosen;
}

/* A head faces its queued turn, so the turn waits until the last move has been seen. */
unsigned int snake_duel_autoplay(const void *state, const struct bot *bot, int64_t now_us)
{
	const struct snake_duel *game = state;
	unsigned int buttons = 0;

	if (game->base.stage != STAGE_OPEN || game->duel.phase != DUEL_PLAYING ||
	    game->steps_to_move > snake_duel_move_steps(game) / 2)
		return 0;
	for (int player = 0; player < DUEL_PLAYERS; player++)
		if (!game->snakes[player].turn_count)
			buttons |= choose_button(game, player);
	return buttons & ~bot->held;
}
