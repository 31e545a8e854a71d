// SPDX-License-Identifier: GPL-2.0-or-later
/* The rules that struct game_instance keeps for every game. */
#include "games/simon/simon.h"
#include "games/snake/snake.h"
#include "tests/support/gameplay.h"
#include "tests/support/test.h"

static struct game_instance instance;

static void reset(void)
{
	flip(&instance, SWITCH_RESET, true);
	flip(&instance, SWITCH_RESET, false);
}

static int64_t press_at(int button, int64_t time_us)
{
	return instance_input(&instance, &(struct input){ time_us, INPUT_PRESS, button, 0 });
}

static void reset_holds_a_game_ready_dark_and_silent(void **state)
{
	struct panel dark;

	panel_clear(&dark);
	begin(&instance, &simon_game, "memory1", 1);
	wait_ms(&instance, 2300);
	assert_int_not_equal(panel_of(&instance)->tone_hz, 0);

	flip(&instance, SWITCH_RESET, true);
	press(&instance, 0);
	wait_ms(&instance, 60000);
	assert_int_equal(instance_status(&instance).state, GAME_READY);
	assert_true(panel_equal(panel_of(&instance), &dark));
	assert_int_equal(scene_of(&instance)->count, 0);
	assert_true(instance_deadline_us(&instance) == TIME_NEVER);

	flip(&instance, SWITCH_RESET, false);
	assert_int_equal(wait_for_change(&instance), 2000);
}

static void each_reset_draws_anew_and_the_seed_decides_how(void **state)
{
	struct point apples[2][4];

	for (int run = 0; run < 2; run++) {
		begin(&instance, &snake_game, "classic", 1);
		for (int i = 0; i < 4; i++) {
			apples[run][i] = point_field(&instance, "apple", 0);
			reset();
		}
	}
	assert_memory_equal(apples[0], apples[1], sizeof(apples[0]));
	for (int i = 1; i < 4; i++)
		assert_false(same_cell(apples[0][i], apples[0][i - 1]));
}

static void a_button_held_across_a_reset_must_be_pressed_again(void **state)
{
	begin(&instance, &snake_game, "classic", 1);
	press(&instance, 1);
	flip(&instance, SWITCH_RESET, true);
	press(&instance, 3);
	flip(&instance, SWITCH_RESET, false);
	release(&instance, 3);
	assert_int_equal(instance_status(&instance).state, GAME_READY);
	assert_int_equal(panel_of(&instance)->lamps, 0);
	release(&instance, 1);
	press(&instance, 1);
	assert_int_equal(instance_status(&instance).state, GAME_PLAYING);
}

static void the_start_switch_stays_off_across_a_reset(void **state)
{
	begin(&instance, &snake_game, "classic", 1);
	flip(&instance, SWITCH_START, false);
	reset();
	tap(&instance, 1);
	assert_int_equal(instance_status(&instance).state, GAME_READY);
}

static void repeating_a_switch_or_a_press_changes_nothing(void **state)
{
	begin(&instance, &snake_game, "classic", 1);
	press(&instance, BUTTON_UP);
	press(&instance, BUTTON_RIGHT);
	wait_ms(&instance, 400);
	flip(&instance, SWITCH_RESET, false);
	press(&instance, BUTTON_UP);
	wait_ms(&instance, 200);
	assert_point(point_field(&instance, "snake", 0), 6, 7);
}

static void screen_off_blanks_the_display_and_play_goes_on(void **state)
{
	begin(&instance, &simon_game, "classic", 1);
	flip(&instance, SWITCH_SCREEN, false);
	wait_ms(&instance, 300);
	assert_true(instance_blanked(&instance));
	assert_int_equal(scene_of(&instance)->count, 0);
	assert_int_equal(scene_of(&instance)->background, COLOUR_BLACK);
	assert_int_not_equal(panel_of(&instance)->lamps, 0);
	flip(&instance, SWITCH_SCREEN, true);
	assert_true(screen_says(&instance, "Watch"));
}

static void an_input_comes_before_a_deadline_of_the_same_moment(void **state)
{
	begin(&instance, &snake_game, "classic", 1);
	press_at(BUTTON_RIGHT, 0);
	assert_int_equal(press_at(BUTTON_UP, 200000), 200000);
	instance_advance(&instance, 200000);
	assert_point(point_field(&instance, "snake", 0), 4, 7);

	/* Once that deadline has run, the recorded time must say that the input came after. */
	assert_int_equal(press_at(BUTTON_LEFT, 200000), 200001);
}

static void a_late_stamp_is_applied_at_the_games_time(void **state)
{
	begin(&instance, &snake_game, "classic", 1);
	wait_ms(&instance, 500);
	assert_int_equal(press_at(BUTTON_UP, 1000), 500000);
	assert_int_equal(instance_deadline_us(&instance), 700000);
}

static void start_too_many_tunes(void *state, const struct game_setup *setup, int64_t now_us)
{
	static const struct note early[] = { { 100, 10 }, { 0 } };
	static const struct note last[] = { { 200, 10 }, { 300, 20 }, { 0 } };

	snake_game.modes->ops->start(state, setup, now_us);
	for (int i = 0; i < 2 * GAME_EVENTS_MAX; i++)
		action_play_tune(state, early, SOUND_POINT);
	action_play_tune(state, last, SOUND_POINT);
}

static void the_latest_tune_is_played_note_by_note(void **state)
{
	struct game noisy = snake_game;
	struct game_mode mode = *noisy.modes;
	struct game_ops ops = *mode.ops;

	ops.start = start_too_many_tunes;
	mode.ops = &ops;
	noisy.modes = &mode;
	noisy.mode_count = 1;
	begin(&instance, &noisy, "classic", 1);
	assert_int_equal(panel_of(&instance)->tone_hz, 200);
	assert_int_equal(wait_for_change(&instance), 10);
	assert_int_equal(panel_of(&instance)->tone_hz, 300);
	assert_int_equal(wait_for_change(&instance), 20);
	assert_int_equal(panel_of(&instance)->tone_hz, 0);
	assert_true(instance_deadline_us(&instance) == TIME_NEVER);
}

static void numbers_are_right_aligned_and_stop_at_9999(void **state)
{
	struct panel panel;

	panel_set_number(&panel, 42);
	assert_string_equal(panel.digits, "  42");
	panel_set_number(&panel, 10000);
	assert_string_equal(panel.digits, "9999");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(reset_holds_a_game_ready_dark_and_silent),
		cmocka_unit_test(each_reset_draws_anew_and_the_seed_decides_how),
		cmocka_unit_test(a_button_held_across_a_reset_must_be_pressed_again),
		cmocka_unit_test(the_start_switch_stays_off_across_a_reset),
		cmocka_unit_test(repeating_a_switch_or_a_press_changes_nothing),
		cmocka_unit_test(screen_off_blanks_the_display_and_play_goes_on),
		cmocka_unit_test(an_input_comes_before_a_deadline_of_the_same_moment),
		cmocka_unit_test(a_late_stamp_is_applied_at_the_games_time),
		cmocka_unit_test(the_latest_tune_is_played_note_by_note),
		cmocka_unit_test(numbers_are_right_aligned_and_stop_at_9999),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
