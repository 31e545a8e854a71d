/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A display back end that always has a screen, and draws nothing. One exists at a time. */
#ifndef GAMEBOARD_TESTS_SIMULATED_TEST_DISPLAY_H
#define GAMEBOARD_TESTS_SIMULATED_TEST_DISPLAY_H

#include "display/display.h"

struct test_display {
	struct display display;
	struct display_client client;
	sd_event_source *first_report;
	bool on;
	bool stalled; /* set it to act as a card whose flips never complete */
};

extern struct test_display test_display;
extern const struct display_ops test_display_ops;

#endif
