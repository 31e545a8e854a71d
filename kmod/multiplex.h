/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Digits that share their segment lines, and are lit in turn. */
#ifndef GAMEBOARD_MULTIPLEX_H
#define GAMEBOARD_MULTIPLEX_H

#include <linux/hrtimer.h>

#include "outputs.h"
#include "segments.h"

struct gb_multiplex {
	struct gb_outputs segments;
	struct gb_outputs selects;
	u8 masks[SEGMENTS_DIGITS_MAX];
	bool running;

	/* While the timer runs, only its callback touches these. */
	struct hrtimer timer;
	unsigned int digit;
	bool lit;
};

/* From "segment-gpios" and "digit-gpios". @multiplex must be zeroed, managed memory. */
int gb_multiplex_get(struct gb_multiplex *multiplex, struct gb_board *board,
		     struct fwnode_handle *node, bool common_anode);

/* Show a segment mask on each digit. It sleeps, and calls must not overlap. */
void gb_multiplex_show(struct gb_multiplex *multiplex, const u8 *masks);

#endif
