// SPDX-License-Identifier: GPL-2.0-or-later
/* Whatever in the service takes minutes or days: the hours, the watchdog and the log's limits. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "app/dispatch.h"
#include "app/fault_log.h"
#include "games/registry.h"
#include "store/internal.h"
#include "tests/simulated/service_fixture.h"
#include "tests/simulated/test_display.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

#define HOURS "daily = 06:00-17:00\n"

static void pass_minutes(struct service_fixture *fixture, int minutes)
{
	service_fixture_pass(fixture, minutes * US_PER_MINUTE, US_PER_MINUTE);
}

static void pass_seconds(struct service_fixture *fixture, int seconds)
{
	service_fixture_pass(fixture, seconds * US_PER_S, US_PER_S);
}

static bool asleep(const struct service_fixture *fixture)
{
	bool sleeping = service_fixture_view(fixture) == VIEW_ASLEEP;

	assert_int_equal(test_display.on, !sleeping);
	return sleeping;
}

/* The service looks at the wall clock once a minute. */
static bool asleep_after_setting(struct service_fixture *fixture, const char *wall)
{
	clocks_set_wall(wall);
	pass_seconds(fixture, 61);
	return asleep(fixture);
}

static void start_simon(struct service_fixture *fixture)
{
	assert_int_equal(service_commands.start_game(fixture->service, "simon", "classic",
						     &(struct error){ 0 }),
			 0);
}

static unsigned int lamps(const struct service_fixture *fixture)
{
	struct panel panel;

	cabinet_panel(fixture->service->cabinet, &panel);
	return panel.lamps;
}

static void expect_cue(struct service_fixture *fixture, int after_ms, int for_ms)
{
	service_fixture_pass(fixture, after_ms * US_PER_MS - 1, 100 * US_PER_MS);
	assert_int_equal(lamps(fixture), 0);
	service_fixture_pass(fixture, 1, 1);
	assert_int_not_equal(lamps(fixture), 0);
	service_fixture_pass(fixture, for_ms * US_PER_MS - 1, 100 * US_PER_MS);
	assert_int_not_equal(lamps(fixture), 0);
	service_fixture_pass(fixture, 1, 1);
	assert_int_equal(lamps(fixture), 0);
}

static void a_boot_after_opening_time_is_open_and_one_before_it_is_not(void **state)
{
	struct service_fixture *fixture = *state;

	clocks_set_wall("2040-01-03 08:00:00");
	service_fixture_start(fixture, HOURS);
	assert_int_equal(service_fixture_view(fixture), VIEW_ATTRACT);
	service_fixture_stop(fixture);

	clocks_set_wall("2040-01-03 05:59:30");
	service_fixture_start(fixture, HOURS);
	pass_seconds(fixture, 29);
	assert_true(asleep(fixture));
	assert_non_null(strstr(fixture->status, "Asleep, outside opening hours"));
	pass_seconds(fixture, 2);
	assert_int_equal(service_fixture_view(fixture), VIEW_ATTRACT);
}

static void an_unknown_time_means_open_until_it_is_known(void **state)
{
	struct service_fixture *fixture = *state;

	clocks_set_synchronised(false);
	clocks_set_wall("2040-01-03 03:00:00");
	service_fixture_start(fixture, HOURS);
	assert_false(asleep(fixture));
	assert_non_null(strstr(fixture->status, "the time is unknown"));

	clocks_set_synchronised(true);
	pass_minutes(fixture, 2);
	assert_true(asleep(fixture));
	/* A clock that was right does not become wrong when the network goes. */
	clocks_set_synchronised(false);
	pass_minutes(fixture, 2);
	assert_true(asleep(fixture));
	service_fixture_stop(fixture);

	service_fixture_start(fixture, HOURS "trust_clock = on\n");
	assert_true(asleep(fixture));
}

static void the_hours_follow_a_clock_that_is_set_and_summer_time(void **state)
{
	struct service_fixture *fixture = *state;

	service_fixture_start(fixture, HOURS);
	assert_true(asleep_after_setting(fixture, "2040-01-02 23:00:00"));
	assert_false(asleep_after_setting(fixture, "2041-07-01 10:00:00"));

	/* That night the clocks go from two to three. */
	assert_true(asleep_after_setting(fixture, "2040-03-25 01:00:00"));
	pass_minutes(fixture, 4 * 60 - 2);
	assert_true(asleep(fixture));
	pass_minutes(fixture, 2);
	assert_false(asleep(fixture));
}

