// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/snake/snake.h"
#include "tests/support/gameplay.h"
#include "tests/support/test.h"

static struct game_instance instance;

static struct point head(void)
{
	return point_field(&instance, "snake", 0);
}

static struct point apple(void)
{
	return point_field(&instance, "apple", 0);
}

/* With the first seed that puts the apple on this cell. */
static void set_off_towards(const char *mode, int apple_x, int apple_y)
{
	uint64_t seed = 0;

	do
		begin(&instance, &snake_game, mode, seed++);
	while (!same_cell(apple(), (struct point){ apple_x, apple_y }));
	tap(&instance, BUTTON_RIGHT);
}

/* With the apple out of the way. */
static void set_off(const char *mode)
{
	set_off_towards(mode, 0, 0);
}

static void move(int count)
{
	while (count--) {
		struct point from = head();

		while (same_cell(head(), from) && instance_status(&instance).state == GAME_PLAYING)
			wait_for_change(&instance);
	}
}

/* With the first seed whose apples make it this long on its way to the right. */
static void grow_to(int length)
{
	uint64_t seed = 0;

	do {
		begin(&instance, &snake_game, "classic", seed++);
		tap(&instance, BUTTON_RIGHT);
		move(apple().y == 8 ? 9 : 0);
	} while (number_field(&instance, "snake") != length || apple().y >= 8);
}

static void autoplay_to(int score)
{
	struct bot bot = { 0 };

	while (instance_status(&instance).score < score &&
	       instance_status(&instance).stage == STAGE_OPEN && instance.now_us < 7200 * US_PER_S)
		autoplay_step(&instance, &bot);
	assert_int_equal(instance_status(&instance).score, score);
}

static void it_waits_for_a_press_and_then_moves_five_times_a_second(void **state)
{
	begin(&instance, &snake_game, "classic", 1);
	wait_ms(&instance, 60000);
	assert_int_equal(instance_status(&instance).state, GAME_READY);
	assert_int_equal(number_field(&instance, "snake"), 3);
	for (int i = 0; i < 3; i++)
		assert_point(point_field(&instance, "snake", i), 4 - i, 8);

	/* A reversal is dropped, but it does start the game. */
	tap(&instance, BUTTON_LEFT);
	assert_int_equal(instance_status(&instance).state, GAME_PLAYING);
	wait_ms(&instance, 199);
	assert_point(head(), 4, 8);
	wait_ms(&instance, 801);
	assert_point(head(), 9, 8);
}

static void the_buttons_are_left_up_right_and_down(void **state)
{
	static const int turns[][3] = { { 1, 4, 7 }, { 0, 3, 7 }, { 3, 3, 8 }, { 2, 4, 8 } };

	set_off("classic");
	for (size_t i = 0; i < ARRAY_SIZE(turns); i++) {
		tap(&instance, turns[i][0]);
		move(1);
		assert_point(head(), turns[i][1], turns[i][2]);
	}
}

static void an_apple_adds_a_cell_and_a_point(void **state)
{
	set_off_towards("classic", 5, 8);
	move(1);
	assert_int_equal(number_field(&instance, "snake"), 4);
	assert_point(point_field(&instance, "snake", 3), 2, 8);
	assert_string_equal(panel_of(&instance)->digits, "   1");
	assert_true(screen_says(&instance, "1"));
	assert_int_equal(number_field(&instance, "move_ms"), 200);
}

static void the_first_apple_may_be_on_any_free_cell(void **state)
{
	bool seen[SNAKE_BOARD][SNAKE_BOARD] = { { false } };

	for (int seed = 0; seed < 3000; seed++) {
		begin(&instance, &snake_game, "classic", seed);
		seen[apple().y][apple().x] = true;
	}
	for (int y = 0; y < SNAKE_BOARD; y++)
		for (int x = 0; x < SNAKE_BOARD; x++)
			assert_int_equal(seen[y][x], !(y == 8 && x >= 2 && x <= 4));
}

static void each_wall_loses(void **state)
{
	static const struct {
		enum button first, second;
		int moves;
	} directions[] = {
		{ BUTTON_RIGHT, BUTTON_RIGHT, 11 },
		{ BUTTON_UP, BUTTON_UP, 8 },
		{ BUTTON_DOWN, BUTTON_DOWN, 7 },
		{ BUTTON_UP, BUTTON_LEFT, 5 },
	};

	for (size_t i = 0; i < ARRAY_SIZE(directions); i++) {
		set_off("classic");
		tap(&instance, directions[i].first);
		tap(&instance, directions[i].second);
		move(directions[i].moves);
		assert_int_equal(instance_status(&instance).state, GAME_PLAYING);
		move(1);
		assert_int_equal(instance_status(&instance).state, GAME_LOST);
		assert_true(screen_says(&instance, "GAME OVER"));
	}
}

static void the_body_loses_but_the_leaving_tail_does_not(void **state)
{
	for (int length = 4; length <= 5; length++) {
		grow_to(length);
		for (int i = 0; i < 3; i++) {
			tap(&instance, (BUTTON_DOWN + i) % BUTTON_COUNT);
			move(1);
		}
		assert_int_equal(instance_status(&instance).state,
				 length == 4 ? GAME_PLAYING : GAME_LOST);
	}
}

static void two_turns_are_queued_and_a_third_is_dropped(void **state)
{
	set_off("classic");
	tap(&instance, BUTTON_UP);
	tap(&instance, BUTTON_LEFT);
	tap(&instance, BUTTON_DOWN);
	move(1);
	assert_point(head(), 4, 7);
	move(2);
	assert_point(head(), 2, 7);
}

