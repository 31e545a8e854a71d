// SPDX-License-Identifier: GPL-2.0-or-later
/* React and rush. */
#include "games/simon/simon.h"
#include "tests/support/gameplay.h"
#include "tests/support/test.h"

static struct game_instance instance;

/* Waits for the lamps to be dark and then for a cue. Returns its button. */
static int next_cue(void)
{
	while (panel_of(&instance)->lamps)
		wait_for_change(&instance);
	while (!panel_of(&instance)->lamps)
		wait_for_change(&instance);
	return __builtin_ctz(panel_of(&instance)->lamps);
}

static void react_windows_shrink_to_their_floors(void **state)
{
	static const struct {
		const char *mode;
		int first_ms, floor_ms;
	} levels[] = { { "react1", 2097, 1049 }, { "react2", 1573, 655 }, { "react3", 1049, 393 } };

	for (size_t i = 0; i < ARRAY_SIZE(levels); i++) {
		begin(&instance, &simon_game, levels[i].mode, i);
		for (int answers = 0; answers < 12; answers++) {
			int window_ms = max(levels[i].first_ms - 131 * answers, levels[i].floor_ms);
			int cue = next_cue();

			assert_int_equal(number_field(&instance, "window_ms"), window_ms);
			assert_int_equal(wait_for_change(&instance), 250);
			assert_int_equal(panel_of(&instance)->lamps, 0);
			wait_ms(&instance, window_ms - 1);
			tap(&instance, cue);
			assert_int_equal(instance_status(&instance).score, answers + 1);
		}
		next_cue();
		wait_ms(&instance, 250 + levels[i].floor_ms);
		assert_int_equal(instance_status(&instance).state, GAME_LOST);
	}
}

static void react_times_run_from_the_start_of_the_cue(void **state)
{
	int cue;

	begin(&instance, &simon_game, "react1", 1);
	cue = next_cue();
	wait_ms(&instance, 180);
	tap(&instance, cue);
	assert_int_equal(number_field(&instance, "reaction_ms"), 180);

	cue = next_cue();
	wait_ms(&instance, 1234);
	press(&instance, cue);
	assert_int_equal(number_field(&instance, "reaction_ms"), 1234);
	assert_string_equal(panel_of(&instance)->digits, "1234");
	assert_true(screen_says(&instance, "1234 ms"));
}

static void react_rests_after_the_release_and_ignores_presses_then(void **state)
{
	int cue;

	begin(&instance, &simon_game, "react3", 1);
	cue = next_cue();
	press(&instance, cue);
	wait_ms(&instance, 9000);
	release(&instance, cue);
	for (int button = 0; button < BUTTON_COUNT; button++)
		press(&instance, button);
	assert_int_equal(panel_of(&instance)->lamps, 0);
	assert_int_equal(wait_for_change(&instance), 500);
	assert_int_equal(number_field(&instance, "behind"), 1);
	assert_int_equal(instance_status(&instance).state, GAME_PLAYING);
	assert_int_equal(instance_status(&instance).score, 1);
}

static void a_wrong_press_loses(void **state)
{
	static const char *const modes[] = { "react2", "rush" };

	for (size_t i = 0; i < ARRAY_SIZE(modes); i++) {
		begin(&instance, &simon_game, modes[i], 1);
		press(&instance, next_cue() ^ 1);
		assert_int_equal(instance_status(&instance).state, GAME_LOST);
		assert_int_equal(instance_status(&instance).score, 0);
	}
}

static void assert_rush_closes_to(int floor_ms)
{
	int64_t interval_us = 2000 * US_PER_MS;
	int cue = next_cue();

	for (int i = 0; i < 60; i++) {
		int64_t cued_us = instance.now_us;

		tap(&instance, cue);
		wait_for_change(&instance);
		assert_int_equal(instance.now_us - cued_us, interval_us / 2);
		cue = next_cue();
		assert_int_equal(instance.now_us - cued_us, interval_us);
		interval_us = max(interval_us * 95 / 100, floor_ms * US_PER_MS);
	}
	assert_int_equal(number_field(&instance, "window_ms"), floor_ms);
	assert_int_equal(instance_status(&instance).score, 60);
}

static void rush_closes_in_to_200_ms_or_334_under_the_flash_limit(void **state)
{
	instance_start(&instance, &simon_game, &(struct game_setup){ .mode = SIMON_RUSH });
	assert_rush_closes_to(200);
	begin(&instance, &simon_game, "rush", 1);
	assert_rush_closes_to(334);
	assert_true(simon_game.modes[SIMON_RUSH].affected_by_flash_limit);
}

static void rush_is_answered_in_order_and_may_run_two_behind(void **state)
{
	int older;

	begin(&instance, &simon_game, "rush", 1);
	older = next_cue();
	for (int i = 0; i < 20; i++) {
		int newer = next_cue();

		assert_int_equal(number_field(&instance, "behind"), 2);
		tap(&instance, older);
		older = newer;
	}
	assert_int_equal(instance_status(&instance).score, 20);
	next_cue();
	wait_for_change(&instance);
	assert_int_equal(instance_status(&instance).state, GAME_PLAYING);
	wait_for_change(&instance);
	assert_int_equal(number_field(&instance, "behind"), 3);
	assert_int_equal(instance_status(&instance).state, GAME_LOST);
}

static void rush_ignores_a_press_with_nothing_to_answer(void **state)
{
	begin(&instance, &simon_game, "rush", 1);
	tap(&instance, next_cue());
	for (int button = 0; button < BUTTON_COUNT; button++)
		tap(&instance, button);
	assert_int_equal(instance_status(&instance).state, GAME_PLAYING);
	assert_int_equal(instance_status(&instance).score, 1);
}

static void the_automatic_player_keeps_up_at_three_presses_a_second(void **state)
{
	for (int mode = 0; mode < simon_game.mode_count; mode++) {
		struct bot bot = { 0 };

		begin(&instance, &simon_game, simon_game.modes[mode].name, mode);
		while (instance.now_us < 90 * US_PER_S) {
			int64_t before_us = bot.pressed_us;

			autoplay_step(&instance, &bot);
			if (bot.pressed_us != before_us)
				assert_true(bot.pressed_us - before_us >= US_PER_S / 3);
		}
		assert_int_not_equal(instance_status(&instance).state, GAME_LOST);
		assert_true(instance_status(&instance).score >= 5);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(react_windows_shrink_to_their_floors),
		cmocka_unit_test(react_times_run_from_the_start_of_the_cue),
		cmocka_unit_test(react_rests_after_the_release_and_ignores_presses_then),
		cmocka_unit_test(a_wrong_press_loses),
		cmocka_unit_test(rush_closes_in_to_200_ms_or_334_under_the_flash_limit),
		cmocka_unit_test(rush_is_answered_in_order_and_may_run_two_behind),
		cmocka_unit_test(rush_ignores_a_press_with_nothing_to_answer),
		cmocka_unit_test(the_automatic_player_keeps_up_at_three_presses_a_second),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