static void a_jump_of_the_wall_clock_leaves_a_game_alone(void **state)
{
	static const char *const jumps[] = { "2040-01-04 12:00:00", "2040-01-02 12:00:00",
					     "2040-01-04 23:00:00", "1970-01-01 02:00:00" };
	struct service_fixture *fixture = *state;

	service_fixture_start(fixture, HOURS);
	for (size_t i = 0; i < ARRAY_SIZE(jumps); i++) {
		start_simon(fixture);
		clocks_set_wall(jumps[i]);
		dispatch_refresh(fixture->service);
		expect_cue(fixture, 250, 500);
		assert_int_equal(service_fixture_view(fixture), VIEW_GAME);
	}
}

static void a_visitor_may_finish_after_closing_time_but_not_stay(void **state)
{
	struct service_fixture *fixture = *state;

	clocks_set_wall("2040-01-03 16:59:30");
	service_fixture_start(fixture, HOURS "idle_seconds = 0\n");
	start_simon(fixture);
	pass_minutes(fixture, 29);
	assert_int_equal(service_fixture_view(fixture), VIEW_GAME);
	pass_minutes(fixture, 3);
	assert_true(asleep(fixture));
	service_fixture_tap(fixture, 0);
	assert_true(asleep(fixture));
}

static void an_override_lasts_until_the_hours_agree_with_it_and_change_again(void **state)
{
	struct service_fixture *fixture = *state;

	service_fixture_start(fixture, HOURS);
	service_commands.set_asleep(fixture->service, true);
	assert_true(asleep_after_setting(fixture, "2040-01-03 16:00:00"));
	assert_true(asleep_after_setting(fixture, "2040-01-03 18:00:00"));
	assert_false(asleep_after_setting(fixture, "2040-01-04 06:00:00"));

	assert_true(asleep_after_setting(fixture, "2040-01-04 18:00:00"));
	service_commands.set_asleep(fixture->service, false);
	assert_false(asleep_after_setting(fixture, "2040-01-04 23:00:00"));
	assert_false(asleep_after_setting(fixture, "2040-01-05 12:00:00"));
	assert_true(asleep_after_setting(fixture, "2040-01-05 17:00:00"));
}

static bool asleep_after_a_power_cut_until(struct service_fixture *fixture, const char *wall)
{
	service_fixture_stop(fixture);
	clocks_set_wall(wall);
	service_fixture_start(fixture, HOURS);
	return asleep(fixture);
}

static void an_override_outlasts_a_power_cut_unless_the_hours_changed_meanwhile(void **state)
{
	struct service_fixture *fixture = *state;

	service_fixture_start(fixture, HOURS);
	service_commands.set_asleep(fixture->service, true);
	assert_true(asleep_after_a_power_cut_until(fixture, "2040-01-03 16:00:00"));
	assert_false(asleep_after_a_power_cut_until(fixture, "2040-01-04 10:00:00"));

	assert_true(asleep_after_setting(fixture, "2040-01-04 18:00:00"));
	service_commands.set_asleep(fixture->service, false);
	assert_false(asleep_after_a_power_cut_until(fixture, "2040-01-04 23:00:00"));
	assert_true(asleep_after_a_power_cut_until(fixture, "2040-01-05 23:00:00"));

	/* Until the time is known, nothing says that the hours have changed. */
	assert_false(asleep_after_setting(fixture, "2040-01-06 12:00:00"));
	service_commands.set_asleep(fixture->service, true);
	clocks_set_synchronised(false);
	assert_true(asleep_after_a_power_cut_until(fixture, "2040-01-06 12:01:00"));
	clocks_set_synchronised(true);
	assert_false(asleep_after_setting(fixture, "2040-01-07 09:00:00"));
}

static void a_standing_message_is_shown_again_after_a_restart(void **state)
{
	struct service_fixture *fixture = *state;
	struct panel panel;

	service_fixture_start(fixture, "");
	service_commands.show_message(fixture->service, "Out of order", 0);
	service_fixture_stop(fixture);
	service_fixture_start(fixture, "");
	pass_minutes(fixture, 2);
	cabinet_panel(fixture->service->cabinet, &panel);
	assert_string_equal(panel.lcd, "Out of order");
}

static void report_lamps(struct service_fixture *fixture, enum health_state health, int number)
{
	struct health_listener listener = dispatch_listeners(fixture->service).health;

	health_report(&listener, COMPONENT_LAMPS, health, "Mend it", "trouble %d", number);
}

