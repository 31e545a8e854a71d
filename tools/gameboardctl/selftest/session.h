/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A self-test in progress: the board, the questions on the terminal, and the faults found. */
#ifndef GAMEBOARD_GAMEBOARDCTL_SESSION_H
#define GAMEBOARD_GAMEBOARDCTL_SESSION_H

#include <stdio.h>

#include "app/hardware.h"

struct session {
	sd_event *loop;
	struct hardware *hardware;
	struct input_mux mux;
	struct wiring wiring;
	struct health health[COMPONENT_COUNT];
	const char *colour_order; /* the strip's, in the settings */
	struct panel panel;
	int64_t opened_us, timeout_us;

	unsigned int active, moved; /* a bit per input line; a switch is active when toggled */
	int64_t coin_pulses, coin_pulses_before; /* the acceptor's count */
	bool input_ended;

	int fault_count;
	FILE *faults; /* for the summary */
	char *fault_text;
	size_t fault_size;
};

/* Returns 0 or a negative errno value. Close it either way. */
int selftest_open(struct session *session, const struct board_config *config);
void selftest_close(struct session *session);

void selftest_show(struct session *session);
void selftest_pause(struct session *session, int64_t pause_us);

/* Wait for an input line to move and come back. Returns which, or -1 after the timeout. */
int selftest_wait_for_input(struct session *session);

/* Returns whether @done came true before the timeout. */
bool selftest_wait_until(struct session *session, bool (*done)(const struct session *session));

/*
 * Ask until the first letter of the answer is one of @letters, and return it; or 0 once there
 * are no more answers. @animate, if given, is called a few times a second meanwhile.
 */
int selftest_ask(struct session *session, const char *question, const char *letters,
		 void (*animate)(struct session *session));

void selftest_fault(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
