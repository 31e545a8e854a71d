// SPDX-License-Identifier: GPL-2.0-or-later
/* The rules of Arkanoid's duel. */
#include "core/area.h"
#include "games/arkanoid/duel/match.h"
#include "tests/support/gameplay.h"
#include "tests/support/test.h"

#define MIDDLE_Y 256

static struct game_instance instance;
static struct match *const game = (struct match *)instance.state;

static void wait_for_play(void)
{
	while (game->duel.phase != DUEL_PLAYING)
		wait_steps(&instance, 1);
}

static void begin_play(void)
{
	begin(&instance, &arkanoid_game, "duel", 1);
	wait_for_play();
}

static void throw_ball(int index, int x, int y, int dx)
{
	ball_put(&game->balls[index], (struct point){ x, y });
	ball_aim(&game->balls[index], (struct point){ dx, 0 });
}

static void throw_past(int player)
{
	throw_ball(player, player ? FIELD_WIDTH - 1 : 1, 60, player ? 1 : -1);
}

static void each_pair_of_buttons_moves_one_paddle(void **state)
{
	for (int button = 0; button < BUTTON_COUNT; button++) {
		int moved = MIDDLE_Y + (button % 2 ? 7 : -7);

		begin_play();
		tap(&instance, button);
		wait_steps(&instance, 2);
		assert_point(point_field(&instance, "paddles", 0), button < 2 ? moved : MIDDLE_Y,
			     button < 2 ? MIDDLE_Y : moved);
	}
}

static void a_block_lengthens_the_paddle_that_last_hit_the_ball(void **state)
{
	struct box block = divide_box(3, 1);
	struct point before;

	begin_play();
	before = point_field(&instance, "paddle_lengths", 0);
	throw_ball(0, side_box(game, 1).x - BALL_RADIUS, MIDDLE_Y, 1);
	wait_steps(&instance, 1);
	assert_true(game->balls[0].heading.x < 0);
	throw_ball(0, block.x - BALL_RADIUS, box_middle(block).y, 1);
	wait_steps(&instance, 1);
	assert_point(point_field(&instance, "paddle_lengths", 0), before.x, before.y + 4);
}

static void three_rounds_win_the_match(void **state)
{
	for (int winner = 0; winner < DUEL_PLAYERS; winner++) {
		begin_play();
		for (int round = 1; round <= 3; round++) {
			wait_for_play();
			throw_past(!winner);
			wait_steps(&instance, 1);
			assert_point(point_field(&instance, "scores", 0), !winner * round,
				     winner * round);
		}
		wait_ms(&instance, 2000);
		assert_int_equal(instance_status(&instance).state, GAME_WON);
		assert_int_equal(number_field(&instance, "winner"), winner);
		assert_true(screen_says(&instance, winner ? "RIGHT WINS" : "LEFT WINS"));
	}
}

static void two_misses_at_once_draw_the_round(void **state)
{
	begin_play();
	throw_past(0);
	throw_past(1);
	wait_steps(&instance, 1);
	assert_int_equal(game->duel.phase, DUEL_ROUND_OVER);
	assert_point(point_field(&instance, "scores", 0), 0, 0);
}

static void neither_side_is_favoured(void **state)
{
	int left_wins = 0;

	for (int seed = 0; seed < 100; seed++) {
		begin(&instance, &arkanoid_game, "duel", seed);
		wait_ms(&instance, 120000);
		left_wins += game->duel.winner == 0;
	}
	assert_in_range(left_wins, 35, 65);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_pair_of_buttons_moves_one_paddle),
		cmocka_unit_test(a_block_lengthens_the_paddle_that_last_hit_the_ball),
		cmocka_unit_test(three_rounds_win_the_match),
		cmocka_unit_test(two_misses_at_once_draw_the_round),
		cmocka_unit_test(neither_side_is_favoured),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
