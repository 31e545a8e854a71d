// SPDX-License-Identifier: GPL-2.0-or-later
/* Snake's rules. */
#include "games/snake/snake.h"

#include <string.h>

#define CLASSIC_WINNING_SCORE 50
#define MOVE_MS 200
#define FASTEST_MOVE_MS 80
#define GAIN_MS 2

#define USUAL_SCORE 20
#define ADAPTED_MS_MIN 100
#define ADAPTED_MS_MAX 260

const struct note snake_bite_tune[] = { { 660, 35 }, { 990, 45 }, { 0 } };
const struct note snake_turn_tune[] = { { 330, 20 }, { 0 } };

struct point snake_neighbour(struct point cell, enum button direction)
{
	static const struct point directions[] = {
		[BUTTON_LEFT] = { -1, 0 },
		[BUTTON_UP] = { 0, -1 },
		[BUTTON_RIGHT] = { 1, 0 },
		[BUTTON_DOWN] = { 0, 1 },
	};

	return (struct point){ cell.x + directions[direction].x, cell.y + directions[direction].y };
}

bool snake_may_enter(const struct snake *snake, struct point cell)
{
	if (!snake_on_board(cell))
		return false;
	/* Not the tail, which leaves its cell in the same move. */
	for (int i = 0; i < snake->length - 1; i++)
		if (same_cell(snake->body[i], cell))
			return false;
	return true;
}

int snake_winning_score(const struct snake *snake)
{
	if (snake->base.setup.mode == SNAKE_CLASSIC)
		return CLASSIC_WINNING_SCORE;
	return SNAKE_CELLS - SNAKE_FIRST_LENGTH;
}

static void place_apple(struct snake *snake)
{
	bool taken[SNAKE_CELLS] = { false };
	int skipped = rng_below(&snake->rng, SNAKE_CELLS - snake->length);
	int cell = 0;

	for (int i = 0; i < snake->length; i++)
		taken[snake->body[i].y * SNAKE_BOARD + snake->body[i].x] = true;
	while (taken[cell] || skipped--)
		cell++;
	snake->apple = (struct point){ cell % SNAKE_BOARD, cell / SNAKE_BOARD };
}

/* A mean of USUAL_SCORE gives MOVE_MS, and each point above it takes a millisecond off. */
static int adapt(const int *recent_scores, int count)
{
	int64_t sum = 0;

	for (int i = 0; i < count; i++)
		sum += recent_scores[i];
	return (int)clamp(MOVE_MS + USUAL_SCORE - sum / count, ADAPTED_MS_MIN, ADAPTED_MS_MAX);
}

static void start(void *state, const struct game_setup *setup, int64_t now_us)
{
	struct snake *snake = state;

	action_start(&snake->base, setup, now_us);
	snake->rng.state = setup->seed;
	snake->length = SNAKE_FIRST_LENGTH;
	for (int i = 0; i < snake->length; i++)
		snake->body[i] = (struct point){ 4 - i, 8 };
	snake->heading = BUTTON_RIGHT;
	snake->move_ms = MOVE_MS;
	if (setup->mode == SNAKE_ADAPTIVE && setup->start_ms)
		snake->move_ms = max(setup->start_ms, FASTEST_MOVE_MS);
	place_apple(snake);
}

static void queue_turn(struct snake *snake, enum button direction)
{
	enum button last = snake->turn_count ? snake->turns[snake->turn_count - 1] : snake->heading;

	/* Opposite directions are two apart, so this drops repeats and reversals alike. */
	if (snake->turn_count < SNAKE_TURNS_MAX && direction % 2 != last % 2)
		snake->turns[snake->turn_count++] = direction;
}

static void set_paused(struct snake *snake, bool paused, int64_t now_us)
{
	if (paused)
		snake->paused_us = now_us;
	else
		snake->move_due_us += now_us - snake->paused_us;
	snake->paused = paused;
}

static void take_input(void *state, const struct input *input)
{
	struct snake *snake = state;

	if (!action_input(&snake->base, input))
		return;
	if (input->kind == INPUT_SWITCH)
		set_paused(snake, !input->value, input->time_us);
	if (input->kind != INPUT_PRESS || snake->paused)
		return;

	if (snake->base.state == GAME_READY) {
		snake->base.state = GAME_PLAYING;
		snake->move_due_us = input->time_us + snake->move_ms * US_PER_MS;
	}
	queue_turn(snake, input->index);
	action_play_sound(&snake->base, snake_turn_tune, SOUND_TURN);
}

static void end(struct snake *snake, enum game_state state, int64_t now_us)
{
	enum snake_message text = state == GAME_WON ? SNAKE_MSG_YOU_WIN : SNAKE_MSG_GAME_OVER;

	action_end(&snake->base, state, &snake_messages[text], now_us);
	if (state == GAME_WON)
		action_play_tune(&snake->base, action_won_tune, SOUND_WON);
	else
		action_play_tune(&snake->base, action_lost_tune, SOUND_LOST);
}

static void eat(struct snake *snake, int64_t now_us)
{
	int mode = snake->base.setup.mode;

	snake->body[snake->length++] = snake->vacated;
	snake->base.score++;
	snake->eaten = snake->apple;
	snake->ate_us = now_us;
	action_play_tune(&snake->base, snake_bite_tune, SOUND_POINT);

	if (mode == SNAKE_FAST || mode == SNAKE_ADAPTIVE)
		snake->move_ms = max(snake->move_ms - GAIN_MS, FASTEST_MOVE_MS);
	if (snake->length < SNAKE_CELLS)
		place_apple(snake);
	if (snake->base.score == snake_winning_score(snake))
		end(snake, GAME_WON, now_us);
}

