// SPDX-License-Identifier: GPL-2.0-or-later
/* The LCD line, from the daemon's text to the glass. It wants hd44780 loaded, and no overlay. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/random.h"
#include "tests/support/board_fixture.h"

#define TEXT "0123456789ABCDEF"
#define BLANK "                "

static void show_text(const char *text)
{
	panel_set_lcd(&fixture.panel, text);
	show_panel();
}

static void take_lcd(const char *overlay)
{
	rig_put("remove_overlays", "1");
	apply_overlay(overlay);
	take_board();
	assert_int_equal(fixture.health[COMPONENT_LCD].state, HEALTH_OK);
	show_text(TEXT);
}

static void the_usual_kind_shows_all_sixteen_characters(void **state)
{
	take_lcd("gameboard");
	WAIT_FOR(rig_shows("lcd_8x2", TEXT));
	assert_string_equal(rig_text("lcd_16x1"), "01234567        ");
	show_text("\033[2J\f\nGrüße");
	WAIT_FOR(rig_shows("lcd_8x2", " [2J  Gr\365\342e     "));
	leave_board();
	assert_string_equal(rig_text("lcd_8x2"), BLANK);
}

static void the_linear_kind_does_too(void **state)
{
	take_lcd("linear-lcd");
	WAIT_FOR(rig_shows("lcd_16x1", TEXT));
	assert_string_equal(rig_text("lcd_8x2"), "01234567        ");
}

static void a_spike_on_the_clock_wire_does_not_garble_the_next_text(void **state)
{
	take_lcd("gameboard");
	WAIT_FOR(rig_shows("lcd_8x2", TEXT));
	run_for(100 * MS);
	rig_put("lcd_spike", "1");
	show_text("After the spike!");
	run_for(100 * MS);
	assert_string_equal(rig_text("lcd_8x2"), "After the spike!");
}

static void assert_repairs(const char *overlay, const char *glass, size_t rounds)
{
	/* Shift at each write, either way; shifted; off; one row; two; 8 bits; writing glyphs. */
	static const char *const commands[] = { "7",	"5",	"0x18", "8",
						"0x20", "0x28", "0x30", "0x40" };
	struct rng rng = { 1 };

	take_lcd(overlay);
	for (size_t round = 0; round < min(rounds, ARRAY_SIZE(commands)); round++) {
		int64_t spike_us;

		WAIT_FOR(rig_shows(glass, TEXT));
		run_for(100 * MS + rng_below(&rng, 3 * US_PER_S));
		spike_us = clock_now_us();
		rig_put("lcd_command", "0x1c");
		rig_put("lcd_command", commands[rng_below(&rng, ARRAY_SIZE(commands))]);
		rig_put("lcd_command", commands[round]);
		assert_false(round == 0 && rig_shows(glass, TEXT));
		if (rng_below(&rng, 2))
			rig_put("lcd_spike", "1");
		WAIT_FOR(rig_shows(glass, TEXT));
		run_for(100 * MS);
		assert_string_equal(rig_text(glass), TEXT);
		assert_true(clock_now_us() - spike_us < 5 * US_PER_S);
	}
}

static void it_is_right_again_within_five_seconds_of_any_noise(void **state)
{
	assert_repairs("gameboard", "lcd_8x2", SIZE_MAX);
	leave_board();
	assert_repairs("linear-lcd", "lcd_16x1", 2);
}

/* It takes 9 ms, or about 20 on lines that sleep. The driver's own set-up takes 100. */
static void a_repair_is_too_short_to_see(void **state)
{
	long blink_us;

	take_lcd("gameboard");
	WAIT_FOR(rig_shows("lcd_8x2", TEXT));
	rig_put("lcd_blink_us", "0");
	run_for(9 * US_PER_S);
	blink_us = strtol(rig_text("lcd_blink_us"), NULL, 10);
	print_message("# the longest blink took %ld us\n", blink_us);
	assert_in_range(blink_us, 1, 30 * MS);
}

static void another_user_of_it_is_reported_and_outwaited(void **state)
{
	int other;

	take_lcd("gameboard");
	WAIT_FOR(rig_shows("lcd_8x2", TEXT));
	run_for(20 * MS);
	other = open("/dev/lcd", O_WRONLY);
	show_text("Later");
	WAIT_FOR(fixture.health[COMPONENT_LCD].state == HEALTH_FAULTY);
	close(other);
	WAIT_FOR(rig_shows("lcd_8x2", "Later           "));
	WAIT_FOR(fixture.health[COMPONENT_LCD].state == HEALTH_OK);
}

static void a_driver_that_comes_late_gets_the_text(void **state)
{
	run_command("rmmod hd44780");
	take_board();
	show_text(TEXT);
	assert_int_equal(fixture.health[COMPONENT_LCD].state, HEALTH_MISSING);
	assert_non_null(strstr(fixture.health[COMPONENT_LCD].hint, "modprobe hd44780"));
	run_command("modprobe hd44780");
	WAIT_FOR(rig_shows("lcd_8x2", TEXT));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		BOARD_TEST(the_usual_kind_shows_all_sixteen_characters),
		BOARD_TEST(the_linear_kind_does_too),
		BOARD_TEST(a_spike_on_the_clock_wire_does_not_garble_the_next_text),
		BOARD_TEST(it_is_right_again_within_five_seconds_of_any_noise),
		BOARD_TEST(a_repair_is_too_short_to_see),
		BOARD_TEST(another_user_of_it_is_reported_and_outwaited),
		BOARD_TEST(a_driver_that_comes_late_gets_the_text),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