static void expect_fault_log(struct service_fixture *fixture, int lines, const char *start)
{
	char *log;

	service_fixture_stop(fixture);
	log = state_file_read(fixture->state, "faults.log");
	assert_memory_equal(log, start, strlen(start));
	for (const char *c = log; *c; c++)
		lines -= *c == '\n';
	assert_int_equal(lines, 0);
	free(log);
	service_fixture_start(fixture, "daily = closed\n");
}

static void faults_outlast_a_restart_once_a_day_each_and_up_to_a_limit(void **state)
{
	struct service_fixture *fixture = *state;

	service_fixture_start(fixture, "");
	for (int flap = 0; flap < 6; flap++)
		report_lamps(fixture, flap % 2 ? HEALTH_OK : HEALTH_FAULTY, 1);
	expect_fault_log(fixture, 1, "2040-01-03 12:00:00 lamps faulty: trouble 1. Mend it\n");

	clocks_set_wall("2040-01-04 12:00:00");
	report_lamps(fixture, HEALTH_FAULTY, 1);
	expect_fault_log(fixture, 2, "2040-01-03");

	for (int number = 2; number <= FAULT_LOG_LINES_MAX; number++) {
		pass_minutes(fixture, 1);
		report_lamps(fixture, HEALTH_FAULTY, number);
	}
	expect_fault_log(fixture, FAULT_LOG_LINES_MAX,
			 "2040-01-04 12:00:00 lamps faulty: trouble 1.");
}

static void the_service_switch_refuses_games_and_shows_in_the_status(void **state)
{
	struct service_fixture *fixture = *state;

	service_fixture_start(fixture, "");
	input_mux_switch(&fixture->service->mux, SWITCH_SERVICE, true, clock_now_us());
	pass_seconds(fixture, 1);
	assert_true(service_commands.start_game(fixture->service, "simon", "",
						&(struct error){ 0 }) < 0);
	assert_true(service_commands.attract(fixture->service) < 0);
	assert_non_null(strstr(fixture->status, "In the service menu; the service switch is on"));
}

static void a_reload_brings_new_words_to_the_next_game(void **state)
{
	struct service_fixture *fixture = *state;
	struct panel panel;
	FILE *file;

	service_fixture_start(fixture, "[words simon]\nlcd_get_ready = Pr\u00eat ?\n");
	for (int game = 0; game < 2; game++) {
		service_commands.start_game(fixture->service, "simon", "rush",
					    &(struct error){ 0 });
		file = fopen(fixture->settings, "ae");
		fputs("lcd_get_ready = Fertig?\n", file);
		fclose(file);
		service_reload(fixture->service);
		worker_drain(fixture->service->loader);
		cabinet_panel(fixture->service->cabinet, &panel);
		assert_string_equal(panel.lcd, game ? "Fertig?" : "Pr\u00eat ?");
	}
}

static void a_slow_reload_holds_up_no_lamp_and_the_last_one_wins(void **state)
{
	struct service_fixture *fixture = *state;
	int pipe_ends[2];

	service_fixture_start(fixture, "volume = 20\n");
	assert_int_equal(pipe(pipe_ends), 0);
	snprintf(fixture->settings, sizeof(fixture->settings), "/dev/fd/%d", pipe_ends[0]);
	service_reload(fixture->service);
	start_simon(fixture);
	expect_cue(fixture, 250, 500);
	assert_true(fixture->service->reload.job.busy);

	service_reload(fixture->service);
	assert_int_equal(dprintf(pipe_ends[1], "volume = 99\n"), 12);
	close(pipe_ends[1]);
	worker_drain(fixture->service->loader);
	/* The second reading finds the pipe empty. */
	assert_int_equal(fixture->service->settings->volume, 70);
	close(pipe_ends[0]);
}

static void score_a_point_and_restart(struct service_fixture *fixture)
{
	int cue;

	service_fixture_start(fixture, "");
	/* The reset switch makes it a visitor's game. */
	input_mux_switch(&fixture->service->mux, SWITCH_RESET, true, clock_now_us());
	start_simon(fixture);
	input_mux_switch(&fixture->service->mux, SWITCH_RESET, false, clock_now_us());
	service_fixture_pass(fixture, 500 * US_PER_MS, US_PER_S);
	cue = __builtin_ctz(lamps(fixture));
	pass_seconds(fixture, 1);
	service_fixture_tap(fixture, cue);
	service_fixture_stop(fixture);
	service_fixture_start(fixture, "games = simon");
}

