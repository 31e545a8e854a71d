// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/simon/simon.h"
#include "tests/support/gameplay.h"
#include "tests/support/test.h"

static struct game_instance instance;

/* Returns how long that took, in milliseconds. */
static int wait_for_cue(void)
{
	int waited_ms = 0;

	while (!panel_of(&instance)->lamps)
		waited_ms += wait_for_change(&instance);
	return waited_ms;
}

static void answer_after(int ms, int button)
{
	wait_for_cue();
	wait_ms(&instance, ms);
	tap(&instance, button);
}

static void the_score_is_the_median_of_five_on_any_button(void **state)
{
	static const int times_ms[] = { 310, 100, 60000, 250, 250 };

	begin(&instance, &simon_game, "reaction", 1);
	for (int i = 0; i < 5; i++) {
		assert_int_equal(instance_status(&instance).score, 0);
		answer_after(times_ms[i], i % BUTTON_COUNT);
		assert_int_equal(number_field(&instance, "reaction_ms"), min(times_ms[i], 9999));
	}
	assert_int_equal(instance_status(&instance).state, GAME_WON);
	assert_int_equal(instance_status(&instance).score, 250);
	assert_string_equal(panel_of(&instance)->digits, " 250");
	assert_true(screen_says(&instance, "250 ms"));
}

static void a_false_start_repeats_the_try_and_the_third_leaves_no_score(void **state)
{
	begin(&instance, &simon_game, "reaction", 2);
	answer_after(200, 0);
	answer_after(99, 0);
	assert_true(screen_says(&instance, "Too soon!"));
	/* The other hand. */
	tap(&instance, 1);
	wait_ms(&instance, 1000);
	tap(&instance, 0);
	assert_int_equal(number_field(&instance, "false_starts"), 2);
	assert_int_equal(number_field(&instance, "tries"), 1);
	answer_after(1, 0);
	assert_int_equal(instance_status(&instance).state, GAME_LOST);
	assert_int_equal(instance_status(&instance).score, 0);
}

static void a_try_is_timed_from_when_its_cue_was_first_seen(void **state)
{
	begin(&instance, &simon_game, "reaction", 3);
	instance_input(&instance, &(struct input){ 1000, INPUT_CUE_SHOWN });
	assert_false(scene_of(&instance)->timed_cue);
	wait_for_cue();
	assert_true(scene_of(&instance)->timed_cue);
	for (int frame = 0; frame < 2; frame++) {
		wait_ms(&instance, 15);
		instance_input(&instance, &(struct input){ instance.now_us, INPUT_CUE_SHOWN });
	}
	wait_ms(&instance, 200);
	tap(&instance, 0);
	assert_int_equal(number_field(&instance, "reaction_ms"), 215);
}

static void the_wait_cannot_be_learnt(void **state)
{
	int shortest_ms = INT32_MAX, longest_ms = 0;

	for (int seed = 0; seed < 100; seed++) {
		int waited_ms;

		begin(&instance, &simon_game, "reaction", seed);
		waited_ms = wait_for_cue();
		shortest_ms = min(shortest_ms, waited_ms);
		longest_ms = max(longest_ms, waited_ms);
	}
	assert_in_range(shortest_ms, 1500, 1700);
	assert_in_range(longest_ms, 4300, 4500);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_score_is_the_median_of_five_on_any_button),
		cmocka_unit_test(a_false_start_repeats_the_try_and_the_third_leaves_no_score),
		cmocka_unit_test(a_try_is_timed_from_when_its_cue_was_first_seen),
		cmocka_unit_test(the_wait_cannot_be_learnt),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
