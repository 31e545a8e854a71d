// SPDX-License-Identifier: GPL-2.0-or-later
/* What every back end of the reference board must do, for the parts that it declares. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/board_fixture.h"
#include "tests/support/bounce.h"

enum { RESET_LINE = 4, START_LINE = 18, SCREEN_LINE = 9, SERVICE_LINE = 3, SPEAKER_LINE = 12 };

#define DARK_CHAIN "00 00 00 00 00 00"

static const struct backend_facts {
	const char *name, *overlay;
	unsigned int lacks; /* parts */
	int queued_edges; /* at most, for a button whose reader is away */
	bool filters; /* with our filter, which keeps figures and gives the time of the first edge */
} backends[] = {
	{ "module", "gameboard", 0, 128, true },
	{ "libgpiod", "gameboard", BIT(COMPONENT_SPEAKER), GPIOD_MAJOR == 1 ? 16 : 1024, true },
	{ "stock", "gameboard-stock", BIT(COMPONENT_TALLY) | BIT(COMPONENT_DIGITS) | BIT(COMPONENT_SPEAKER), 128, false },
}, *backend;

static bool drives(enum component component)
{
	return !(backend->lacks & BIT(component));
}

static void assert_buttons_say(const char *words)
{
	WAIT_FOR(strstr(fixture.health[COMPONENT_BUTTONS].detail, words));
	assert_int_equal(fixture.health[COMPONENT_BUTTONS].state, HEALTH_FAULTY);
}

static void assert_tap_arrives(enum button button)
{
	int64_t start_us = queue_taps(button, 1, 50 * MS, 0);

	WAIT_FOR(fixture.pressed_us[button] >= start_us && !(fixture.held & BIT(button)));
	if (backend->filters)
		assert_in_range(fixture.pressed_us[button], start_us, start_us + MS);
}

static int speaker_edges_within(int64_t length_us)
{
	int rig = open(RIG_DEVICE, O_RDONLY | O_NONBLOCK), count = 0;
	int64_t end_ns = (clock_now_us() + length_us) * 1000;
	struct rig_edge edge;

	run_for(length_us);
	while (read(rig, &edge, sizeof(edge)) > 0 && (int64_t)edge.time_ns < end_ns)
		count += edge.line == SPEAKER_LINE;
	close(rig);
	return count;
}

static void light_everything(void)
{
	fixture.panel = (struct panel){ BUTTONS_ALL, PANEL_TALLY_MAX, "8888", .tone_hz = 440 };
	show_panel();
}

static bool everything_is_lit(void)
{
	return lamp_levels() == BUTTONS_ALL &&
	       rig_shows("chain", drives(COMPONENT_DIGITS) ? "7f 7f 7f 7f ff 03" : DARK_CHAIN) &&
	       (speaker_edges_within(10 * MS) > 0) == drives(COMPONENT_SPEAKER);
}

static bool everything_is_dark(void)
{
	return !lamp_levels() && rig_shows("chain", DARK_CHAIN) && !speaker_edges_within(10 * MS);
}

static void the_back_end_is_selected_and_reports_its_components(void **state)
{
	take_board();
	assert_true(backend_is(backend->name));
	for (int component = COMPONENT_BUTTONS; component <= COMPONENT_SPEAKER; component++)
		if (component != COMPONENT_LCD) /* which needs no back end */
			assert_int_equal(fixture.health[component].state,
					 drives(component) ? HEALTH_OK : HEALTH_MISSING);
	assert_false(wear_of(0).missing);
	assert_int_equal(wear_of(0).measured, backend->filters);
	assert_heard("");
}

static void each_button_and_switch_is_heard_as_itself(void **state)
{
	static const unsigned int lines[] = { RESET_LINE, START_LINE, SCREEN_LINE, SERVICE_LINE };

	set_contact(SERVICE_LINE, true);
	take_board();
	assert_heard("service=1 ");
	for (int button = 0; button < BUTTON_COUNT; button++)
		assert_tap_arrives(button);
	assert_heard("+0 -0 +1 -1 +2 -2 +3 -3 ");
	for (int id = 0; id < SWITCH_COUNT; id++) {
		set_contact(lines[id], id != SWITCH_SERVICE);
		run_for(100 * MS);
	}
	assert_heard("reset=1 start=0 screen=0 service=0 ");
}