static void a_stop_saves_the_score_of_a_game_in_progress(void **state)
{
	struct service_fixture *fixture = *state;
	struct panel panel;

	score_a_point_and_restart(fixture);
	/* Attract's third page puts the best score on the digits. */
	cabinet_set_platform(fixture->service->cabinet,
			     &(struct platform_state){ .has_screen = true }, clock_now_us());
	cabinet_advance(fixture->service->cabinet, clock_now_us() + 27 * US_PER_S);
	cabinet_panel(fixture->service->cabinet, &panel);
	assert_string_equal(panel.digits, "   1");
}

static void the_service_menu_clears_scores_only_after_making_a_copy(void **state)
{
	struct service_fixture *fixture = *state;
	static const char cleared[] = "Scores cleared";
	static struct scene scene;
	char copy[256];
	struct panel panel;

	score_a_point_and_restart(fixture);
	input_mux_switch(&fixture->service->mux, SWITCH_SERVICE, true, clock_now_us());
	for (int taps = 0;; taps++) {
		service_fixture_tap(fixture, NEXT);
		cabinet_panel(fixture->service->cabinet, &panel);
		if (strcmp(panel.lcd, "Clear scores") == 0)
			break;
		assert_true(taps < 20);
	}
	service_fixture_tap(fixture, CONFIRM);
	service_fixture_tap(fixture, NEXT);
	service_fixture_tap(fixture, CONFIRM);
	store_drain(fixture->service->store);
	pass_seconds(fixture, 1);

	scene_begin(&scene, (struct point){ 0 });
	cabinet_draw(fixture->service->cabinet, clock_now_us(), &scene);
	assert_non_null(memmem(scene.text, scene.text_used, cleared, sizeof(cleared)));
	snprintf(copy, sizeof(copy), "%s/gameboard.db.before-reset-1", fixture->state);
	assert_int_equal(access(copy, R_OK), 0);
}

static void timing_is_unchanged_past_2_to_the_31_and_32_ms(void **state)
{
	struct service_fixture *fixture = *state;

	service_fixture_start(fixture, "");
	for (int bits = 31; bits <= 32; bits++) {
		int64_t wait_us = ((INT64_C(1) << bits) - 400) * US_PER_MS - clock_now_us();

		assert_true(wait_us > 0);
		service_commands.set_asleep(fixture->service, true);
		service_fixture_pass(fixture, wait_us, US_PER_DAY);
		service_commands.set_asleep(fixture->service, false);
		start_simon(fixture);
		expect_cue(fixture, 250, 500);

		/* Steps of a second would stretch the 6.7 s between feeds to 7 s. */
		fixture->feeds = 0;
		service_fixture_pass(fixture, 59 * US_PER_S, 100 * US_PER_MS);
		assert_int_equal(service_fixture_view(fixture), VIEW_GAME);
		service_fixture_pass(fixture, US_PER_S, 100 * US_PER_MS);
		assert_int_equal(service_fixture_view(fixture), VIEW_ATTRACT);
		assert_int_equal(fixture->feeds, 9);
	}
}

static void the_watchdog_goes_unfed_when_the_game_stops_keeping_time(void **state)
{
	struct service_fixture *fixture = *state;

	service_fixture_start(fixture, "");
	assert_int_equal(fixture->feeds, 1);
	start_simon(fixture);
	sd_event_source_set_enabled(fixture->service->game_timer, SD_EVENT_OFF);
	service_fixture_pass(fixture, FIXTURE_WATCHDOG_US, US_PER_S);
	assert_int_equal(fixture->feeds, 1);
	assert_non_null(strstr(fixture->last_logged, "stopped keeping time"));
}

static void the_watchdog_goes_unfed_while_the_screen_takes_no_frames(void **state)
{
	struct service_fixture *fixture = *state;

	service_fixture_start(fixture, "");
	test_display.stalled = true;
	service_fixture_pass(fixture, FIXTURE_WATCHDOG_US, US_PER_S);
	test_display.stalled = false;
	assert_int_equal(fixture->feeds, 1);
	assert_non_null(strstr(fixture->last_logged, "stopped taking frames"));
}

static int run_away(sd_event_source *source, void *context)
{
	clocks_advance(US_PER_S);
	return 0;
}

