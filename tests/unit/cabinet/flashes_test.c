// SPDX-License-Identifier: GPL-2.0-or-later
/* The flash limit on what the cabinet shows, in the default theme. */
#include "tests/support/sample_quiz.h"
#include "tests/support/test.h"
#include "tests/support/visitor_flashes.h"

static void attract_keeps_within_the_limit(void **state)
{
	visitor_add_quizzes(*state);
	visitor_watch(*state, NULL, NOBODY, 32 * game_count, "attract");
}

static void so_does_every_mode_played_well_and_then_badly(void **state)
{
	struct visitor *visitor = *state;

	visitor_add_quizzes(visitor);
	for (int game = 0; game < game_count; game++) {
		for (int mode = 0; mode < sample_game(game)->mode_count; mode++) {
			visitor_start(visitor, sample_game(game)->name,
				      sample_game(game)->modes[mode].name);
			visitor_score(visitor, 8);
			visitor_watch(visitor, NULL, EXPERT, 4,
				      sample_game(game)->modes[mode].name);
			visitor_watch(visitor, NULL, CHILD, 8, sample_game(game)->modes[mode].name);
		}
	}
}

static void and_the_fastest_scan_of_the_menus_and_of_each_game(void **state)
{
	struct visitor *visitor = *state;

	visitor->options.one_button = true;
	visitor->options.scan_ms = SCAN_MS_MIN;
	visitor->options.time_limit_seconds = 5;
	visitor_add_quizzes(visitor);
	visitor_tap(visitor, CONFIRM);
	visitor_watch(visitor, NULL, NOBODY, 4, "the menu");
	visitor_watch(visitor, NULL, CHILD, 3, "the menus");
	for (int game = 0; game < game_count; game++) {
		visitor_start(visitor, sample_game(game)->name, "");
		visitor_watch(visitor, NULL, NOBODY, 3, sample_game(game)->name);
		visitor_watch(visitor, NULL, CHILD, 3, sample_game(game)->name);
	}
}

static void and_rush_at_its_fastest(void **state)
{
	visitor_start(*state, "simon", "rush");
	visitor_score(*state, 50);
	visitor_watch(*state, NULL, EXPERT, 5, "rush");
	assert_int_equal(visitor_view(*state), VIEW_GAME);
}

static void and_a_crowded_sky_at_full_speed(void **state)
{
	for (int flight = 0; flight < 3; flight++) {
		visitor_start(*state, "flyshoot", "arcade");
		visitor_score(*state, 200);
		visitor_watch(*state, NULL, DAREDEVIL, 6, "flyshoot");
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		visitor_test(attract_keeps_within_the_limit),
		visitor_test(so_does_every_mode_played_well_and_then_badly),
		visitor_test(and_the_fastest_scan_of_the_menus_and_of_each_game),
		visitor_test(and_rush_at_its_fastest),
		visitor_test(and_a_crowded_sky_at_full_speed),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