static void bounce_on_every_button_gives_one_press_each(void **state)
{
	static struct actuation actuation;
	struct rng rng = { 1 };

	take_board();
	for (int round = 1; round <= 5; round++) {
		int64_t start_us = clock_now_us() + 20 * MS;

		for (int i = 0; i < 2 * BUTTON_COUNT; i++) {
			bounce_generate(&rng,
					i < BUTTON_COUNT ? ACTUATION_PRESS : ACTUATION_RELEASE,
					&actuation);
			rig_play(fixture.rig, (start_us + i * (10 * MS)) * 1000,
				 rig_button_lines[i % BUTTON_COUNT], &actuation);
		}
		run_for(200 * MS);
		for (int button = 0; button < BUTTON_COUNT; button++)
			assert_int_equal(fixture.presses[button], round);
		assert_int_equal(fixture.held, 0);
	}
}

static void a_long_press_with_a_ragged_end_is_one_press(void **state)
{
	int64_t end_us;

	take_board();
	end_us = queue_taps(1, 1, 500 * MS, 0) + 500 * MS;
	for (int i = 0; i < 3; i++)
		rig_tap(fixture.rig, 1, end_us + 1500 + i * INT64_C(2750), MS);
	assert_heard("+1 -1 ");
}

static void spikes_are_counted_and_never_heard(void **state)
{
	int64_t glitches;

	take_board();
	glitches = wear_of(2).glitches;
	queue_taps(2, 40, 100, 20 * MS);
	run_for(US_PER_S);
	assert_heard("");
	assert_int_equal(wear_of(2).glitches > glitches, backend->filters);
}

static void lamps_tally_and_digits_show_the_panel(void **state)
{
	long torn_latches = strtol(rig_text("torn_latches"), NULL, 10);

	take_board();
	for (unsigned int lamps = 1; lamps <= BUTTONS_ALL; lamps++) {
		fixture.panel.lamps = lamps;
		show_panel();
		WAIT_FOR(lamp_levels() == lamps);
	}
	fixture.panel.tally = 9;
	panel_set_number(&fixture.panel, 123);
	show_panel();
	WAIT_FOR(rig_shows("chain", drives(COMPONENT_DIGITS) ? "00 06 5b 4f ff 01" : DARK_CHAIN));
	assert_int_equal(strtol(rig_text("torn_latches"), NULL, 10), torn_latches);
}

static void a_tone_has_its_pitch_and_its_end(void **state)
{
	int edges = drives(COMPONENT_SPEAKER) ? 88 : 0;

	take_board();
	fixture.panel.tone_hz = 440;
	show_panel();
	run_for(10 * MS);
	assert_in_range(speaker_edges_within(100 * MS), max(edges - 2, 0), edges ? edges + 2 : 0);
	fixture.panel.tone_hz = 0;
	show_panel();
	run_for(10 * MS);
	assert_true(everything_is_dark());
}

static void it_is_left_dark_and_can_be_switched_off_after_a_kill(void **state)
{
	pid_t child;

	take_board();
	light_everything();
	WAIT_FOR(everything_is_lit());
	leave_board();
	WAIT_FOR(everything_is_dark());

	child = fork();
	if (child == 0) {
		board_set_up(state);
		take_board();
		light_everything();
		run_for(200 * MS);
		raise(SIGKILL);
	}
	waitpid(child, NULL, 0);
	assert_int_equal(lamp_levels(), BUTTONS_ALL);
	assert_int_equal(hardware_outputs_off(&fixture.config), 0);
	WAIT_FOR(everything_is_dark());
}