static void a_repeat_or_reversal_takes_no_place_in_the_queue(void **state)
{
	set_off("classic");
	tap(&instance, BUTTON_UP);
	tap(&instance, BUTTON_UP);
	tap(&instance, BUTTON_DOWN);
	tap(&instance, BUTTON_RIGHT);
	move(2);
	assert_point(head(), 5, 7);
}

static void the_start_switch_holds_the_game_and_the_screen_says_so(void **state)
{
	begin(&instance, &snake_game, "classic", 1);
	flip(&instance, SWITCH_START, false);
	tap(&instance, BUTTON_UP);
	assert_int_equal(instance_status(&instance).state, GAME_READY);
	assert_true(screen_says(&instance, "The start switch is off"));
	flip(&instance, SWITCH_START, true);
	tap(&instance, BUTTON_RIGHT);

	wait_ms(&instance, 150);
	flip(&instance, SWITCH_START, false);
	tap(&instance, BUTTON_UP);
	wait_ms(&instance, 60000);
	assert_true(screen_says(&instance, "The start switch is off"));
	flip(&instance, SWITCH_START, true);
	assert_false(screen_says(&instance, "The start switch is off"));
	wait_ms(&instance, 49);
	assert_point(head(), 4, 8);
	wait_ms(&instance, 1);
	assert_point(head(), 5, 8);
}

static void head_and_tail_glide_without_a_jump_even_while_eating(void **state)
{
	const int ends[] = { PICTURE_SNAKE_HEAD, PICTURE_SNAKE_TAIL_19 };

	for (size_t i = 0; i < ARRAY_SIZE(ends); i++) {
		int first, last;

		set_off_towards("classic", 6, 8);
		first = last = find_sprite(&instance, ends[i])->box.x;
		for (int frame = 0; frame < 100; frame++) {
			wait_ms(&instance, 10);
			assert_in_range(find_sprite(&instance, ends[i])->box.x - last, 0, 2);
			last = find_sprite(&instance, ends[i])->box.x;
		}
		assert_true(last - first > 50);
		assert_true(scene_of(&instance)->moving);
	}
}

static void classic_wins_at_fifty(void **state)
{
	begin(&instance, &snake_game, "classic", 1);
	autoplay_to(49);
	assert_int_equal(instance_status(&instance).state, GAME_PLAYING);
	autoplay_to(50);
	assert_int_equal(instance_status(&instance).state, GAME_WON);
	assert_true(screen_says(&instance, "YOU WIN"));
}

static void fast_gains_2_ms_an_apple_down_to_80(void **state)
{
	begin(&instance, &snake_game, "fast", 1);
	for (int score = 1; score <= 63; score++) {
		autoplay_to(score);
		assert_int_equal(number_field(&instance, "move_ms"), max(200 - 2 * score, 80));
	}

	set_off_towards("fast", 5, 8);
	move(2);
	assert_int_equal(instance.now_us, (200 + 198) * US_PER_MS);
}

static void only_adaptive_starts_from_the_given_speed(void **state)
{
	for (int mode = 0; mode <= SNAKE_FULL; mode++) {
		instance_start(&instance, &snake_game,
			       &(struct game_setup){ .mode = mode, .start_ms = 150 });
		assert_int_equal(number_field(&instance, "move_ms"),
				 mode == SNAKE_ADAPTIVE ? 150 : 200);
	}
	set_off_towards("adaptive", 5, 8);
	move(1);
	assert_int_equal(number_field(&instance, "move_ms"), 198);
}

static void recent_scores_set_the_adaptive_speed(void **state)
{
	const struct game_mode *mode = &snake_game.modes[SNAKE_ADAPTIVE];

	assert_int_equal(mode->start_ms((int[]){ 0 }, 1), 220);
	assert_int_equal(mode->start_ms((int[]){ 10, 20, 60 }, 3), 190);
	assert_int_equal(mode->start_ms((int[]){ 253, 253 }, 2), 100);
}

static void the_automatic_player_fills_the_board_and_no_apple_is_on_the_snake(void **state)
{
	for (int seed = 0; seed < 3; seed++) {
		begin(&instance, &snake_game, "full", seed);
		for (int score = 1; score < 253; score++) {
			autoplay_to(score);
			for (int i = 0; i < SNAKE_FIRST_LENGTH + score; i++)
				assert_false(
					same_cell(point_field(&instance, "snake", i), apple()));
		}
		autoplay_to(253);
		assert_int_equal(instance_status(&instance).state, GAME_WON);
		assert_int_equal(number_field(&instance, "snake"), 256);
		assert_int_equal(number_field(&instance, "apple"), 0);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(it_waits_for_a_press_and_then_moves_five_times_a_second),
		cmocka_unit_test(the_buttons_are_left_up_right_and_down),
		cmocka_unit_test(an_apple_adds_a_cell_and_a_point),
		cmocka_unit_test(the_first_apple_may_be_on_any_free_cell),
		cmocka_unit_test(each_wall_loses),
		cmocka_unit_test(the_body_loses_but_the_leaving_tail_does_not),
		cmocka_unit_test(two_turns_are_queued_and_a_third_is_dropped),
		cmocka_unit_test(a_repeat_or_reversal_takes_no_place_in_the_queue),
		cmocka_unit_test(the_start_switch_holds_the_game_and_the_screen_says_so),
		cmocka_unit_test(head_and_tail_glide_without_a_jump_even_while_eating),
		cmocka_unit_test(classic_wins_at_fifty),
		cmocka_unit_test(fast_gains_2_ms_an_apple_down_to_80),
		cmocka_unit_test(only_adaptive_starts_from_the_given_speed),
		cmocka_unit_test(recent_scores_set_the_adaptive_speed),
		cmocka_unit_test(the_automatic_player_fills_the_board_and_no_apple_is_on_the_snake),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
