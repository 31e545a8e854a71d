// SPDX-License-Identifier: GPL-2.0-or-later
/* The duel's rules. The balls speed up and the paddles wear down, so every round is short. */
#include "games/arkanoid/duel/match.h"

#include "core/area.h"
#include "games/common/vector.h"

#define LENGTH_FIRST 112
#define LENGTH_MIN 48
#define LENGTH_MAX 144
#define LENGTH_PER_BLOCK 4
#define WEAR_STEPS 24 /* for each two pixels */
#define SIDE_SPEED 7

#define SPEED_FIRST (7 * SUBPIXELS / 2)
#define SPEED_PER_S 72
#define SPEED_MAX (14 * SUBPIXELS)
#define SERVE_DEGREES 24
#define SCATTER_DEGREES 3 /* off a paddle, so that no rally repeats */

#define MESSAGE(name) (&arkanoid_messages[ARKANOID_MSG_##name])

static const struct duel_rules rules = {
	.rounds_to_win = 3,
	.rounds_max = 9,
	.round = MESSAGE(ROUND),
	.draw = MESSAGE(DRAW),
	.wins = { MESSAGE(LEFT_WINS), MESSAGE(RIGHT_WINS) },
};

/* The top half of each round's wall, a row to a byte. Each is the same from both sides. */
static const uint8_t walls[][DIVIDE_ROWS / 2] = {
	{ 0x00, 0x18, 0x00, 0x18, 0x3c, 0x00, 0x7e }, { 0x81, 0x42, 0x24, 0x00, 0x00, 0x18, 0x3c },
	{ 0x3c, 0x00, 0x00, 0x66, 0x66, 0x00, 0x18 }, { 0x18, 0x24, 0x00, 0xc3, 0x00, 0x24, 0x18 },
	{ 0x00, 0xa5, 0x00, 0x5a, 0x00, 0xa5, 0x00 },
};

static const struct note paddle_tunes[DUEL_PLAYERS][2] = { { { 196, 55 } }, { { 262, 55 } } };
static const struct note goal_tune[] = { { 110, 60 }, { 73, 140 }, { 0 } };

static void add_burst(struct match *game, struct point at, enum burst_style style,
		      enum burst_size size, uint32_t colour)
{
	bursts_add(&game->bursts, (struct burst){ game->now_us, at, size, colour, .style = style });
}

static int scatter(struct match *game, int degrees)
{
	return rng_below(&game->rng, 2 * degrees + 1) - degrees;
}

static void send_off(struct match *game, int index, int player, int degrees)
{
	game->balls[index].heading = vector_at(player ? 180 - degrees : degrees, SUBPIXELS);
	game->owners[index] = player;
}

static void hold_ball(struct match *game, int player)
{
	struct box box = side_box(game, player);

	ball_put(&game->balls[player],
		 (struct point){ player ? box.x - BALL_RADIUS : box.x + box.w + BALL_RADIUS,
				 game->sides[player].paddle });
}

static void set_up_round(struct match *game)
{
	const uint8_t *wall = walls[(game->duel.round - 1) % ARRAY_SIZE(walls)];

	game->round_us = game->now_us;
	game->broken = 0;
	for (int row = 0; row < DIVIDE_ROWS; row++)
		game->blocks[row] = wall[min(row, DIVIDE_ROWS - 1 - row)];
	for (int player = 0; player < DUEL_PLAYERS; player++) {
		game->sides[player] = (struct side){ (ROOF_Y + FIELD_HEIGHT) / 2, LENGTH_FIRST };
		hold_ball(game, player);
		send_off(game, player, player, scatter(game, SERVE_DEGREES));
	}
}

static void start(void *state, const struct game_setup *setup, int64_t now_us)
{
	struct match *game = state;

	action_start(&game->base, setup, now_us);
	duel_start(&game->duel, &rules, &game->base);
	game->now_us = now_us;
	game->rng.state = setup->seed;
	set_up_round(game);
}

static void take_input(void *state, const struct input *input)
{
	struct match *game = state;

	if (action_input(&game->base, input) && input->kind == INPUT_PRESS)
		game->steered |= BIT(input->index);
}

/* Of each player's buttons, the first is up and the second down. */
static void move_paddle(struct side *side, unsigned int buttons)
{
	int paddle = side->paddle + SIDE_SPEED * (!!(buttons & BIT(1)) - !!(buttons & BIT(0)));

	side->paddle = clamp(paddle, ROOF_Y + side->length / 2, FIELD_HEIGHT - side->length / 2);
}

/* A block lengthens the paddle of whoever last hit the ball. */
static void break_block(struct match *game, int player, int column, int row)
{
	struct side *side = &game->sides[player];

	game->blocks[row] &= ~BIT(column);
	side->length = min(side->length + LENGTH_PER_BLOCK, LENGTH_MAX);
	add_burst(game, box_middle(divide_box(column, row)), BURST_SHARDS, BURST_MEDIUM,
		  arkanoid_duel_block_colour(column));
	add_burst(game, box_middle(side_box(game, player)), BURST_RING, BURST_MEDIUM,
		  duel_colour(player));
	action_play_tune(&game->base, action_chain_tune(game->broken++ / 2), SOUND_BRICK);
}

