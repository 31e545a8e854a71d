// SPDX-License-Identifier: GPL-2.0-or-later
/* Who gets the lines, the module or libgpiod, in each order of events. */
#include "board/line.h"
#include "board/wiring.h"
#include "tests/support/board_fixture.h"

/* Longer than the daemon waits for anything. */
#define LONG_US (22 * US_PER_S)

static int set_up(void **state)
{
	rig_put("remove_overlays", "1");
	run_command("[ ! -e /sys/module/gameboard ] || rmmod gameboard");
	apply_overlay("gameboard-minimal");
	return board_set_up(state);
}

static struct pin yellow_pin(void)
{
	static struct wiring wiring;

	wiring_read(&wiring);
	return wiring.wires[0].pin;
}

static void assert_plays_through(const char *backend)
{
	WAIT_FOR(backend_is(backend) && fixture.health[COMPONENT_BUTTONS].state == HEALTH_OK);
	queue_taps(0, 1, 50 * MS, 0);
	assert_heard("+0 -0 ");
}

static void assert_keeps_off_the_lines(const char *reason)
{
	struct pin pin = yellow_pin();

	run_for(LONG_US);
	assert_true(backend_is("none"));
	assert_string_equal(line_owner(&pin).text, "");
	assert_non_null(strstr(fixture.health[COMPONENT_BUTTONS].detail, reason));
}

static void a_daemon_that_is_first_waits_for_the_module(void **state)
{
	fixture.config.module_tried = false;
	take_board();
	assert_keeps_off_the_lines("waiting for the module");
	run_command("modprobe gameboard");
	assert_plays_through("module");
}

static void a_module_that_was_first_is_awaited_whenever_it_leaves(void **state)
{
	run_command("modprobe gameboard");
	take_board();
	assert_plays_through("module");

	run_command("echo gameboard >/sys/bus/platform/drivers/gameboard/unbind");
	assert_keeps_off_the_lines("has not taken the board");
	run_command("rmmod gameboard");
	assert_keeps_off_the_lines("waiting for the module");
	run_command("modprobe gameboard");
	assert_plays_through("module");
}

static void a_module_that_comes_too_late_never_stops_play(void **state)
{
	take_board();
	assert_plays_through("libgpiod");
	run_command("modprobe gameboard");
	run_for(US_PER_S);
	assert_plays_through("libgpiod");

	leave_board();
	take_board();
	run_for(15 * US_PER_S);
	assert_true(backend_is("none"));
	assert_plays_through("libgpiod");
}

static void the_settings_can_ask_for_libgpiod(void **state)
{
	fixture.config = (struct board_config){ .backend = BOARD_LIBGPIOD };
	run_command("modprobe gameboard");
	take_board();
	assert_non_null(strstr(fixture.health[COMPONENT_BUTTONS].detail, "a driver has the board"));
	run_command("rmmod gameboard");
	assert_plays_through("libgpiod");
}

static void a_busy_line_is_named_and_taken_once_it_is_free(void **state)
{
	struct pin pin = yellow_pin();
	struct line *line;

	assert_int_equal(line_request(&pin, LINE_INPUT, &line), 0);
	take_board();
	assert_non_null(strstr(fixture.health[COMPONENT_BUTTONS].detail,
			       "yellow button on GPIO5 (header pin 29), held by 'board-handover'"));
	assert_true(wear_of(0).missing && !wear_of(1).missing);
	queue_taps(1, 1, 50 * MS, 0);
	assert_heard("+1 -1 ");
	line_release(line);
	assert_plays_through("libgpiod");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, board_tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		TEST(a_daemon_that_is_first_waits_for_the_module),
		TEST(a_module_that_was_first_is_awaited_whenever_it_leaves),
		TEST(a_module_that_comes_too_late_never_stops_play),
		TEST(the_settings_can_ask_for_libgpiod),
		TEST(a_busy_line_is_named_and_taken_once_it_is_free),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
