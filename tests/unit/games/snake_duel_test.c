// SPDX-License-Identifier: GPL-2.0-or-later
/* Snake's duel, and through it the rounds that every duel shares. */
#include "games/snake/duel.h"
#include "tests/support/gameplay.h"
#include "tests/support/test.h"

static struct game_instance instance;
static struct snake_duel *const game = (struct snake_duel *)instance.state;

static struct point head(int player)
{
	return point_field(&instance, player ? "snake_1" : "snake_0", 0);
}

static void wait_for_phase(enum duel_phase phase)
{
	while (game->duel.phase != phase && game->base.stage == STAGE_OPEN)
		wait_steps(&instance, 1);
}

static void set_off(void)
{
	begin(&instance, &snake_game, "duel", 1);
	wait_for_phase(DUEL_PLAYING);
}

static void move(int count)
{
	int last = game->moves + count;

	while (game->moves < last && game->duel.phase == DUEL_PLAYING)
		wait_steps(&instance, 1);
}

static bool has_no_winner(void)
{
	static struct trace_fields fields;

	instance_fields(&instance, &fields);
	assert_string_equal(fields.fields[1].name, "winner");
	return fields.fields[1].kind == TRACE_NULL;
}

static void assert_scores(int left, int right)
{
	assert_point(point_field(&instance, "scores", 0), left, right);
}

static void nothing_moves_or_turns_during_the_countdown(void **state)
{
	begin(&instance, &snake_game, "duel", 1);
	assert_true(screen_says(&instance, "ROUND 1"));
	tap(&instance, 0);
	wait_steps(&instance, DUEL_COUNTDOWN_STEPS);
	assert_point(head(0), 3, 11);
	wait_steps(&instance, 1);
	assert_point(head(0), 3, 10);
	assert_point(head(1), 12, 10);
}

static void each_pair_of_buttons_turns_its_own_snake(void **state)
{
	static const struct point after[BUTTON_COUNT] = {
		{ 2, 11 }, { 4, 11 }, { 11, 11 }, { 13, 11 }
	};

	for (int button = 0; button < BUTTON_COUNT; button++) {
		set_off();
		tap(&instance, button);
		move(1);
		assert_point(head(button / 2), after[button].x, after[button].y);
		assert_int_equal(head(!(button / 2)).y, 10);
	}
}

static void two_quick_turns_make_a_u_turn_and_a_third_is_dropped(void **state)
{
	set_off();
	tap_times(&instance, 1, 3);
	move(3);
	assert_point(head(0), 4, 13);
}

static void three_rounds_win_the_match_for_either_player(void **state)
{
	for (int winner = 0; winner < DUEL_PLAYERS; winner++) {
		set_off();
		for (int round = 1; round <= 3; round++) {
			assert_true(has_no_winner());
			tap(&instance, winner ? 0 : 3); /* the other one, at the nearest wall */
			wait_for_phase(DUEL_ROUND_OVER);
			assert_scores(winner ? 0 : round, winner ? round : 0);
			wait_for_phase(DUEL_PLAYING);
		}
		assert_int_equal(instance_status(&instance).state, GAME_WON);
		assert_int_equal(number_field(&instance, "winner"), winner);
		assert_true(screen_says(&instance, winner ? "RIGHT WINS" : "LEFT WINS"));
		assert_string_equal(panel_of(&instance)->digits, winner ? "0  3" : "3  0");
	}
}

static void a_match_that_nobody_plays_ends_drawn(void **state)
{
	set_off();
	wait_ms(&instance, 45000);
	assert_int_equal(instance_status(&instance).stage, STAGE_OVER);
	assert_scores(0, 0);
	assert_true(has_no_winner());
	assert_true(screen_says(&instance, "A DRAW"));
}

/* With an odd gap the heads meet in one cell, and with an even one face to face. */
static void head_to_head_the_longer_snake_wins(void **state)
{
	for (int odd = 0; odd <= 1; odd++) {
		for (int longer = DUEL_NOBODY; longer < DUEL_PLAYERS; longer++) {
			set_off();
			for (int i = 0; i < game->snakes[0].length; i++)
				game->snakes[0].body[i].x += odd;
			if (longer != DUEL_NOBODY)
				game->snakes[longer].growth = 2;
			tap(&instance, 1);
			tap(&instance, 2);
			move(5);
			assert_int_equal(game->duel.phase, DUEL_ROUND_OVER);
			assert_scores(longer == 0, longer == 1);
		}
	}
}

static void running_into_the_other_body_loses(void **state)
{
	set_off();
	game->snakes[0].growth = 9;
	for (int i = 0; i < game->snakes[1].length; i++)
		game->snakes[1].body[i].x = 5;
	move(2);
	tap(&instance, 2);
	move(2);
	assert_scores(1, 0);
}

static void an_apple_adds_four_cells_and_grows_again_elsewhere(void **state)
{
	set_off();
	game->apples[0].at = (struct point){ 3, 10 };
	game->apples[1].at = (struct point){ 0, 0 };
	move(1);
	assert_false(same_cell(point_field(&instance, "apples", 0), head(0)));
	game->apples[0].at = (struct point){ 1, 0 };
	move(7);
	assert_int_equal(number_field(&instance, "snake_0"),
			 number_field(&instance, "snake_1") + 4);
}

static void the_snakes_wear_different_shapes(void **state)
{
	int marks[DUEL_PLAYERS] = { 0 };
	const struct scene *scene;

	set_off();
	scene = scene_of(&instance);
	for (size_t i = 0; i < scene->count; i++)
		for (int player = 0; player < DUEL_PLAYERS; player++)
			marks[player] += scene->items[i].picture == duel_icon(player) &&
					 abs(scene->items[i].box.x - (player ? 446 : 194)) < 16;
	assert_int_not_equal(duel_icon(0), duel_icon(1));
	assert_true(marks[0] > 0 && marks[1] > 0);
}

static void the_automatic_player_plays_both_sides_in_short_rounds(void **state)
{
	int wins[DUEL_PLAYERS] = { 0 };

	for (int seed = 1; seed <= 6; seed++) {
		struct bot bot = { 0 };

		begin(&instance, &snake_game, "duel", seed);
		while (game->base.stage == STAGE_OPEN) {
			autoplay_step(&instance, &bot);
			assert_true(game->duel.phase_steps < 40 * STEPS_PER_S);
		}
		assert_int_equal(instance_status(&instance).state, GAME_WON);
		wins[number_field(&instance, "winner")]++;
	}
	assert_true(wins[0] > 0 && wins[1] > 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(nothing_moves_or_turns_during_the_countdown),
		cmocka_unit_test(each_pair_of_buttons_turns_its_own_snake),
		cmocka_unit_test(two_quick_turns_make_a_u_turn_and_a_third_is_dropped),
		cmocka_unit_test(three_rounds_win_the_match_for_either_player),
		cmocka_unit_test(a_match_that_nobody_plays_ends_drawn),
		cmocka_unit_test(head_to_head_the_longer_snake_wins),
		cmocka_unit_test(running_into_the_other_body_loses),
		cmocka_unit_test(an_apple_adds_four_cells_and_grows_again_elsewhere),
		cmocka_unit_test(the_snakes_wear_different_shapes),
		cmocka_unit_test(the_automatic_player_plays_both_sides_in_short_rounds),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
