// SPDX-License-Identifier: GPL-2.0-or-later
/* Classic and memory, played only by what the lamps show. */
#include <string.h>

#include "games/simon/simon.h"
#include "tests/support/gameplay.h"
#include "tests/support/test.h"

static const int tones_hz[] = { 252, 310, 415, 209 };

static struct game_instance instance;
static int seen[SIMON_STEPS_MAX];

static void assert_lit(int lamp)
{
	assert_int_equal(panel_of(&instance)->lamps, lamp == NO_BUTTON ? 0 : BIT(lamp));
	assert_int_equal(panel_of(&instance)->tone_hz, lamp == NO_BUTTON ? 0 : tones_hz[lamp]);
}

/* Fills seen[], and returns the number of steps. */
static int watch(void)
{
	int count = 0;

	while (strcmp(text_field(&instance, "phase"), "input") != 0) {
		wait_for_change(&instance);
		if (panel_of(&instance)->lamps)
			seen[count++] = __builtin_ctz(panel_of(&instance)->lamps);
	}
	return count;
}

static void play_rounds(int rounds)
{
	while (rounds--)
		for (int i = 0, count = watch(); i < count; i++)
			tap(&instance, seen[i]);
}

static int wrong(int button)
{
	return (button + 1) % BUTTON_COUNT;
}

static void each_round_repeats_the_last_and_adds_a_step(void **state)
{
	int before[SIMON_STEPS_MAX];

	begin(&instance, &simon_game, "classic", 1);
	for (int round = 1; round <= 10; round++) {
		assert_int_equal(instance_status(&instance).state, GAME_PLAYING);
		assert_int_equal(panel_of(&instance)->tally, round - 1);
		assert_string_equal(panel_of(&instance)->digits, "    ");
		assert_int_equal(watch(), round);
		assert_memory_equal(seen, before, (round - 1) * sizeof(seen[0]));
		memcpy(before, seen, sizeof(seen));
		for (int i = 0; i < round; i++)
			tap(&instance, seen[i]);
	}
	assert_int_equal(instance_status(&instance).state, GAME_WON);
	assert_int_equal(instance_status(&instance).score, 10);
	assert_int_equal(panel_of(&instance)->tally, 10);
	assert_string_equal(panel_of(&instance)->digits, "good");
	assert_true(screen_says(&instance, "good"));
}

static void playback_is_gap_lamp_gap_lamp(void **state)
{
	unsigned int heard = 0;

	begin(&instance, &simon_game, "classic", 3);
	play_rounds(9);
	for (int i = 0; i < 10; i++) {
		assert_string_equal(text_field(&instance, "phase"), "playback");
		assert_false(instance_status(&instance).waiting);
		assert_lit(NO_BUTTON);
		assert_int_equal(wait_for_change(&instance), 250);
		heard |= panel_of(&instance)->lamps;
		assert_lit(__builtin_ctz(panel_of(&instance)->lamps));
		assert_int_equal(wait_for_change(&instance), 500);
	}
	assert_int_equal(heard, BUTTONS_ALL);
	assert_string_equal(text_field(&instance, "phase"), "input");
	assert_true(instance_status(&instance).waiting);
	assert_true(instance_deadline_us(&instance) == TIME_NEVER);
}

static void a_press_that_began_in_playback_never_counts(void **state)
{
	begin(&instance, &simon_game, "classic", 1);
	for (int button = 0; button < BUTTON_COUNT; button++)
		press(&instance, button);
	assert_int_equal(watch(), 1);
	assert_lit(NO_BUTTON);
	release(&instance, seen[0]);
	assert_int_equal(instance_status(&instance).score, 0);

	/* Nor do the three that are still held stand in the way. */
	tap(&instance, seen[0]);
	assert_int_equal(instance_status(&instance).score, 1);
}

static void a_round_ends_on_its_last_release_and_other_presses_wait(void **state)
{
	begin(&instance, &simon_game, "classic", 1);
	watch();
	press(&instance, seen[0]);
	tap(&instance, wrong(seen[0]));
	wait_ms(&instance, 60000);
	assert_lit(seen[0]);
	assert_int_equal(instance_status(&instance).state, GAME_PLAYING);
	assert_int_equal(instance_status(&instance).score, 0);
	release(&instance, seen[0]);
	assert_lit(NO_BUTTON);
	assert_int_equal(instance_status(&instance).score, 1);
}

static void a_wrong_press_loses_at_once_and_lights_the_correct_lamp(void **state)
{
	begin(&instance, &simon_game, "classic", 1);
	play_rounds(2);
	watch();
	tap(&instance, seen[0]);
	press(&instance, wrong(seen[1]));
	assert_int_equal(instance_status(&instance).state, GAME_LOST);
	assert_string_equal(panel_of(&instance)->digits, "lose");
	assert_true(screen_says(&instance, "lose"));
	assert_int_equal(panel_of(&instance)->tally, 2);
	wait_ms(&instance, 60000);
	assert_lit(seen[1]);
	release(&instance, wrong(seen[1]));
	assert_lit(NO_BUTTON);
}

