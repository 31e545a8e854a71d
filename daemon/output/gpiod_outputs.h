/* SPDX-License-Identifier: GPL-2.0-or-later */
/* LEDs and static digits on libgpiod lines, and on a chain of 74HC595s behind three of them. */
#ifndef GAMEBOARD_OUTPUT_GPIOD_OUTPUTS_H
#define GAMEBOARD_OUTPUT_GPIOD_OUTPUTS_H

#include "board/line.h"
#include "board/wiring.h"
#include "core/panel.h"
#include "loop/health.h"

/* Set the wiring, and zero the rest. The arrays go by the wiring's wires. */
struct gpiod_outputs {
	const struct wiring *wiring;

	struct line *lines[WIRES_MAX];
	int errors[WIRES_MAX];
	bool active[WIRES_MAX];
	struct line *chain[CHAIN_WIRES];
	bool chain_ready;
};

/* Request each line that is not held yet. */
void gpiod_outputs_connect(struct gpiod_outputs *outputs);

/* 0 if all wires of @role can be driven. Otherwise an error, and the wire that has it. */
int gpiod_outputs_check(const struct gpiod_outputs *outputs, enum wire_role role,
			const struct wire **culprit);

/* Parts that share no chain may be written from different threads. */
int gpiod_outputs_write(struct gpiod_outputs *outputs, enum wire_role role,
			const struct panel *panel);

void gpiod_outputs_close(struct gpiod_outputs *outputs);

#endif
