// SPDX-License-Identifier: GPL-2.0-or-later
/* Whatever in the service takes minutes or days: the hours, the watchdog and the log's limits. */
#include <errno.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "app/dispatch.h"
#include "games/registry.h"
#include "loop/errno_health.h"
#include "tests/simulated/service_fixture.h"
#include "tests/support/test.h"

#define HOURS "daily = 06:00-17:00\n"

static void pass_minutes(struct exhibit *exhibit, int minutes)
{
	exhibit_pass(exhibit, minutes * US_PER_MINUTE, US_PER_MINUTE);
}

static void pass_seconds(struct exhibit *exhibit, int seconds)
{
	exhibit_pass(exhibit, seconds * US_PER_S, US_PER_S);
}

static bool asleep(const struct exhibit *exhibit)
{
	return exhibit_view(exhibit) == VIEW_ASLEEP;
}

/* The service looks at the wall clock once a minute. */
static bool asleep_after_setting(struct exhibit *exhibit, const char *wall)
{
	clocks_set_wall(wall);
	pass_seconds(exhibit, 61);
	return asleep(exhibit);
}

static void start_simon(struct exhibit *exhibit)
{
	assert_int_equal(service_start_game(exhibit->service, game_find("simon"), 0), 0);
}

static unsigned int lamps(const struct exhibit *exhibit)
{
	struct panel panel;

	cabinet_panel(exhibit->service->cabinet, &panel);
	return panel.lamps;
}

static void expect_cue(struct exhibit *exhibit, int after_ms, int for_ms)
{
	exhibit_pass(exhibit, after_ms * US_PER_MS - 1, 100 * US_PER_MS);
	assert_int_equal(lamps(exhibit), 0);
	exhibit_pass(exhibit, 1, 1);
	assert_int_not_equal(lamps(exhibit), 0);
	exhibit_pass(exhibit, for_ms * US_PER_MS - 1, 100 * US_PER_MS);
	assert_int_not_equal(lamps(exhibit), 0);
	exhibit_pass(exhibit, 1, 1);
	assert_int_equal(lamps(exhibit), 0);
}

static void a_boot_after_opening_time_is_open_and_one_before_it_is_not(void **state)
{
	struct exhibit *exhibit = *state;

	clocks_set_wall("2040-01-03 08:00:00");
	exhibit_start(exhibit, HOURS);
	assert_int_equal(exhibit_view(exhibit), VIEW_ATTRACT);
	exhibit_stop(exhibit);

	clocks_set_wall("2040-01-03 05:59:30");
	exhibit_start(exhibit, HOURS);
	pass_seconds(exhibit, 29);
	assert_true(asleep(exhibit));
	assert_non_null(strstr(exhibit->status, "Asleep, outside opening hours"));
	pass_seconds(exhibit, 2);
	assert_int_equal(exhibit_view(exhibit), VIEW_ATTRACT);
}

static void an_unknown_time_means_open_until_it_is_known(void **state)
{
	struct exhibit *exhibit = *state;

	clocks_set_synchronised(false);
	clocks_set_wall("2040-01-03 03:00:00");
	exhibit_start(exhibit, HOURS);
	assert_false(asleep(exhibit));
	assert_non_null(strstr(exhibit->status, "the time is unknown"));

	clocks_set_synchronised(true);
	pass_minutes(exhibit, 2);
	assert_true(asleep(exhibit));
	/* A clock that was right does not become wrong when the network goes. */
	clocks_set_synchronised(false);
	pass_minutes(exhibit, 2);
	assert_true(asleep(exhibit));
	exhibit_stop(exhibit);

	exhibit_start(exhibit, HOURS "trust_clock = on\n");
	assert_true(asleep(exhibit));
}

static void the_hours_follow_a_clock_that_is_set_and_summer_time(void **state)
{
	struct exhibit *exhibit = *state;

	exhibit_start(exhibit, HOURS);
	assert_true(asleep_after_setting(exhibit, "2040-01-02 23:00:00"));
	assert_false(asleep_after_setting(exhibit, "2041-07-01 10:00:00"));

	/* That night the clocks go from two to three. */
	assert_true(asleep_after_setting(exhibit, "2040-03-25 01:00:00"));
	pass_minutes(exhibit, 4 * 60 - 2);
	assert_true(asleep(exhibit));
	pass_minutes(exhibit, 2);
	assert_false(asleep(exhibit));
}