static void after_the_end_only_a_reset_does_anything(void **state)
{
	for (int rounds = 9; rounds <= 10; rounds++) {
		uint64_t ended;

		begin(&instance, &simon_game, "classic", 1);
		play_rounds(rounds);
		if (rounds < 10 && watch())
			tap(&instance, wrong(seen[0]));
		wait_ms(&instance, 2000);
		assert_int_equal(instance_status(&instance).stage, STAGE_OVER);
		ended = play_hash(&instance);
		for (int button = 0; button < BUTTON_COUNT; button++) {
			press(&instance, button);
			assert_int_equal(play_hash(&instance), ended);
			release(&instance, button);
		}
		flip(&instance, SWITCH_RESET, true);
		flip(&instance, SWITCH_RESET, false);
		assert_int_equal(watch(), 1);
	}
}

static void the_first_step_is_random_even_from_small_seeds(void **state)
{
	int counts[BUTTON_COUNT] = { 0 };

	for (int seed = 0; seed < 400; seed++) {
		begin(&instance, &simon_game, "classic", seed);
		watch();
		counts[seen[0]]++;
	}
	for (int button = 0; button < BUTTON_COUNT; button++)
		assert_in_range(counts[button], 70, 130);
}

static void each_button_has_its_own_shape_and_place_and_grows_when_lit(void **state)
{
	int right = 0;
	int dark_size;

	begin(&instance, &simon_game, "classic", 1);
	for (int button = 0; button < BUTTON_COUNT; button++) {
		const struct scene_item *icon = find_sprite(&instance, button_icon(button));

		assert_true(icon->box.x > right);
		right = icon->box.x + icon->box.w;
		dark_size = icon->box.w;
	}
	wait_for_change(&instance);
	assert_true(find_sprite(&instance, button_icon(__builtin_ctz(panel_of(&instance)->lamps)))
			    ->box.w > dark_size);
}

static void memory_steps_are_a_lamp_and_then_a_silence(void **state)
{
	begin(&instance, &simon_game, "memory1", 1);
	play_rounds(2);
	assert_int_equal(wait_for_change(&instance), 250);
	for (int i = 0; i < 3; i++) {
		seen[i] = __builtin_ctz(panel_of(&instance)->lamps);
		assert_lit(seen[i]);
		assert_int_equal(wait_for_change(&instance), 250);
		assert_lit(NO_BUTTON);
		assert_string_equal(text_field(&instance, "phase"), "playback");
		assert_int_equal(wait_for_change(&instance), 250);
	}
	assert_string_equal(text_field(&instance, "phase"), "input");
	assert_string_equal(panel_of(&instance)->digits, "   2");
	press(&instance, seen[0]);
	assert_lit(seen[0]);
}

static void memory2_adds_one_to_four_steps_up_to_a_hundred(void **state)
{
	unsigned int added = 0;
	int length = 0;

	begin(&instance, &simon_game, "memory2", 1);
	while (instance_status(&instance).state != GAME_WON) {
		int count = watch();

		assert_in_range(count - length, 1, 4);
		added |= BIT(count - length);
		length = count;
		for (int i = 0; i < count; i++)
			tap(&instance, seen[i]);
	}
	assert_int_equal(length, 100);
	assert_int_equal(added, 0x1e);
}

static void the_automatic_player_wins_memory1_at_a_hundred_steps(void **state)
{
	struct bot bot = { 0 };

	begin(&instance, &simon_game, "memory1", 7);
	while (instance_status(&instance).stage == STAGE_OPEN && instance.now_us < 7200 * US_PER_S)
		autoplay_step(&instance, &bot);
	assert_int_equal(instance_status(&instance).state, GAME_WON);
	assert_int_equal(instance_status(&instance).score, 100);
	assert_string_equal(panel_of(&instance)->lcd, "You win");
	wait_for_change(&instance);
	assert_string_equal(panel_of(&instance)->lcd, "Play again?");
}

static void the_digits_take_a_translation_only_if_they_can_show_it(void **state)
{
	struct translation translation = { &simon_messages[SIMON_MSG_DIGITS_LOSE], "AUS" };
	struct language language = { &translation, 1 };

	begin(&instance, &simon_game, "classic", 0);
	show_in(&language);
	watch();
	tap(&instance, wrong(seen[0]));
	assert_string_equal(panel_of(&instance)->digits, "AUS ");
	translation.text = "raté";
	assert_string_equal(panel_of(&instance)->digits, "lose");
	assert_true(screen_says(&instance, "raté"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_round_repeats_the_last_and_adds_a_step),
		cmocka_unit_test(playback_is_gap_lamp_gap_lamp),
		cmocka_unit_test(a_press_that_began_in_playback_never_counts),
		cmocka_unit_test(a_round_ends_on_its_last_release_and_other_presses_wait),
		cmocka_unit_test(a_wrong_press_loses_at_once_and_lights_the_correct_lamp),
		cmocka_unit_test(after_the_end_only_a_reset_does_anything),
		cmocka_unit_test(the_first_step_is_random_even_from_small_seeds),
		cmocka_unit_test(each_button_has_its_own_shape_and_place_and_grows_when_lit),
		cmocka_unit_test(memory_steps_are_a_lamp_and_then_a_silence),
		cmocka_unit_test(memory2_adds_one_to_four_steps_up_to_a_hundred),
		cmocka_unit_test(the_automatic_player_wins_memory1_at_a_hundred_steps),
		cmocka_unit_test(the_digits_take_a_translation_only_if_they_can_show_it),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