static bool bounces(void *context, struct ball *ball, struct point next)
{
	struct match *game = context;

	if (next.y < ROOF_Y + BALL_RADIUS || next.y > FIELD_HEIGHT - BALL_RADIUS) {
		add_burst(game, ball->at, BURST_RING, BURST_SMALL, COLOUR_MUTED);
		action_play_sound(&game->base, arkanoid_side_tune, SOUND_WALL);
		return true;
	}
	for (int row = 0; row < DIVIDE_ROWS; row++) {
		for (int column = 0; game->blocks[row] >> column; column++) {
			if (game->blocks[row] & BIT(column) &&
			    ball_touches(next, divide_box(column, row))) {
				break_block(game, game->owners[ball - game->balls], column, row);
				return true;
			}
		}
	}
	return false;
}

/* Returns a bit for the player whom the ball has passed, or 0. */
static unsigned int move_ball(struct match *game, int index)
{
	struct ball *ball = &game->balls[index];
	int player;

	ball_fly(ball,
		 min(SPEED_FIRST + game->duel.phase_steps * SPEED_PER_S / STEPS_PER_S, SPEED_MAX),
		 bounces, game);
	player = ball->heading.x > 0;
	if (ball_touches(ball->at, side_box(game, player))) {
		struct side *side = &game->sides[player];

		send_off(game, index, player,
			 rebound_degrees(ball->at.y - side->paddle, side->length) +
				 scatter(game, SCATTER_DEGREES));
		side->returned_us = game->now_us;
		add_burst(game, ball->at, BURST_SPARKS, BURST_SMALL, duel_colour(player));
		action_play_tune(&game->base, paddle_tunes[player], SOUND_PADDLE);
	} else if (ball->at.x <= 0 || ball->at.x >= FIELD_WIDTH) {
		ball->live = false;
		add_burst(game, ball->at, BURST_EXPLOSION, BURST_LARGE, duel_colour(!player));
		action_play_sound(&game->base, goal_tune, SOUND_EXPLOSION);
		return BIT(player);
	}
	return 0;
}

static void play(struct match *game)
{
	unsigned int passed = 0;

	for (int i = 0; i < DUEL_PLAYERS; i++) {
		if (game->duel.phase_steps % WEAR_STEPS == 0)
			game->sides[i].length = max(game->sides[i].length - 2, LENGTH_MIN);
		passed |= move_ball(game, i);
	}
	if (passed)
		duel_end_round(&game->duel, &game->base,
			       passed == (BIT(0) | BIT(1)) ? DUEL_NOBODY : passed == BIT(0),
			       game->now_us);
}

void arkanoid_duel_step(struct match *game, int64_t now_us)
{
	game->now_us = now_us;
	for (int player = 0; player < DUEL_PLAYERS; player++) {
		move_paddle(&game->sides[player], game->steered >> 2 * player);
		if (game->duel.phase == DUEL_COUNTDOWN)
			hold_ball(game, player);
	}
	game->steered = game->base.held;

	switch (duel_step(&game->duel, &game->base, now_us)) {
	case DUEL_SET_UP_ROUND:
		set_up_round(game);
		break;
	case DUEL_PLAY:
		play(game);
		break;
	case DUEL_WAIT:
		break;
	}
}

static void expire(void *state, int64_t now_us)
{
	struct match *game = state;

	action_expire(&game->base, now_us);
	if (action_take_step(&game->base, now_us))
		arkanoid_duel_step(game, now_us);
}

static void fill_panel(const void *state, const struct language *language, struct panel *panel)
{
	const struct match *game = state;

	duel_panel(&game->duel, &game->base, language, panel);
}

static void add_fields(const void *state, struct trace_fields *fields)
{
	const struct match *game = state;

	duel_add_fields(&game->duel, fields);
	trace_add_list(fields, "balls");
	for (int i = 0; i < DUEL_PLAYERS; i++)
		if (game->balls[i].live)
			trace_append(fields, game->balls[i].at.x, game->balls[i].at.y);
	trace_add_point(fields, "paddles", game->sides[0].paddle, game->sides[1].paddle);
	trace_add_point(fields, "paddle_lengths", game->sides[0].length, game->sides[1].length);
}

const struct game_ops arkanoid_duel_ops = {
	.state_size = sizeof(struct match),
	.start = start,
	.input = take_input,
	.deadline_us = action_step_deadline_us,
	.expire = expire,
	.events = action_events,
	.status = action_status,
	.panel = fill_panel,
	.draw = arkanoid_duel_draw,
	.fields = add_fields,
	.autoplay = arkanoid_duel_autoplay,
};
