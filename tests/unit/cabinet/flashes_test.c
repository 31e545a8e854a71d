// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/bot.h"
#include "render/flash_meter.h"
#include "tests/support/sample_quiz.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

/* A press every twenty steps is three a second. */
#define PRESS_STEPS 20

enum player { NOBODY, EXPERT, CHILD, DAREDEVIL };

static void watch(struct visitor *visitor, enum player player, int seconds, const char *what)
{
	int64_t start_us = visitor->now_us;
	struct flash_meter *meter;
	struct error err;
	struct bot bot = { 0 };
	struct rng rng = { start_us };
	int button = 0;

	assert_int_equal(flash_meter_new(&meter, &err), 0);
	for (int step = 0; step < seconds * STEPS_PER_S; step++) {
		visitor->now_us = start_us + step_time_us(step);
		if (player == EXPERT)
			cabinet_autoplay(visitor->cabinet, &bot, visitor->now_us);
		if (player >= CHILD && step % PRESS_STEPS == 0) {
			bool faster = player == DAREDEVIL && step % (2 * PRESS_STEPS) == 0;

			button = faster ? BUTTON_UP : rng_below(&rng, BUTTON_COUNT);
			visitor_press(visitor, button);
		}
		if (player >= CHILD && step % PRESS_STEPS == PRESS_STEPS / 2)
			visitor_release(visitor, button);
		cabinet_advance(visitor->cabinet, visitor->now_us);

		scene_begin(&visitor->scene, (struct point){ 0 });
		cabinet_draw(visitor->cabinet, visitor->now_us, &visitor->scene);
		flash_meter_frame(meter, &visitor->scene);
		flash_meter_lamps(meter, visitor_panel(visitor).lamps, visitor->now_us);
	}
	if (flash_meter_screen_peak(meter).flashes > FLASHES_ALLOWED ||
	    flash_meter_lamp_peak(meter).flashes > FLASHES_ALLOWED)
		fail_msg("%s: the screen flashes %d times, and the lamps %d", what,
			 flash_meter_screen_peak(meter).flashes,
			 flash_meter_lamp_peak(meter).flashes);
	flash_meter_free(meter);
	for (button = 0; button < BUTTON_COUNT; button++)
		visitor_release(visitor, button);
}

static void attract_keeps_within_the_limit(void **state)
{
	visitor_add_quizzes(*state);
	watch(*state, NOBODY, 32 * game_count, "attract");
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
			watch(visitor, EXPERT, 4, sample_game(game)->modes[mode].name);
			watch(visitor, CHILD, 8, sample_game(game)->modes[mode].name);
		}
	}
}

static void and_rush_at_its_fastest(void **state)
{
	visitor_start(*state, "simon", "rush");
	visitor_score(*state, 50);
	watch(*state, EXPERT, 5, "rush");
	assert_int_equal(visitor_view(*state), VIEW_GAME);
}

static void and_a_crowded_sky_at_full_speed(void **state)
{
	for (int flight = 0; flight < 3; flight++) {
		visitor_start(*state, "flyshoot", "arcade");
		visitor_score(*state, 200);
		watch(*state, DAREDEVIL, 6, "flyshoot");
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		visitor_test(attract_keeps_within_the_limit),
		visitor_test(so_does_every_mode_played_well_and_then_badly),
		visitor_test(and_rush_at_its_fastest),
		visitor_test(and_a_crowded_sky_at_full_speed),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