/* Yellow's release and green's press are lost in the flood, and red's last edge may be. */
static void an_overflow_ends_with_every_key_as_it_is(void **state)
{
	const int taps = backend->queued_edges / 2 + 8;
	int64_t end_us;

	take_board();
	set_contact(rig_button_lines[0], true);
	set_contact(rig_button_lines[1], true);
	WAIT_FOR(fixture.held == (BIT(0) | BIT(1)));

	end_us = queue_taps(1, taps, 40 * MS, 40 * MS) + taps * (80 * MS);
	set_contact(rig_button_lines[0], false);
	set_contact(rig_button_lines[2], true);
	sleep_until_us(end_us);
	run_for(100 * MS);
	assert_int_equal(fixture.held, BIT(2));
	assert_true(fixture.presses[1] < taps);
	assert_int_equal(fixture.health[COMPONENT_BUTTONS].state, HEALTH_OK);
	assert_tap_arrives(1);
}

/* gpio-keys lets nothing of chatter through unless each level outlasts its 5 ms. */
static void a_held_and_a_chattering_button_are_named_and_the_rest_play(void **state)
{
	int64_t half_us = backend->filters ? 2500 : 12500;
	int presses;

	set_contact(rig_button_lines[0], true);
	take_board();
	run_for(1800 * MS);
	queue_taps(1, 1900 * MS / half_us, half_us, half_us);
	assert_tap_arrives(2);
	assert_buttons_say("yellow on GPIO5 (header pin 29) is stuck; "
			   "red on GPIO6 (header pin 31) is chattering");
	assert_int_equal(fixture.held, 0);
	presses = fixture.presses[1];
	assert_tap_arrives(3);
	assert_false(rig_shows("unplayed", "0"));

	set_contact(rig_button_lines[0], false);
	WAIT_FOR(fixture.health[COMPONENT_BUTTONS].state == HEALTH_OK);
	assert_true(fixture.presses[0] == 0 && fixture.presses[1] == presses);
	assert_tap_arrives(0);
	assert_tap_arrives(1);
}

static int presses_from_ten_worn_ones(enum button button)
{
	int before = fixture.presses[button];

	for (int i = 0; i < 10; i++) {
		queue_taps(button, 2, 60 * MS, 14 * MS);
		run_for(300 * MS);
	}
	return fixture.presses[button] - before;
}

static void a_worn_button_is_named_with_the_time_that_cures_it(void **state)
{
	fixture.config.release_us[3] = 10000;
	take_board();
	assert_int_equal(presses_from_ten_worn_ones(3), 20);
	assert_buttons_say(backend->filters ? "release_us = 20000 would cure" : "debounce_ms=20");
	if (!backend->filters)
		return;
	fixture.config.release_us[3] = wear_of(3).suggested_release_us;
	apply_config();
	assert_int_equal(presses_from_ten_worn_ones(3), 10);
	assert_int_equal(fixture.health[COMPONENT_BUTTONS].state, HEALTH_OK);
	assert_int_equal(fixture.learnt_saves, 0);

	fixture.config.release_us[3] = 0;
	apply_config();
	assert_int_equal(wear_of(3).release_us, 10000);
}

/* The wall switch: a new daemon, and a module that has forgotten all. */
static void restart_everything(void)
{
	leave_board();
	rig_put("remove_overlays", "1");
	apply_overlay(backend->overlay);
	take_board();
}

static void a_worn_button_tunes_itself_for_good_and_is_still_named(void **state)
{
	int release_us;

	take_board();
	assert_int_equal(presses_from_ten_worn_ones(3), 12);
	assert_buttons_say("blue on GPIO26 (header pin 37) is worn");
	assert_non_null(strstr(fixture.health[COMPONENT_BUTTONS].hint, "Replace"));
	release_us = wear_of(3).release_us;
	assert_in_range(release_us, 17000, 18000);
	assert_true(wear_of(3).fault == BUTTON_CHATTERING && wear_of(2).release_us == 10000);
	assert_string_equal(fixture.learnt,
			    path_of("gameboard-debounce 1\nblue 0 %d\n", release_us).text);

	restart_everything();
	assert_int_equal(wear_of(3).release_us, release_us);
	assert_buttons_say("is worn");
	assert_tap_arrives(3);
	run_for(60 * US_PER_S);
	assert_int_equal(fixture.learnt_saves, 1);

	/* A time in the settings wins, and without it the learnt one is back. */
	fixture.config.release_us[3] = 30000;
	apply_config();
	assert_int_equal(wear_of(3).release_us, 30000);
	assert_int_equal(fixture.health[COMPONENT_BUTTONS].state, HEALTH_OK);
	fixture.config.release_us[3] = 0;
	apply_config();
	assert_int_equal(wear_of(3).release_us, release_us);

	fixture.config.self_tuning = false;
	apply_config();
	assert_int_equal(presses_from_ten_worn_ones(3), 20);
	assert_string_equal(fixture.learnt, "");
}

