// SPDX-License-Identifier: GPL-2.0-or-later
/* Snake for two. Both snakes keep growing and speeding up, so a round cannot last long. */
#include "games/snake/duel.h"

#include <string.h>

#define FIRST_LENGTH 5
#define START_X 3
#define START_Y 11
#define FIRST_MOVE_STEPS 14
#define FASTEST_MOVE_STEPS 7
#define MOVES_PER_SPEED 14
#define MOVES_PER_GROWTH 3
#define APPLE_GROWTH 4
#define CRASH_PAUSE_STEPS 8

static const struct note crash_tune[] = { { 196, 50 }, { 131, 120 }, { 0 } };

static const struct duel_rules rules = {
	.rounds_to_win = 3,
	.rounds_max = 7,
	.round = &snake_messages[SNAKE_MSG_ROUND],
	.draw = &snake_messages[SNAKE_MSG_DRAW],
	.wins = { &snake_messages[SNAKE_MSG_LEFT_WINS], &snake_messages[SNAKE_MSG_RIGHT_WINS] },
};

int snake_duel_move_steps(const struct snake_duel *game)
{
	return max(FIRST_MOVE_STEPS - game->moves / MOVES_PER_SPEED, FASTEST_MOVE_STEPS);
}

static bool covers(const struct duel_snake *snake, int length, struct point cell)
{
	for (int i = 0; i < length; i++)
		if (same_cell(snake->body[i], cell))
			return true;
	return false;
}

bool snake_duel_is_blocked(const struct snake_duel *game, struct point cell)
{
	/* A tail leaves its cell in the same move, unless the snake is growing. */
	for (const struct duel_snake *snake = game->snakes; snake < game->snakes + DUEL_PLAYERS;
	     snake++)
		if (covers(snake, snake->length - !snake->growth, cell))
			return true;
	return !snake_on_board(cell);
}

static bool is_empty(const struct snake_duel *game, struct point cell)
{
	return !covers(&game->snakes[0], game->snakes[0].length, cell) &&
	       !covers(&game->snakes[1], game->snakes[1].length, cell) &&
	       !same_cell(game->apples[0].at, cell) && !same_cell(game->apples[1].at, cell);
}

/* On a full board the apple stays where it is, under a snake. */
static void replace_apple(struct snake_duel *game, struct duel_apple *apple, int64_t now_us)
{
	int first = rng_below(&game->rng, SNAKE_CELLS);

	for (int i = 0; i < SNAKE_CELLS; i++) {
		int index = (first + i) % SNAKE_CELLS;
		struct point cell = { index % SNAKE_BOARD, index / SNAKE_BOARD };

		if (is_empty(game, cell)) {
			*apple = (struct duel_apple){ cell, now_us, true, apple->at };
			return;
		}
	}
}

/* The right half of the board mirrors the left. Both snakes start upwards. */
static void set_up_round(struct snake_duel *game, int64_t now_us)
{
	struct point apple;

	apple.x = 1 + rng_below(&game->rng, SNAKE_BOARD / 2 - 3);
	apple.y = 1 + rng_below(&game->rng, SNAKE_BOARD / 2 - 3);
	for (int player = 0; player < DUEL_PLAYERS; player++) {
		struct duel_snake *snake = &game->snakes[player];
		int x = player ? SNAKE_BOARD - 1 - START_X : START_X;

		*snake = (struct duel_snake){ .length = FIRST_LENGTH, .heading = BUTTON_UP };
		for (int i = 0; i < snake->length; i++)
			snake->body[i] = (struct point){ x, START_Y + i };
		game->apples[player] = (struct duel_apple){ apple, now_us };
		apple.x = SNAKE_BOARD - 1 - apple.x;
	}
	game->moves = 0;
	game->steps_to_move = 1;
}

static void start(void *state, const struct game_setup *setup, int64_t now_us)
{
	struct snake_duel *game = state;

	action_start(&game->base, setup, now_us);
	duel_start(&game->duel, &rules, &game->base);
	game->rng.state = setup->seed;
	set_up_round(game, now_us);
}

static void take_input(void *state, const struct input *input)
{
	struct snake_duel *game = state;
	struct duel_snake *snake;
	enum button last;

	if (!action_input(&game->base, input) || input->kind != INPUT_PRESS ||
	    game->duel.phase != DUEL_PLAYING)
		return;
	snake = &game->snakes[duel_player(input->index)];
	if (snake->turn_count == SNAKE_TURNS_MAX)
		return;
	last = snake->turn_count ? snake->turns[snake->turn_count - 1] : snake->heading;
	snake->turns[snake->turn_count++] = snake_turned(last, input->index);
	action_play_if_quiet(&game->base, snake_turn_tune, SOUND_TURN);
}

