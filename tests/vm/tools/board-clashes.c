// SPDX-License-Identifier: GPL-2.0-or-later
/* A pin that something else has costs one part, and the status names the part, pin and owner. */
#include "board/line.h"
#include "tests/support/board_fixture.h"

#define MUXED_LINE "/sys/module/rig/parameters/muxed_line"

static struct line *hogs[4];
static size_t hog_count;

static int set_up(void **state)
{
	rig_put("remove_overlays", "1");
	run_command("[ ! -e /sys/module/gameboard ] || rmmod gameboard");
	apply_overlay("i2c-rival");
	return board_set_up(state);
}

static int tear_down(void **state)
{
	run_command("echo -1 >" MUXED_LINE);
	while (hog_count)
		line_release(hogs[--hog_count]);
	return board_tear_down(state);
}

static void hog(enum wire_role role, int index)
{
	static struct wiring wiring;

	wiring_read(&wiring);
	assert_int_equal(
		line_request(&wiring_find(&wiring, role, index)->pin, LINE_INPUT, &hogs[hog_count]),
		0);
	hog_count++;
}

static void assert_fault(enum component component, const char *detail)
{
	assert_string_equal(fixture.health[component].detail, detail);
	assert_int_equal(fixture.health[component].state, HEALTH_FAULTY);
	assert_non_null(strstr(fixture.health[component].hint, "has the pin"));
}

static void assert_clashes_are_named(bool module)
{
	hog(WIRE_INPUT, BUTTON_UP);
	hog(WIRE_LAMP, BUTTON_RIGHT);
	hog(WIRE_CHAIN, CHAIN_CLOCK);
	hog(WIRE_SPEAKER, 0);
	run_command("echo 3 >" MUXED_LINE);
	if (module)
		run_command("modprobe gameboard");
	fixture.config.release_us[BUTTON_UP] = 20000;
	take_board();
	assert_true(backend_is(module ? "module" : "libgpiod"));

	assert_fault(COMPONENT_BUTTONS,
		     "red button on GPIO6 (header pin 31), held by 'board-clashes'");
	assert_fault(COMPONENT_SWITCHES,
		     "service switch on GPIO3 (header pin 5), held by '/i2c@7e804000'");
	assert_fault(COMPONENT_LAMPS,
		     "green lamp on GPIO22 (header pin 15), held by 'board-clashes'");
	for (int component = COMPONENT_TALLY; component <= COMPONENT_DIGITS; component++)
		assert_fault(component,
			     "chain clock on GPIO11 (header pin 23), held by 'board-clashes'");
	if (module)
		assert_fault(COMPONENT_SPEAKER,
			     "speaker on GPIO12 (header pin 32), held by 'board-clashes'");

	assert_true(wear_of(BUTTON_UP).missing);
	queue_taps(BUTTON_LEFT, 1, 50 * MS, 0);
	assert_heard("+0 -0 ");
	fixture.panel.lamps = BIT(BUTTON_LEFT);
	show_panel();
	WAIT_FOR(lamp_levels() & BIT(BUTTON_LEFT));
}

static void the_modules_lost_parts_are_named(void **state)
{
	assert_clashes_are_named(true);
}

static void libgpiods_are_too(void **state)
{
	assert_clashes_are_named(false);
}

static void a_refused_pin_with_no_owner_is_not_blamed_on_the_wiring(void **state)
{
	run_command("echo 4 >" MUXED_LINE);
	take_board();
	assert_fault(COMPONENT_SWITCHES,
		     "reset switch on GPIO4 (header pin 7), which the pin controller refuses");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		TEST(the_modules_lost_parts_are_named),
		TEST(libgpiods_are_too),
		TEST(a_refused_pin_with_no_owner_is_not_blamed_on_the_wiring),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