static void the_watchdog_goes_unfed_when_something_runs_away_with_the_loop(void **state)
{
	struct service_fixture *fixture = *state;
	sd_event_source *source;

	service_fixture_start(fixture, "");
	assert_true(sd_event_add_defer(fixture->loop, &source, run_away, NULL) >= 0);
	sd_event_source_set_enabled(source, SD_EVENT_ON);
	for (int turn = 0; turn < 100; turn++)
		service_fixture_turn(fixture);
	assert_int_equal(fixture->feeds, 1);

	sd_event_source_unref(source);
	pass_seconds(fixture, 1);
	assert_int_equal(fixture->feeds, 2);
}

static void a_flapping_part_is_limited_and_drowns_no_other(void **state)
{
	struct service_fixture *fixture = *state;
	struct health_listener health;

	service_fixture_start(fixture, "");
	health = dispatch_listeners(fixture->service).health;
	pass_minutes(fixture, 2);
	fixture->log_lines = 0;
	for (int flap = 1; flap <= 1000; flap++)
		health_report(&health, COMPONENT_LAMPS, HEALTH_FAULTY, "Mend it", "flap %d", flap);
	assert_int_equal(fixture->log_lines, JOURNAL_BURST);

	health_report(&health, COMPONENT_LCD, HEALTH_FAULTY, "Mend it", "a\nPRIORITY=0\033[2J\377");
	assert_string_equal(fixture->last_logged, "lcd faulty: a PRIORITY=0 [2J?. Mend it\n");
	health_report(&health, COMPONENT_LCD, HEALTH_FAULTY, "Mend it", "a\nPRIORITY=0\033[2J\377");
	assert_int_equal(fixture->log_lines, JOURNAL_BURST + 1);

	/* The last word is late, but not lost. */
	pass_minutes(fixture, 10);
	assert_int_equal(fixture->log_lines, JOURNAL_BURST + 2);
	assert_string_equal(
		fixture->last_logged,
		"lamps faulty: flap 1000. Mend it (989 earlier entries were left out)\n");
	assert_non_null(strstr(fixture->service->fault_log, "flap 1000"));
}

static void a_part_that_flaps_for_good_gets_an_entry_a_minute(void **state)
{
	struct service_fixture *fixture = *state;
	struct health_listener health;

	service_fixture_start(fixture, "daily = closed\n");
	health = dispatch_listeners(fixture->service).health;
	for (int second = 0; second < 600; second++) {
		if (second == 300)
			fixture->log_lines = 0;
		health_report(&health, COMPONENT_LAMPS, second % 2 ? HEALTH_OK : HEALTH_FAULTY, "",
			      "-");
		pass_seconds(fixture, 1);
	}
	assert_int_equal(fixture->log_lines, 5);
}

static void deny(struct service_fixture *fixture, enum component component)
{
	struct health_listener health = dispatch_listeners(fixture->service).health;

	health_report_errno(&health, component, -EACCES, "its file");
}

static void a_denied_device_is_faulty_only_after_30_s(void **state)
{
	struct service_fixture *fixture = *state;
	const struct health *components;

	service_fixture_start(fixture, "");
	components = fixture->service->status.health;
	deny(fixture, COMPONENT_LAMPS);
	pass_seconds(fixture, 20);
	deny(fixture, COMPONENT_LAMPS);
	deny(fixture, COMPONENT_LCD);
	pass_seconds(fixture, 9);
	assert_int_equal(components[COMPONENT_LAMPS].state, HEALTH_MISSING);
	assert_null(strstr(fixture->status, "FAULT"));

	pass_seconds(fixture, 1);
	assert_non_null(strstr(fixture->status, "FAULT in lamps: its file: Permission denied"));
	assert_non_null(strstr(components[COMPONENT_LAMPS].hint, "gameboardctl doctor"));
	deny(fixture, COMPONENT_LAMPS);
	assert_int_equal(components[COMPONENT_LAMPS].state, HEALTH_FAULTY);

	pass_seconds(fixture, 19);
	assert_int_equal(components[COMPONENT_LCD].state, HEALTH_MISSING);
	pass_seconds(fixture, 1);
	assert_int_equal(components[COMPONENT_LCD].state, HEALTH_FAULTY);
}