static void a_jump_of_the_wall_clock_leaves_a_game_alone(void **state)
{
	static const char *const jumps[] = { "2040-01-04 12:00:00", "2040-01-02 12:00:00",
					     "2040-01-04 23:00:00", "1970-01-01 02:00:00" };
	struct exhibit *exhibit = *state;

	exhibit_start(exhibit, HOURS);
	for (size_t i = 0; i < ARRAY_SIZE(jumps); i++) {
		start_simon(exhibit);
		clocks_set_wall(jumps[i]);
		flow_refresh(exhibit->service);
		expect_cue(exhibit, 250, 500);
		assert_int_equal(exhibit_view(exhibit), VIEW_GAME);
	}
}

static void a_visitor_may_finish_after_closing_time_but_not_stay(void **state)
{
	struct exhibit *exhibit = *state;

	clocks_set_wall("2040-01-03 16:59:30");
	exhibit_start(exhibit, HOURS "idle_seconds = 0\n");
	start_simon(exhibit);
	pass_minutes(exhibit, 29);
	assert_int_equal(exhibit_view(exhibit), VIEW_GAME);
	pass_minutes(exhibit, 3);
	assert_true(asleep(exhibit));
	exhibit_tap(exhibit, 0);
	assert_true(asleep(exhibit));
}

static void an_order_lasts_until_the_hours_agree_with_it_and_change_again(void **state)
{
	struct exhibit *exhibit = *state;

	exhibit_start(exhibit, HOURS);
	service_order(exhibit->service, ORDER_SLEEP);
	assert_true(asleep_after_setting(exhibit, "2040-01-03 16:00:00"));
	assert_true(asleep_after_setting(exhibit, "2040-01-03 18:00:00"));
	assert_false(asleep_after_setting(exhibit, "2040-01-04 06:00:00"));

	assert_true(asleep_after_setting(exhibit, "2040-01-04 18:00:00"));
	service_order(exhibit->service, ORDER_WAKE);
	assert_false(asleep_after_setting(exhibit, "2040-01-04 23:00:00"));
	assert_false(asleep_after_setting(exhibit, "2040-01-05 12:00:00"));
	assert_true(asleep_after_setting(exhibit, "2040-01-05 17:00:00"));
}

static void the_service_switch_refuses_games_and_shows_in_the_status(void **state)
{
	struct exhibit *exhibit = *state;

	exhibit_start(exhibit, "");
	service_input(exhibit->service, SOURCE_BOARD,
		      &(struct input){ clock_now_us(), INPUT_SWITCH, SWITCH_SERVICE, 1 });
	pass_seconds(exhibit, 1);
	assert_true(service_start_game(exhibit->service, 0, 0) < 0);
	assert_true(service_attract(exhibit->service) < 0);
	assert_non_null(strstr(exhibit->status, "In the service menu; the service switch is on"));
}

static void a_reload_brings_new_words_to_the_next_game(void **state)
{
	struct exhibit *exhibit = *state;
	int simon = game_find("simon");
	struct panel panel;
	FILE *file;

	exhibit_start(exhibit, "[words simon]\nlcd_get_ready = Pr\u00eat ?\n");
	for (int game = 0; game < 2; game++) {
		service_start_game(exhibit->service, simon, game_find_mode(games[simon], "rush"));
		file = fopen(exhibit->settings, "ae");
		fputs("lcd_get_ready = Fertig?\n", file);
		fclose(file);
		service_reload(exhibit->service);
		cabinet_panel(exhibit->service->cabinet, &panel);
		assert_string_equal(panel.lcd, game ? "Fertig?" : "Pr\u00eat ?");
	}
}

static void a_stop_saves_the_score_of_a_game_in_progress(void **state)
{
	struct exhibit *exhibit = *state;
	struct contest classic = { game_find("simon"), 0, false };
	int cue;

	exhibit_start(exhibit, "");
	start_simon(exhibit);
	exhibit_pass(exhibit, 500 * US_PER_MS, US_PER_S);
	cue = __builtin_ctz(lamps(exhibit));
	pass_seconds(exhibit, 1);
	exhibit_tap(exhibit, cue);
	exhibit_stop(exhibit);

	exhibit_start(exhibit, "");
	assert_int_equal(
		scores_list(cabinet_scores(exhibit->service->cabinet), classic)->best[0].points, 1);
}