static void a_noisy_cable_raises_the_press_time_and_is_no_fault(void **state)
{
	take_board();
	queue_taps(0, 10, MS, 200 * MS);
	WAIT_FOR(strstr(fixture.health[COMPONENT_BUTTONS].detail,
			"GPIO5 (header pin 29) has a noisy"));
	assert_int_equal(fixture.health[COMPONENT_BUTTONS].state, HEALTH_OK);
	assert_int_equal(fixture.presses[0], 2);
	restart_everything();
	assert_in_range(wear_of(0).press_us, 1100, 1400);
}

static void a_line_that_stormed_works_again(void **state)
{
	take_board();
	queue_taps(0, 300, 60, 60);
	assert_tap_arrives(1);
	run_for(3 * US_PER_S);
	assert_int_equal(fixture.held, 0);
	assert_tap_arrives(0);
}

static void a_board_that_goes_lets_go_and_catches_up_when_it_is_back(void **state)
{
	take_board();
	light_everything();
	set_contact(rig_button_lines[2], true);
	assert_heard("+2 ");
	set_contact(RESET_LINE, true);
	assert_heard("reset=1 ");

	rig_put("remove_overlays", "1");
	assert_heard("-2 reset=0 ");
	WAIT_FOR(backend_is("none") && everything_is_dark());
	assert_int_equal(fixture.health[COMPONENT_BUTTONS].state, HEALTH_MISSING);
	assert_int_equal(fixture.health[COMPONENT_LAMPS].state, HEALTH_MISSING);
	assert_true(wear_of(0).missing);

	apply_overlay(backend->overlay);
	WAIT_FOR(backend_is(backend->name) && everything_is_lit());
	assert_heard("reset=1 ");
	assert_tap_arrives(0);
}

int main(int argc, char **argv)
{
	const struct CMUnitTest tests[] = {
		BOARD_TEST(the_back_end_is_selected_and_reports_its_components),
		BOARD_TEST(each_button_and_switch_is_heard_as_itself),
		BOARD_TEST(bounce_on_every_button_gives_one_press_each),
		BOARD_TEST(a_long_press_with_a_ragged_end_is_one_press),
		BOARD_TEST(spikes_are_counted_and_never_heard),
		BOARD_TEST(lamps_tally_and_digits_show_the_panel),
		BOARD_TEST(a_tone_has_its_pitch_and_its_end),
		BOARD_TEST(it_is_left_dark_and_can_be_switched_off_after_a_kill),
		BOARD_TEST(an_overflow_ends_with_every_key_as_it_is),
		BOARD_TEST(a_held_and_a_chattering_button_are_named_and_the_rest_play),
		BOARD_TEST(a_worn_button_is_named_with_the_time_that_cures_it),
		BOARD_TEST(a_line_that_stormed_works_again),
		BOARD_TEST(a_board_that_goes_lets_go_and_catches_up_when_it_is_back),
	};
	const struct CMUnitTest tuning_tests[] = {
		BOARD_TEST(a_worn_button_tunes_itself_for_good_and_is_still_named),
		BOARD_TEST(a_noisy_cable_raises_the_press_time_and_is_no_fault),
	};

	for (backend = backends; argc == 2 && backend < backends + ARRAY_SIZE(backends); backend++)
		if (strcmp(backend->name, argv[1]) == 0)
			return cmocka_run_group_tests(tests, NULL, NULL) +
			       (backend->filters ?
					cmocka_run_group_tests(tuning_tests, NULL, NULL) :
					0);
	fputs("Usage: board-suite module|libgpiod|stock\n", stderr);
	return EXIT_USAGE;
}
