/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The real service, with its loop, store and threads, on clocks that the test moves. */
#ifndef GAMEBOARD_TESTS_SIMULATED_SERVICE_FIXTURE_H
#define GAMEBOARD_TESTS_SIMULATED_SERVICE_FIXTURE_H

#include "app/service.h"
#include "tests/simulated/clocks.h"

#define EXHIBIT_WATCHDOG_US (20 * US_PER_S)

struct exhibit {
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

/* What the display says once a flip has never completed, and it could not recover. */
extern bool exhibit_screen_stalled;

/* As cmocka's set-up and tear-down. The time is Central European, and known. There is no bus. */
int exhibit_prepare(void **state);
int exhibit_remove(void **state);

#define exhibit_test(function) \
	cmocka_unit_test_setup_teardown(function, exhibit_prepare, exhibit_remove)

/* It leaves this machine's devices alone, and believes that it has a screen. */
void exhibit_start(struct exhibit *exhibit, const char *settings);
void exhibit_stop(struct exhibit *exhibit);

/* One turn of the loop. Returns whether there was anything to do. */
bool exhibit_turn(struct exhibit *exhibit);

/* Move the clocks in steps, and after each run the loop until nothing is due. */
void exhibit_pass(struct exhibit *exhibit, int64_t length_us, int64_t step_us);

/* Takes 100 ms. */
void exhibit_tap(struct exhibit *exhibit, int button);

enum view_id exhibit_view(const struct exhibit *exhibit);

#endif
