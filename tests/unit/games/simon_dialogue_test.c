// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "games/simon/simon.h"
#include "tests/support/gameplay.h"
#include "tests/support/test.h"

#define WAITS 0

static struct game_instance instance;

static void expect(const char *line, unsigned int lamps, int length_ms)
{
	assert_string_equal(panel_of(&instance)->lcd, line);
	/* The screen labels the buttons, so it only asks the question. */
	if (strchr(line, ':'))
		assert_false(screen_says(&instance, line));
	else
		assert_true(screen_says(&instance, line));
	assert_int_equal(panel_of(&instance)->lamps, lamps);
	assert_string_equal(text_field(&instance, "phase"), "dialogue");
	if (length_ms == WAITS)
		assert_true(instance_deadline_us(&instance) == TIME_NEVER &&
			    instance_status(&instance).waiting);
	else
		assert_int_equal(wait_for_change(&instance), length_ms);
}

static void reach_the_first_prompt(void)
{
	begin(&instance, &simon_game, "lcd", 1);
	wait_ms(&instance, 2000);
}

/* One right answer in react1, and then none. Returns the lamp that went unanswered. */
static unsigned int lose_with_one_point(void)
{
	unsigned int missed = 0;

	begin(&instance, &simon_game, "react1", 1);
	while (!panel_of(&instance)->lamps)
		wait_for_change(&instance);
	tap(&instance, __builtin_ctz(panel_of(&instance)->lamps));
	while (instance_status(&instance).state != GAME_LOST) {
		missed = panel_of(&instance)->lamps ?: missed;
		wait_for_change(&instance);
	}
	return missed;
}

static void the_front_door_lists_the_modes_and_waits(void **state)
{
	begin(&instance, &simon_game, "lcd", 1);
	expect("SIMON", 0, 2000);
	expect("Select mode", 7, 2000);
	expect("S1: Memory mode", 7, 2000);
	expect("S2: React mode", 7, 2000);
	expect("S3: Rush mode", 7, 2000);
	expect("Select mode", 7, WAITS);
	tap(&instance, 3);
	expect("Select mode", 7, WAITS);
	assert_int_equal(instance_status(&instance).state, GAME_READY);
}

static void memory_has_two_levels_and_react_three(void **state)
{
	reach_the_first_prompt();
	tap(&instance, 0);
	expect("Select level", 3, 2000);
	tap(&instance, 2);
	expect("S1: L1, S2: L2", 3, WAITS);

	reach_the_first_prompt();
	tap(&instance, 1);
	expect("Select level", 7, 2000);
	expect("S1:1 S2:2 S3:3", 7, WAITS);
}

static void early_answers_lead_to_each_mode(void **state)
{
	static const struct {
		const char *answers, *mode, *lcd;
	} ways[] = {
		{ "00", "memory1", "Mode 1" }, { "01", "memory2", "Mode 1" },
		{ "10", "react1", "Mode 2" },  { "11", "react2", "Mode 2" },
		{ "12", "react3", "Mode 2" },  { "2", "rush", "Mode 3" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(ways); i++) {
		reach_the_first_prompt();
		for (const char *answer = ways[i].answers; *answer; answer++)
			tap(&instance, *answer - '0');
		assert_int_equal(instance_status(&instance).state, GAME_READY);
		expect("Get ready ...", 0, 2000);
		assert_int_equal(instance_status(&instance).state, GAME_PLAYING);
		assert_string_equal(simon_game.modes[instance_status(&instance).mode].name,
				    ways[i].mode);
		assert_string_equal(panel_of(&instance)->lcd, ways[i].lcd);
		assert_false(screen_says(&instance, ways[i].lcd));

		begin(&instance, &simon_game, ways[i].mode, 1);
		expect("Get ready ...", 0, 2000);
		assert_string_equal(panel_of(&instance)->lcd, ways[i].lcd);
	}
}

static void one_press_or_chord_answers_one_prompt(void **state)
{
	begin(&instance, &simon_game, "lcd", 1);
	press(&instance, 2);
	wait_ms(&instance, 2000);
	release(&instance, 2);
	assert_string_equal(panel_of(&instance)->lcd, "Select mode");

	press(&instance, 0);
	press(&instance, 1);
	wait_ms(&instance, 2000);
	release(&instance, 0);
	release(&instance, 1);
	expect("S1: L1, S2: L2", 3, WAITS);
}

static void a_loss_buzzes_and_then_asks(void **state)
{
	unsigned int missed = lose_with_one_point();

	assert_int_equal(panel_of(&instance)->tone_hz, 127);
	assert_int_equal(instance_status(&instance).stage, STAGE_CLOSING);
	tap(&instance, 0);
	expect("Game over", missed, 1000);
	assert_int_equal(panel_of(&instance)->tone_hz, 0);
	assert_int_equal(instance_status(&instance).stage, STAGE_ASKING_AGAIN);
	expect("Play again?", 3, 2000);
	expect("S1: Y, S2: N", 3, WAITS);
}

static void yes_goes_back_to_the_choice_of_mode(void **state)
{
	lose_with_one_point();
	wait_ms(&instance, 1000);
	tap(&instance, 0);
	assert_int_equal(instance_status(&instance).state, GAME_READY);
	assert_int_equal(instance_status(&instance).stage, STAGE_OPEN);
	assert_int_equal(instance_status(&instance).score, 0);
	expect("Select mode", 7, 2000);
	tap(&instance, 2);
	wait_ms(&instance, 2000);
	assert_int_equal(number_field(&instance, "behind"), 0);
	assert_int_equal(number_field(&instance, "window_ms"), 2000);
}

static void no_says_goodbye_and_ends(void **state)
{
	lose_with_one_point();
	wait_ms(&instance, 5000);
	tap(&instance, 1);
	expect("Goodbye", 0, 2000);
	tap(&instance, 0);
	expect("Goodbye", 0, WAITS);
	assert_int_equal(instance_status(&instance).stage, STAGE_OVER);
	assert_int_equal(instance_status(&instance).score, 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_front_door_lists_the_modes_and_waits),
		cmocka_unit_test(memory_has_two_levels_and_react_three),
		cmocka_unit_test(early_answers_lead_to_each_mode),
		cmocka_unit_test(one_press_or_chord_answers_one_prompt),
		cmocka_unit_test(a_loss_buzzes_and_then_asks),
		cmocka_unit_test(yes_goes_back_to_the_choice_of_mode),
		cmocka_unit_test(no_says_goodbye_and_ends),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
