/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Which relay an event pulses, and which relays a board has. */
#ifndef GAMEBOARD_OUTPUT_RELAY_RULES_H
#define GAMEBOARD_OUTPUT_RELAY_RULES_H

#include "board/board.h"
#include "cabinet/cabinet.h"

#define RELAY_TEST_MS 250

struct relay_pulse {
	int relay;
	int length_ms; /* 0 for no pulse */
};

struct relay_pulse relay_pulse_for(const struct relay_rule rules[RELAY_CAUSE_COUNT],
				   const struct cabinet_event *event);

/* A relay that @rules name and @wiring lacks, or -1. */
int relay_unfitted(const struct relay_rule rules[RELAY_CAUSE_COUNT], const struct wiring *wiring);

#define HINT_RELAY "Add its name to the overlay's parameters in config.txt, or correct [relays]."

/* Report relay_unfitted() as a fault. Returns false if there is none. */
bool relays_report_unfitted(const struct board *board);

/* A bit for each relay that the module offers. */
unsigned int relays_available(const struct board *board);

#endif
