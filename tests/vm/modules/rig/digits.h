/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Models of the chips on ready-made digit modules. They change only under rig_lock. */
#ifndef RIG_DIGITS_H
#define RIG_DIGITS_H

#include <linux/ktime.h>

#include "rig.h"

/* As in gameboard-modules. */
enum { DIGITS_CLOCK_LINE = 24, DIGITS_DATA_LINE = 25, DIGITS_LATCH_LINE = 13 };

struct digit_module {
	const char *name;
	unsigned int digits;

	void (*power_on)(void);
	void (*change)(unsigned int line);

	/* Garble every register, as a burst of noise on the wires can. */
	void (*spike)(void);

	/* What is lit on a digit, counting from the left. Bit 0 is segment a. */
	u8 (*segments)(unsigned int digit);

	/* The chip's level, from 1, or 0 if it is switched off. */
	unsigned int (*brightness)(void);
};

extern const struct digit_module rig_tm1637, rig_max7219, rig_ht16k33;

bool digits_plugged(const struct digit_module *module);

/* Count a breach of the data sheet. */
void digits_reject(const char *why);

/* Whether a line had kept its level for under @min_ns, before the change in hand. */
bool digits_too_brief(unsigned int line, s64 min_ns);

#endif
