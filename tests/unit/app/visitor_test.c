// SPDX-License-Identifier: GPL-2.0-or-later
/* What the service does for a visitor's presses, and for no script's. */
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <systemd/sd-bus.h>
#include <unistd.h>

#include "tests/simulated/service_fixture.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

/* The first wall takes any serve, and at this pace a game outlasts a minute. */
#define SETTINGS "games = arkanoid:campaign\nspeed_percent = 25\n"
#define STEP_US (250 * US_PER_MS)
#define POLLS_MAX 30000
#define POLL_US 1000

static pid_t bus_pid;

static void start_private_bus(const struct service_fixture *fixture)
{
	char program[] = "dbus-daemon", nofork[] = "--nofork";
	char path[160], option[192], address[192];
	FILE *file;

	snprintf(path, sizeof(path), "%s/bus.conf", fixture->folder);
	snprintf(option, sizeof(option), "--config-file=%s", path);
	snprintf(address, sizeof(address), "unix:path=%s/bus", fixture->folder);
	file = fopen(path, "we");
	assert_non_null(file);
	fprintf(file,
		"<busconfig><listen>%s</listen><policy context='default'><allow own='*'/>"
		"<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>",
		address);
	fclose(file);
	assert_int_equal(posix_spawnp(&bus_pid, program, NULL, NULL,
				      (char *[]){ program, nofork, option, NULL }, environ),
			 0);
	setenv("DBUS_SYSTEM_BUS_ADDRESS", address, true);
}

static int stop_all(void **state)
{
	service_fixture_remove(state);
	if (bus_pid && !kill(bus_pid, SIGTERM))
		waitpid(bus_pid, NULL, 0);
	return 0;
}

static int on_high_score(sd_bus_message *message, void *text, sd_bus_error *error)
{
	const char *game, *mode, *initials;
	int rank, points;

	assert_true(sd_bus_message_read(message, "ssuis", &game, &mode, &rank, &points, &initials) >
		    0);
	snprintf(text, MODE_NAME_SIZE, "%s %s %d %d %s", game, mode, rank, points, initials);
	return 0;
}

static sd_bus *listen_for_high_scores(char text[MODE_NAME_SIZE])
{
	sd_bus *bus;

	for (int polls = 0; sd_bus_open_system(&bus) < 0; usleep(POLL_US))
		assert_true(++polls < POLLS_MAX);
	assert_true(sd_bus_match_signal(bus, NULL, NULL, NULL, NULL, "HighScore", on_high_score,
					text) >= 0);
	return bus;
}

static void hold_fire(struct service_fixture *fixture, bool down)
{
	input_mux_button(&fixture->service->mux, fixture, BUTTON_UP, down, clock_now_us());
}

static int fire_until_scoring(struct service_fixture *fixture)
{
	int points = 0;

	hold_fire(fixture, true);
	while (!points) {
		service_fixture_pass(fixture, STEP_US, STEP_US);
		assert_int_equal(service_fixture_view(fixture), VIEW_GAME);
		points = cabinet_status(fixture->service->cabinet).instance.score;
	}
	hold_fire(fixture, false);
	return points;
}

static void start_as_a_visitor(struct service_fixture *fixture)
{
	service_fixture_tap(fixture, CONFIRM);
	service_fixture_tap(fixture, CONFIRM);
	assert_int_equal(service_fixture_view(fixture), VIEW_GAME);
}

static void only_a_visitors_high_score_is_signalled(void **state)
{
	struct service_fixture *fixture = *state;
	char heard[MODE_NAME_SIZE] = "", expected[MODE_NAME_SIZE];
	sd_bus *listener;

	start_private_bus(fixture);
	listener = listen_for_high_scores(heard);
	service_fixture_start(fixture, SETTINGS);
	service_commands.start_game(fixture->service, "arkanoid", "classic", &(struct error){ 0 });
	fire_until_scoring(fixture);
	service_commands.attract(fixture->service);

	start_as_a_visitor(fixture);
	snprintf(expected, sizeof(expected), "arkanoid campaign 1 %d ",
		 fire_until_scoring(fixture));
	service_commands.attract(fixture->service);
	for (int polls = 0; !*heard; usleep(POLL_US)) {
		service_fixture_turn(fixture);
		sd_bus_process(listener, NULL);
		assert_true(++polls < POLLS_MAX);
	}
	assert_string_equal(heard, expected);
	sd_bus_close_unref(listener);
}

/* The fault detector takes no button in the mux's in_play for a stuck one. */
static void held_fire_is_in_play_until_the_game_ends(void **state)
{
	struct service_fixture *fixture = *state;

	service_fixture_start(fixture, SETTINGS "time_limit_seconds = 65\n");
	start_as_a_visitor(fixture);
	hold_fire(fixture, true);
	for (int s = 0; s < 65; s++) {
		assert_int_equal(fixture->service->mux.in_play, BIT(BUTTON_UP));
		service_fixture_pass(fixture, US_PER_S, US_PER_S);
	}
	assert_int_equal(service_fixture_view(fixture), VIEW_RESULT);
	assert_int_equal(fixture->service->mux.in_play, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup_teardown(only_a_visitors_high_score_is_signalled,
						service_fixture_prepare, stop_all),
		service_fixture_test(held_fire_is_in_play_until_the_game_ends),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