static void move(struct snake *snake, int64_t now_us)
{
	struct point head;

	if (snake->turn_count) {
		snake->heading = snake->turns[0];
		snake->turns[0] = snake->turns[1];
		snake->turn_count--;
	}
	head = snake_neighbour(snake->body[0], snake->heading);
	if (!snake_may_enter(snake, head)) {
		end(snake, GAME_LOST, now_us);
		return;
	}

	snake->moved = true;
	snake->vacated = snake->body[snake->length - 1];
	memmove(snake->body + 1, snake->body, (snake->length - 1) * sizeof(snake->body[0]));
	snake->body[0] = head;
	if (same_cell(head, snake->apple))
		eat(snake, now_us);
	snake->move_due_us = now_us + snake->move_ms * US_PER_MS;
}

static int64_t next_move_us(const struct snake *snake)
{
	bool running = snake->base.state == GAME_PLAYING && !snake->paused;

	return running ? snake->move_due_us : TIME_NEVER;
}

static int64_t deadline_us(const void *state)
{
	const struct snake *snake = state;

	return action_deadline_us(&snake->base, next_move_us(snake));
}

static void expire(void *state, int64_t now_us)
{
	struct snake *snake = state;

	action_expire(&snake->base, now_us);
	if (now_us >= next_move_us(snake))
		move(snake, now_us);
}

/* How far the head would be from the apple after a turn; and much further if it would crash. */
static int cost_of_turn(const struct snake *snake, enum button direction)
{
	struct point cell = snake_neighbour(snake->body[0], direction);

	return cells_apart(cell, snake->apple) + (snake_may_enter(snake, cell) ? 0 : SNAKE_CELLS);
}

/* A lone button sets off straight ahead, and from then on turns to the apple's side. */
static struct game_status status(const void *state)
{
	const struct snake *snake = state;
	struct game_status status = action_status(state);
	enum button last = snake->turn_count ? snake->turns[snake->turn_count - 1] : snake->heading;
	enum button right = (last + 1) % BUTTON_COUNT, left = (right + 2) % BUTTON_COUNT;

	if (status.state == GAME_READY)
		status.choices = BIT(snake->heading);
	else if (snake->base.setup.one_button)
		status.choices =
			BIT(cost_of_turn(snake, left) < cost_of_turn(snake, right) ? left : right);
	return status;
}

static void add_fields(const void *state, struct trace_fields *fields)
{
	const struct snake *snake = state;

	trace_add_list(fields, "snake");
	for (int i = 0; i < snake->length; i++)
		trace_append(fields, snake->body[i].x, snake->body[i].y);
	if (snake->length < SNAKE_CELLS)
		trace_add_point(fields, "apple", snake->apple.x, snake->apple.y);
	else
		trace_add_null(fields, "apple");
	trace_add_number(fields, "move_ms", snake->move_ms);
}

const struct message snake_messages[SNAKE_MESSAGE_COUNT] = {
#define MESSAGE(name, key, english) { key, english },
#include "games/snake/messages.def"
#undef MESSAGE
};

#define MESSAGE(name) (&snake_messages[SNAKE_MSG_##name])
#define MODE(text, id) .name = text, MESSAGE(id), MESSAGE(id##_DESCRIPTION), &instructions, &ops

static const struct game_ops ops = {
	.state_size = sizeof(struct snake),
	.start = start,
	.input = take_input,
	.deadline_us = deadline_us,
	.expire = expire,
	.events = action_events,
	.status = status,
	.panel = action_panel,
	.draw = snake_draw,
	.fields = add_fields,
	.autoplay = snake_autoplay,
};

static const struct instructions instructions = {
	.goal = MESSAGE(GOAL),
	.buttons = { MESSAGE(LEFT), MESSAGE(UP), MESSAGE(RIGHT), MESSAGE(DOWN) },
	.one_button.label = MESSAGE(TURN_TO_APPLE),
	.leave_chord = BUTTONS_ALL,
};

static const struct instructions duel_instructions = {
	.goal = MESSAGE(DUEL_GOAL),
	.buttons = { MESSAGE(TURN_LEFT), MESSAGE(TURN_RIGHT), MESSAGE(TURN_LEFT),
		     MESSAGE(TURN_RIGHT) },
	.never_waits = true,
	.leave_chord = BUTTONS_ALL,
};

static const struct game_mode modes[] = {
	[SNAKE_CLASSIC] = { MODE("classic", CLASSIC) },
	[SNAKE_FAST] = { MODE("fast", FAST) },
	[SNAKE_ADAPTIVE] = { MODE("adaptive", ADAPTIVE), .start_ms = adapt },
	[SNAKE_FULL] = { MODE("full", FULL) },
	[SNAKE_DUEL] = { .name = "duel",
			 MESSAGE(DUEL),
			 MESSAGE(DUEL_DESCRIPTION),
			 &duel_instructions,
			 &snake_duel_ops,
			 .two_players = true },
};

const struct game snake_game = {
	.name = "snake",
	.rules = 1,
	.modes = modes,
	.mode_count = ARRAY_SIZE(modes),

	.messages = { snake_messages, SNAKE_MESSAGE_COUNT },
	.title = MESSAGE(TITLE),
	.thumbnail = PICTURE_SNAKE_THUMBNAIL,
	.colour = COLOUR_GREEN,
	.spare = { FIELD_WIDTH - 90, 12, 90, FIELD_HEIGHT - 24 }, /* beside the board */
	.music = true,
};
