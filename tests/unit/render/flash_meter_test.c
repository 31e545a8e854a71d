// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/flash_meter.h"
#include "render/flash_red.h"
#include "tests/support/test.h"
#include "util/time.h"

static struct flash_meter *new_meter(void)
{
	struct flash_meter *meter;
	struct error err;

	assert_int_equal(flash_meter_new(NULL, &meter, &err), 0);
	return meter;
}

/* A square that jumps or fades from @dark to @light percent of white and back in @period steps. */
static int screen_flashes(int side, int dark, int light, int period, bool fading)
{
	struct flash_meter *meter = new_meter();
	static struct scene scene;
	int flashes;

	for (int step = 0; step < 80; step++) {
		int percent = 200 * (step % period) / period;

		percent = fading ? min(percent, 200 - percent) : percent / 100 * 100;
		scene_begin(&scene, (struct point){ 0 });
		scene_rect(&scene, box_at(300, 200, side, side),
			   COLOUR_MIX(COLOUR_BLACK, COLOUR_WHITE,
				      dark + (light - dark) * percent / 100));
		flash_meter_frame(meter, &scene);
	}
	flashes = flash_meter_screen_peak(meter).flashes;
	flash_meter_free(meter);
	return flashes;
}

static void it_counts_pairs_of_changes_in_a_second(void **state)
{
	assert_int_equal(screen_flashes(100, 0, 100, 20, false), 3);
	assert_int_equal(screen_flashes(100, 0, 100, 12, false), 5);
	assert_int_equal(screen_flashes(100, 0, 100, 2, false), 30);
}

static void a_fade_in_small_steps_counts(void **state)
{
	assert_int_equal(screen_flashes(100, 0, 40, 12, true), 5);
}

/* A quarter of 213 by 160 is a square of 92. */
static void a_small_area_does_not(void **state)
{
	assert_int_equal(screen_flashes(90, 0, 100, 12, false), 0);
	assert_int_equal(screen_flashes(94, 0, 100, 12, false), 5);
}

/* These greys have the luminances 0.093, 0.105, 0.784 and 0.807. */
static void nor_does_a_small_change_or_one_between_bright_colours(void **state)
{
	assert_int_equal(screen_flashes(100, 0, 34, 12, false), 0);
	assert_int_equal(screen_flashes(100, 0, 36, 12, false), 5);
	assert_int_equal(screen_flashes(100, 90, 100, 12, false), 5);
	assert_int_equal(screen_flashes(100, 91, 100, 12, false), 0);
}

/* A square jumps or fades between two colours, five times a second. */
static struct flash_peak peak_between(uint32_t one, uint32_t other, int percent_max, bool fading)
{
	struct flash_meter *meter = new_meter();
	static struct scene scene;
	struct flash_peak peak;

	for (int step = 0; step < 80; step++) {
		int sixths = fading ? min(step % 12, 12 - step % 12) : step % 12 / 6 * 6;

		scene_begin(&scene, (struct point){ 0 });
		scene_rect(&scene, box_at(300, 200, 100, 100),
			   COLOUR_MIX(one, other, percent_max * sixths / 6));
		flash_meter_frame(meter, &scene);
	}
	peak = flash_meter_screen_peak(meter);
	flash_meter_free(meter);
	return peak;
}

/* Half of pure red has a luminance of 0.05, and pure blue 0.07. */
static void saturated_red_flashes_however_dark_it_is(void **state)
{
	for (int fading = 0; fading <= 1; fading++) {
		struct flash_peak peak = peak_between(COLOUR_FIELD, COLOUR_PURE_RED, 50, fading);

		assert_int_equal(peak.flashes, 5);
		assert_true(peak.red);
		assert_int_equal(peak_between(COLOUR_FIELD, COLOUR_PURE_BLUE, 100, fading).flashes,
				 0);
	}
	assert_false(peak_between(COLOUR_FIELD, COLOUR_PURE_GREEN, 50, false).red);
}

static bool red_change(uint32_t one, uint32_t other)
{
	return is_red_change(chromaticity_of(one), chromaticity_of(other));
}

/* The built-in red is 0.81 red. It lies 0.23 from the field, and 0.17 from white. */
static void a_red_change_needs_both_saturation_and_distance(void **state)
{
	assert_true(red_change(0xff5a64, 0x111833));
	assert_false(red_change(0xff6464, 0x0000ff));
	assert_false(red_change(0xff5a64, 0xffffff));
	assert_true(red_change(0x000000, 0xff0000));
	assert_false(red_change(0x400000, 0xff0000));
}

static int lamp_flashes(const unsigned int *pattern, int length, int64_t step_ms)
{
	struct flash_meter *meter = new_meter();
	int flashes;

	for (int step = 0; step < 100; step++)
		flash_meter_lamps(meter, pattern[step % length], step * step_ms * US_PER_MS);
	flashes = flash_meter_lamp_peak(meter).flashes;
	flash_meter_free(meter);
	return flashes;
}

static void lamps_count_together_and_singly(void **state)
{
	static const unsigned int in_turn[] = { 1, 0, 2, 0, 4, 0, 8, 0 };
	static const unsigned int seesaw[] = { 1, 2 };

	assert_int_equal(lamp_flashes(in_turn, 8, 167), 3);
	assert_int_equal(lamp_flashes(in_turn, 8, 100), 5);
	assert_int_equal(lamp_flashes(seesaw, 2, 100), 5);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(it_counts_pairs_of_changes_in_a_second),
		cmocka_unit_test(a_fade_in_small_steps_counts),
		cmocka_unit_test(a_small_area_does_not),
		cmocka_unit_test(nor_does_a_small_change_or_one_between_bright_colours),
		cmocka_unit_test(saturated_red_flashes_however_dark_it_is),
		cmocka_unit_test(a_red_change_needs_both_saturation_and_distance),
		cmocka_unit_test(lamps_count_together_and_singly),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