static struct point take_turn(struct duel_snake *snake)
{
	if (snake->turn_count) {
		snake->heading = snake->turns[0];
		snake->turns[0] = snake->turns[1];
		snake->turn_count--;
	}
	return snake_neighbour(snake->body[0], snake->heading);
}

/* Where two heads meet, in one cell or face to face, only a longer snake survives. */
static void find_crashes(struct snake_duel *game, const struct point heads[DUEL_PLAYERS])
{
	bool head_on = same_cell(heads[0], game->snakes[1].body[0]) &&
		       same_cell(heads[1], game->snakes[0].body[0]);

	head_on |= same_cell(heads[0], heads[1]) && !snake_duel_is_blocked(game, heads[0]);
	for (int player = 0; player < DUEL_PLAYERS; player++) {
		struct duel_snake *snake = &game->snakes[player];

		snake->crashed = head_on ? snake->length <= game->snakes[!player].length :
					   snake_duel_is_blocked(game, heads[player]);
	}
}

static void advance(struct duel_snake *snake, struct point head)
{
	snake->vacated = snake->body[snake->length - 1];
	if (snake->growth) {
		snake->growth--;
		snake->length++;
	}
	memmove(snake->body + 1, snake->body, (snake->length - 1) * sizeof(snake->body[0]));
	snake->body[0] = head;
}

static void feed(struct snake_duel *game, struct duel_snake *snake, int64_t now_us)
{
	snake->growth += game->moves % MOVES_PER_GROWTH == 0;
	for (int i = 0; i < DUEL_APPLES; i++) {
		if (!same_cell(game->apples[i].at, snake->body[0]))
			continue;
		snake->growth += APPLE_GROWTH;
		replace_apple(game, &game->apples[i], now_us);
		action_play_tune(&game->base, snake_bite_tune, SOUND_POINT);
	}
}

static void move(struct snake_duel *game, int64_t now_us)
{
	struct duel_snake *snakes = game->snakes;
	struct point heads[DUEL_PLAYERS];

	for (int player = 0; player < DUEL_PLAYERS; player++)
		heads[player] = take_turn(&snakes[player]);
	find_crashes(game, heads);
	if (snakes[0].crashed || snakes[1].crashed) {
		action_play_sound(&game->base, crash_tune, SOUND_CRASH);
		action_pause(&game->base, CRASH_PAUSE_STEPS);
		duel_end_round(&game->duel, &game->base,
			       snakes[0].crashed == snakes[1].crashed ? DUEL_NOBODY :
									snakes[0].crashed,
			       now_us);
		return;
	}
	game->moves++;
	for (int player = 0; player < DUEL_PLAYERS; player++)
		advance(&snakes[player], heads[player]);
	for (int player = 0; player < DUEL_PLAYERS; player++)
		feed(game, &snakes[player], now_us);
	game->steps_to_move = snake_duel_move_steps(game);
}

static void expire(void *state, int64_t now_us)
{
	struct snake_duel *game = state;

	action_expire(&game->base, now_us);
	if (!action_take_step(&game->base, now_us))
		return;
	switch (duel_step(&game->duel, &game->base, now_us)) {
	case DUEL_SET_UP_ROUND:
		set_up_round(game, now_us);
		break;
	case DUEL_PLAY:
		if (!--game->steps_to_move)
			move(game, now_us);
		break;
	case DUEL_WAIT:
		break;
	}
}

static void fill_panel(const void *state, const struct language *language, struct panel *panel)
{
	const struct snake_duel *game = state;

	duel_panel(&game->duel, &game->base, language, panel);
}

static void add_fields(const void *state, struct trace_fields *fields)
{
	static const char *const names[DUEL_PLAYERS] = { "snake_0", "snake_1" };
	const struct snake_duel *game = state;

	duel_add_fields(&game->duel, fields);
	for (int player = 0; player < DUEL_PLAYERS; player++) {
		const struct duel_snake *snake = &game->snakes[player];

		trace_add_list(fields, names[player]);
		for (int i = 0; i < snake->length; i++)
			trace_append(fields, snake->body[i].x, snake->body[i].y);
	}
	trace_add_list(fields, "apples");
	for (int i = 0; i < DUEL_APPLES; i++)
		trace_append(fields, game->apples[i].at.x, game->apples[i].at.y);
}

const struct game_ops snake_duel_ops = {
	.state_size = sizeof(struct snake_duel),
	.start = start,
	.input = take_input,
	.deadline_us = action_step_deadline_us,
	.expire = expire,
	.events = action_events,
	.status = action_status,
	.panel = fill_panel,
	.draw = snake_duel_draw,
	.fields = add_fields,
	.autoplay = snake_duel_autoplay,
};