static void timing_is_unchanged_past_2_to_the_31_and_32_ms(void **state)
{
	struct exhibit *exhibit = *state;

	exhibit_start(exhibit, "");
	for (int bits = 31; bits <= 32; bits++) {
		int64_t wait_us = ((INT64_C(1) << bits) - 400) * US_PER_MS - clock_now_us();

		assert_true(wait_us > 0);
		service_order(exhibit->service, ORDER_SLEEP);
		exhibit_pass(exhibit, wait_us, US_PER_DAY);
		start_simon(exhibit);
		expect_cue(exhibit, 250, 500);

		exhibit->feeds = 0;
		pass_seconds(exhibit, 59);
		assert_int_equal(exhibit_view(exhibit), VIEW_GAME);
		pass_seconds(exhibit, 1);
		assert_int_equal(exhibit_view(exhibit), VIEW_ATTRACT);
		assert_int_equal(exhibit->feeds, 12);
	}
}

static void the_watchdog_goes_unfed_when_the_game_stops_keeping_time(void **state)
{
	struct exhibit *exhibit = *state;

	exhibit_start(exhibit, "");
	assert_int_equal(exhibit->feeds, 1);
	start_simon(exhibit);
	sd_event_source_set_enabled(exhibit->service->game_timer, SD_EVENT_OFF);
	exhibit_pass(exhibit, EXHIBIT_WATCHDOG_US, US_PER_S);
	assert_int_equal(exhibit->feeds, 1);
	assert_non_null(strstr(exhibit->last_logged, "stopped keeping time"));
}

static void the_watchdog_goes_unfed_while_the_screen_takes_no_frames(void **state)
{
	struct exhibit *exhibit = *state;

	exhibit_start(exhibit, "");
	exhibit_screen_stalled = true;
	exhibit_pass(exhibit, EXHIBIT_WATCHDOG_US, US_PER_S);
	exhibit_screen_stalled = false;
	assert_int_equal(exhibit->feeds, 1);
	assert_non_null(strstr(exhibit->last_logged, "stopped taking frames"));
}

static int run_away(sd_event_source *source, void *context)
{
	clocks_advance(US_PER_S);
	return 0;
}

static void the_watchdog_goes_unfed_when_something_runs_away_with_the_loop(void **state)
{
	struct exhibit *exhibit = *state;
	sd_event_source *source;

	exhibit_start(exhibit, "");
	assert_true(sd_event_add_defer(exhibit->loop, &source, run_away, NULL) >= 0);
	sd_event_source_set_enabled(source, SD_EVENT_ON);
	for (int turn = 0; turn < 100; turn++)
		exhibit_turn(exhibit);
	assert_int_equal(exhibit->feeds, 1);

	sd_event_source_unref(source);
	pass_seconds(exhibit, 1);
	assert_int_equal(exhibit->feeds, 2);
}

static void a_flapping_part_is_limited_and_drowns_no_other(void **state)
{
	struct exhibit *exhibit = *state;
	struct health_listener health;

	exhibit_start(exhibit, "");
	health = flow_listeners(exhibit->service).health;
	pass_minutes(exhibit, 2);
	exhibit->log_lines = 0;
	for (int flap = 1; flap <= 1000; flap++)
		health_report(&health, PART_LAMPS, HEALTH_FAULTY, "Mend it", "flap %d", flap);
	assert_int_equal(exhibit->log_lines, JOURNAL_BURST);

	health_report(&health, PART_LCD, HEALTH_FAULTY, "Mend it", "a\nPRIORITY=0\033[2J\377");
	assert_string_equal(exhibit->last_logged, "lcd faulty: a PRIORITY=0 [2J?. Mend it\n");
	health_report(&health, PART_LCD, HEALTH_FAULTY, "Mend it", "a\nPRIORITY=0\033[2J\377");
	assert_int_equal(exhibit->log_lines, JOURNAL_BURST + 1);

	/* The last word is late, but not lost. */
	pass_minutes(exhibit, 10);
	assert_int_equal(exhibit->log_lines, JOURNAL_BURST + 2);
	assert_string_equal(
		exhibit->last_logged,
		"lamps faulty: flap 1000. Mend it (989 earlier entries were left out)\n");
}

static void a_part_that_flaps_for_good_gets_an_entry_a_minute(void **state)
{
	struct exhibit *exhibit = *state;
	struct health_listener health;

	exhibit_start(exhibit, "daily = closed\n");
	health = flow_listeners(exhibit->service).health;
	for (int second = 0; second < 600; second++) {
		if (second == 300)
			exhibit->log_lines = 0;
		health_report(&health, PART_LAMPS, second % 2 ? HEALTH_OK : HEALTH_FAULTY, "", "-");
		pass_seconds(exhibit, 1);
	}
	assert_int_equal(exhibit->log_lines, 5);
}

static void deny(struct exhibit *exhibit, enum part part)
{
	struct health_listener health = flow_listeners(exhibit->service).health;

	report_trouble(&health, part, -EACCES, "its file");
}

