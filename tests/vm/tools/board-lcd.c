// SPDX-License-Identifier: GPL-2.0-or-later
/* The LCD line, from the daemon's text to the glass. It wants hd44780 loaded, and no overlay. */
#include <fcntl.h>
#include <unistd.h>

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

static void it_is_right_again_within_five_seconds_of_a_spike(void **state)
{
	take_lcd("gameboard");
	for (int64_t phase_us = 0; phase_us < 4 * US_PER_S; phase_us += 2500 * MS) {
		int64_t spike_us;

		show_text("Before");
		run_for(phase_us);
		WAIT_FOR(rig_shows("lcd_8x2", "Before          "));
		spike_us = clock_now_us();
		rig_put("lcd_spike", "1");
		show_text(TEXT);
		run_for(20 * MS);
		assert_false(rig_shows("lcd_8x2", TEXT));
		WAIT_FOR(rig_shows("lcd_8x2", TEXT));
		assert_true(clock_now_us() - spike_us < 5 * US_PER_S);
	}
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
		BOARD_TEST(it_is_right_again_within_five_seconds_of_a_spike),
		BOARD_TEST(another_user_of_it_is_reported_and_outwaited),
		BOARD_TEST(a_driver_that_comes_late_gets_the_text),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
