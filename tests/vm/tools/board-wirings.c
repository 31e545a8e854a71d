// SPDX-License-Identifier: GPL-2.0-or-later
/* Other boards than the reference, through libgpiod, which reads their wiring itself. */
#include "tests/support/board_fixture.h"

static void take_board_of(const char *overlay)
{
	rig_put("remove_overlays", "1");
	apply_overlay(overlay);
	take_board();
	assert_true(backend_is("libgpiod"));
}

static void assert_missing(enum component component, const char *detail)
{
	assert_int_equal(fixture.health[component].state, HEALTH_MISSING);
	assert_string_equal(fixture.health[component].detail, detail);
}

static void the_minimal_board_has_no_other_parts(void **state)
{
	take_board_of("gameboard-minimal");
	assert_int_equal(fixture.health[COMPONENT_LAMPS].state, HEALTH_OK);
	for (int component = COMPONENT_TALLY; component <= COMPONENT_SPEAKER; component++)
		assert_missing(component, "not fitted");
	assert_missing(COMPONENT_SWITCHES, "not fitted");
}

static void inverted_outputs_are_dark_while_high(void **state)
{
	take_board_of("inverted");
	WAIT_FOR(lamp_levels() == BIT(0) && rig_shows("chain", "ff ff ff ff 00 00"));
	fixture.panel.lamps = BIT(0) | BIT(1);
	panel_set_number(&fixture.panel, 1);
	show_panel();
	WAIT_FOR(lamp_levels() == BIT(1) && rig_shows("chain", "ff ff ff f9 00 00"));
}

static void multiplexed_digits_need_the_module(void **state)
{
	take_board_of("multiplexed");
	assert_missing(COMPONENT_DIGITS, "needs the module");
}

static void expanders_may_come_late_and_their_switches_are_polled(void **state)
{
	take_board_of("gameboard-vga666");
	assert_int_equal(fixture.health[COMPONENT_LAMPS].state, HEALTH_MISSING);
	set_contact(24, true);
	assert_heard("+0 ");

	fixture.panel = (struct panel){ .lamps = BIT(1), .tally = 2, .digits = "1  7" };
	show_panel();
	run_command("modprobe -a i2c-gpio pinctrl-mcp23s08_i2c");
	WAIT_FOR(rig_shows("expanders", "06 00 00 07 03 00 0f 02"));
	assert_heard("-0 ");
	set_contact(RIG_EXPANDER_LINE, true);
	assert_heard("reset=1 ");
}

static void assert_press_time_is_restored(void)
{
	assert_true(wear_of(2).press_us == 200 && wear_of(3).press_us == 1000);
	fixture.config.press_us[3] = 3000;
	apply_config();
	assert_int_equal(wear_of(3).press_us, 3000);
	fixture.config.press_us[3] = 0;
	apply_config();
	assert_int_equal(wear_of(3).press_us, 1000);
}

/* Also through the module, whose figures are read from sysfs. */
static void a_button_on_an_expander_keeps_its_longer_press_time(void **state)
{
	take_board_of("expander-button");
	WAIT_FOR(!wear_of(3).missing);
	assert_press_time_is_restored();
	leave_board();

	run_command("modprobe gameboard");
	take_board();
	WAIT_FOR(backend_is("module") && !wear_of(3).missing);
	assert_press_time_is_restored();
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		BOARD_TEST(the_minimal_board_has_no_other_parts),
		BOARD_TEST(inverted_outputs_are_dark_while_high),
		BOARD_TEST(multiplexed_digits_need_the_module),
		BOARD_TEST(expanders_may_come_late_and_their_switches_are_polled),
		BOARD_TEST(a_button_on_an_expander_keeps_its_longer_press_time),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