static void a_device_that_is_handed_over_never_was_faulty(void **state)
{
	struct service_fixture *fixture = *state;
	struct health_listener health;

	service_fixture_start(fixture, "");
	health = dispatch_listeners(fixture->service).health;
	for (int plugging = 0; plugging < 2; plugging++) {
		deny(fixture, COMPONENT_LAMPS);
		pass_seconds(fixture, 29);
		assert_int_equal(fixture->service->status.health[COMPONENT_LAMPS].state,
				 HEALTH_MISSING);
		health_report(&health, COMPONENT_LAMPS, HEALTH_OK, "", "all four");
		pass_minutes(fixture, 2);
		assert_int_equal(fixture->service->status.health[COMPONENT_LAMPS].state, HEALTH_OK);
	}
}

static bool was_written(int watch_fd)
{
	char events[4096];
	bool written = false;

	while (read(watch_fd, events, sizeof(events)) > 0)
		written = true;
	return written;
}

static void a_day_begins_at_midnight(void **state)
{
	struct service_fixture *fixture = *state;

	clocks_set_wall("2026-03-02 23:59:58");
	service_fixture_start(fixture, "");
	/* In steps so small that the minute's timer is not late. */
	service_fixture_pass(fixture, 3 * US_PER_S, US_PER_MS);
	assert_string_equal(fixture->service->store->ticked_day, "2026-03-03");
}

static void an_idle_day_writes_only_its_time_in_service(void **state)
{
	struct service_fixture *fixture = *state;
	int watch_fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC), awake_minutes = 0, writes = 0;

	service_fixture_start(fixture, "daily = 09:00-09:30\n");
	store_drain(fixture->service->store); /* the start keeps a copy of the settings */
	assert_true(inotify_add_watch(watch_fd, fixture->state,
				      IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE) > 0);
	fixture->last_logged[0] = '\0';
	for (int minute = 0; minute < 24 * 60; minute++) {
		pass_minutes(fixture, 1);
		awake_minutes += !asleep(fixture);
		store_drain(fixture->service->store);
		writes += was_written(watch_fd);
	}
	assert_in_range(awake_minutes, 29, 31);
	assert_string_equal(fixture->last_logged, "");
	assert_int_equal(writes, 1);

	/* A game does show. */
	start_simon(fixture);
	service_commands.attract(fixture->service);
	store_drain(fixture->service->store);
	assert_non_null(strstr(fixture->last_logged, "abandoned"));
	assert_true(was_written(watch_fd));
	close(watch_fd);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		service_fixture_test(a_boot_after_opening_time_is_open_and_one_before_it_is_not),
		service_fixture_test(an_unknown_time_means_open_until_it_is_known),
		service_fixture_test(the_hours_follow_a_clock_that_is_set_and_summer_time),
		service_fixture_test(a_jump_of_the_wall_clock_leaves_a_game_alone),
		service_fixture_test(a_visitor_may_finish_after_closing_time_but_not_stay),
		service_fixture_test(
			an_override_lasts_until_the_hours_agree_with_it_and_change_again),
		service_fixture_test(
			an_override_outlasts_a_power_cut_unless_the_hours_changed_meanwhile),
		service_fixture_test(a_standing_message_is_shown_again_after_a_restart),
		service_fixture_test(faults_outlast_a_restart_once_a_day_each_and_up_to_a_limit),
		service_fixture_test(the_service_switch_refuses_games_and_shows_in_the_status),
		service_fixture_test(a_reload_brings_new_words_to_the_next_game),
		service_fixture_test(a_slow_reload_holds_up_no_lamp_and_the_last_one_wins),
		service_fixture_test(a_stop_saves_the_score_of_a_game_in_progress),
		service_fixture_test(the_service_menu_clears_scores_only_after_making_a_copy),
		service_fixture_test(timing_is_unchanged_past_2_to_the_31_and_32_ms),
		service_fixture_test(the_watchdog_goes_unfed_when_the_game_stops_keeping_time),
		service_fixture_test(the_watchdog_goes_unfed_while_the_screen_takes_no_frames),
		service_fixture_test(
			the_watchdog_goes_unfed_when_something_runs_away_with_the_loop),
		service_fixture_test(a_flapping_part_is_limited_and_drowns_no_other),
		service_fixture_test(a_part_that_flaps_for_good_gets_an_entry_a_minute),
		service_fixture_test(a_denied_device_is_faulty_only_after_30_s),
		service_fixture_test(a_device_that_is_handed_over_never_was_faulty),
		service_fixture_test(a_day_begins_at_midnight),
		service_fixture_test(an_idle_day_writes_only_its_time_in_service),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
