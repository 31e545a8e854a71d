// SPDX-License-Identifier: GPL-2.0-or-later
/* The parts that games share: easing, vectors, confetti and the hit pause. */
#include "games/common/action.h"
#include "games/common/effects.h"
#include "games/common/vector.h"
#include "tests/support/test.h"

static struct scene scene;

static void every_easing_runs_from_0_to_100(void **state)
{
	int (*const easings[])(int) = { ease_in, ease_out, ease_overshoot };

	for (size_t i = 0; i < ARRAY_SIZE(easings); i++) {
		assert_int_equal(easings[i](0), 0);
		assert_int_equal(easings[i](100), 100);
	}
	assert_in_range(ease_overshoot(60), 108, 112);
}

static void a_vector_keeps_its_length_at_any_angle(void **state)
{
	for (int degrees = -400; degrees <= 400; degrees++)
		assert_in_range(vector_length(vector_at(degrees, 1000)), 995, 1003);
	assert_int_equal(vector_at(90, 50).y, 50);
	assert_int_equal(vector_at(180, 50).x, -50);
	assert_int_equal(vector_resized((struct point){ -30, 40 }, 10).x, -6);
	assert_int_equal(vector_resized((struct point){ 0, 0 }, 10).x, 0);
}

static void confetti_never_lies_on_text(void **state)
{
	const struct box text = { 100, 380, 440, 40 };
	int below = 0;

	for (int64_t age_us = 0; age_us < 2 * US_PER_S; age_us += step_time_us(1)) {
		scene_begin(&scene, (struct point){ 0 });
		scene_text(&scene, text, ALIGN_CENTRE, COLOUR_TEXT, "Press any button");
		confetti_draw(&scene, age_us);
		for (size_t i = 1; i < scene.count; i++) {
			struct box piece = scene.items[i].box;

			if (piece.x + piece.w <= text.x || piece.x >= text.x + text.w)
				continue;
			assert_true(piece.y + piece.h <= text.y || piece.y >= text.y + text.h);
			below += piece.y > text.y;
		}
	}
	assert_true(below > 0);
}

static void a_hit_pause_skips_steps_and_holds_the_picture(void **state)
{
	const struct point from = { 0, 0 }, to = { 100, 0 };
	const int64_t half_us = step_time_us(1) / 2;
	struct action_base base = { 0 };

	assert_int_equal(action_interpolate(&base, from, to, half_us).x, 50);
	action_pause(&base, 2);
	action_pause(&base, 1);
	assert_int_equal(action_interpolate(&base, from, to, half_us).x, 0);
	assert_false(action_take_step(&base, step_time_us(1)));
	assert_false(action_take_step(&base, step_time_us(2)));
	assert_true(action_take_step(&base, step_time_us(3)));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_easing_runs_from_0_to_100),
		cmocka_unit_test(a_vector_keeps_its_length_at_any_angle),
		cmocka_unit_test(confetti_never_lies_on_text),
		cmocka_unit_test(a_hit_pause_skips_steps_and_holds_the_picture),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
