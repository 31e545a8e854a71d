/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The real service, with its loop, store and threads, on clocks that the test moves. */
#ifndef GAMEBOARD_TESTS_SIMULATED_SERVICE_FIXTURE_H
#define GAMEBOARD_TESTS_SIMULATED_SERVICE_FIXTURE_H

#include "app/service.h"
#include "tests/simulated/clocks.h"

#define FIXTURE_WATCHDOG_US (20 * US_PER_S)

struct service_fixture {
	sd_event *loop;
	struct service *service;
	char folder[128], settings[160], state[160];

	/* What systemd and the journal have been told. */
	int notify_fd, feeds;
	char status[STATUS_LINE_SIZE];
	int log_lines;
	char last_logged[1024];
	FILE *real_stderr;
};

/* As cmocka's set-up and tear-down. The time is Central European, and known. There is no bus. */
int service_fixture_prepare(void **state);
int service_fixture_remove(void **state);

#define service_fixture_test(function) \
	cmocka_unit_test_setup_teardown(function, service_fixture_prepare, service_fixture_remove)

/* It leaves this machine's devices alone, and has the test display. */
void service_fixture_start(struct service_fixture *fixture, const char *settings);
void service_fixture_stop(struct service_fixture *fixture);

/* One turn of the loop. Returns whether there was anything to do. */
bool service_fixture_turn(struct service_fixture *fixture);

/* Move the clocks in steps, and after each run the loop until nothing is due. */
void service_fixture_pass(struct service_fixture *fixture, int64_t length_us, int64_t step_us);

/* Takes 100 ms. */
void service_fixture_tap(struct service_fixture *fixture, int button);

enum view_id service_fixture_view(const struct service_fixture *fixture);

#endif