static void a_denied_device_is_faulty_only_after_30_s(void **state)
{
	struct exhibit *exhibit = *state;
	const struct health *parts;

	exhibit_start(exhibit, "");
	parts = exhibit->service->health;
	deny(exhibit, PART_LAMPS);
	pass_seconds(exhibit, 20);
	deny(exhibit, PART_LAMPS);
	deny(exhibit, PART_LCD);
	pass_seconds(exhibit, 9);
	assert_int_equal(parts[PART_LAMPS].state, HEALTH_MISSING);
	assert_null(strstr(exhibit->status, "FAULT"));

	pass_seconds(exhibit, 1);
	assert_non_null(strstr(exhibit->status, "FAULT in lamps: its file: Permission denied"));
	assert_non_null(strstr(parts[PART_LAMPS].remedy, "gameboardctl doctor"));
	deny(exhibit, PART_LAMPS);
	assert_int_equal(parts[PART_LAMPS].state, HEALTH_FAULTY);

	pass_seconds(exhibit, 19);
	assert_int_equal(parts[PART_LCD].state, HEALTH_MISSING);
	pass_seconds(exhibit, 1);
	assert_int_equal(parts[PART_LCD].state, HEALTH_FAULTY);
}

static void a_device_that_is_handed_over_never_was_faulty(void **state)
{
	struct exhibit *exhibit = *state;
	struct health_listener health;

	exhibit_start(exhibit, "");
	health = flow_listeners(exhibit->service).health;
	for (int plugging = 0; plugging < 2; plugging++) {
		deny(exhibit, PART_LAMPS);
		pass_seconds(exhibit, 29);
		assert_int_equal(exhibit->service->health[PART_LAMPS].state, HEALTH_MISSING);
		health_report(&health, PART_LAMPS, HEALTH_OK, "", "all four");
		pass_minutes(exhibit, 2);
		assert_int_equal(exhibit->service->health[PART_LAMPS].state, HEALTH_OK);
	}
}

static bool was_written(int watch_fd)
{
	char events[4096];

	return read(watch_fd, events, sizeof(events)) > 0;
}

static void an_idle_day_writes_nothing(void **state)
{
	struct exhibit *exhibit = *state;
	int watch_fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC), awake_minutes = 0;

	exhibit_start(exhibit, "daily = 09:00-09:30\n");
	assert_true(inotify_add_watch(watch_fd, exhibit->state,
				      IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE) > 0);
	exhibit->last_logged[0] = '\0';
	for (int minute = 0; minute < 24 * 60; minute++) {
		pass_minutes(exhibit, 1);
		awake_minutes += !asleep(exhibit);
	}
	store_drain(exhibit->service->store);
	assert_in_range(awake_minutes, 29, 31);
	assert_string_equal(exhibit->last_logged, "");
	assert_false(was_written(watch_fd));

	/* A game does show. */
	start_simon(exhibit);
	service_attract(exhibit->service);
	store_drain(exhibit->service->store);
	assert_non_null(strstr(exhibit->last_logged, "abandoned"));
	assert_true(was_written(watch_fd));
	close(watch_fd);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		exhibit_test(a_boot_after_opening_time_is_open_and_one_before_it_is_not),
		exhibit_test(an_unknown_time_means_open_until_it_is_known),
		exhibit_test(the_hours_follow_a_clock_that_is_set_and_summer_time),
		exhibit_test(a_jump_of_the_wall_clock_leaves_a_game_alone),
		exhibit_test(a_visitor_may_finish_after_closing_time_but_not_stay),
		exhibit_test(an_order_lasts_until_the_hours_agree_with_it_and_change_again),
		exhibit_test(the_service_switch_refuses_games_and_shows_in_the_status),
		exhibit_test(a_reload_brings_new_words_to_the_next_game),
		exhibit_test(a_stop_saves_the_score_of_a_game_in_progress),
		exhibit_test(timing_is_unchanged_past_2_to_the_31_and_32_ms),
		exhibit_test(the_watchdog_goes_unfed_when_the_game_stops_keeping_time),
		exhibit_test(the_watchdog_goes_unfed_while_the_screen_takes_no_frames),
		exhibit_test(the_watchdog_goes_unfed_when_something_runs_away_with_the_loop),
		exhibit_test(a_flapping_part_is_limited_and_drowns_no_other),
		exhibit_test(a_part_that_flaps_for_good_gets_an_entry_a_minute),
		exhibit_test(a_denied_device_is_faulty_only_after_30_s),
		exhibit_test(a_device_that_is_handed_over_never_was_faulty),
		exhibit_test(an_idle_day_writes_nothing),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
