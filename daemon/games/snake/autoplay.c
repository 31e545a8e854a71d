// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A player who cannot lose. It keeps its body in the order of one circuit through every
 * cell, and cuts across the circuit only where that cannot overtake its own tail.
 */
#include "core/bot.h"
#include "games/snake/snake.h"

#define FIRST_PRESS_US (700 * US_PER_MS)

/* Even rows run right and odd rows left; column 0 leads back to the top. */
static int place_on_circuit(struct point cell)
{
	int row_length = SNAKE_BOARD - 1;

	if (cell.x == 0)
		return SNAKE_CELLS - 1 - cell.y;
	return cell.y * row_length + (cell.y % 2 ? row_length - cell.x : cell.x - 1);
}

static int ahead_of_head(const struct snake *snake, struct point cell)
{
	return (place_on_circuit(cell) - place_on_circuit(snake->body[0]) + SNAKE_CELLS) %
	       SNAKE_CELLS;
}

/* A short cut leaves gaps in the body, so it must leave room to grow until they close. */
static int longest_leap(const struct snake *snake)
{
	int margin = ahead_of_head(snake, snake->body[snake->length - 1]) - snake->length - 4;

	return clamp(margin, 1, ahead_of_head(snake, snake->apple));
}

static enum button choose(const struct snake *snake)
{
	enum button best = snake->heading;
	int limit = longest_leap(snake);
	int longest = 0;

	for (enum button direction = 0; direction < BUTTON_COUNT; direction++) {
		struct point cell = snake_neighbour(snake->body[0], direction);
		int leap = ahead_of_head(snake, cell);

		if (leap > longest && leap <= limit && snake_may_enter(snake, cell)) {
			longest = leap;
			best = direction;
		}
	}
	return best;
}

unsigned int snake_autoplay(const void *state, const struct bot *bot, int64_t now_us)
{
	const struct snake *snake = state;
	enum button direction;

	if (bot->held || snake->turn_count || snake->paused || snake->base.stage != STAGE_OPEN ||
	    now_us - snake->base.started_us < FIRST_PRESS_US)
		return 0;
	direction = choose(snake);
	return direction != snake->heading || snake->base.state == GAME_READY ? BIT(direction) : 0;
}
