/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Counts a coin acceptor's pulses. It reads no clock and takes no lock, and user space compiles
 * it too. Times are nanoseconds, and never go backwards.
 */
#ifndef GAMEBOARD_COIN_H
#define GAMEBOARD_COIN_H

#include "debounce.h"

/* Acceptors send 15 to 150 ms, which noise can shorten or stretch. Mains hum makes 10. */
#define COIN_PULSE_MIN_NS 11000000LL
#define COIN_PULSE_MAX_NS 180000000LL

/* How much longer the line must be at a new level than at the old one for that to be believed. */
#define COIN_SETTLE_NS 8000000LL

/* A line that was active for this long belongs to an acceptor that had no power. */
#define COIN_UNPOWERED_NS 1000000000LL

/* An acceptor may send a pulse so soon after it gets power, but cannot have judged a coin. */
#define COIN_POWER_UP_NS 500000000LL

struct coin_filter {
	/* The owner may read these. */
	__u64 count, rejected;

	bool closed; /* the line, as of @sampled_ns */
	__s64 sampled_ns;
	__s64 integral_ns; /* 0 to COIN_SETTLE_NS */
	bool in_pulse;
	__s64 began_ns; /* of the pulse */
	__s64 ready_ns; /* a pulse that begins earlier is one of power-up */
};

/* The acceptor is taken to have just been switched on. */
void coin_init(struct coin_filter *filter, bool closed, __s64 now_ns);

/* Call it at each edge, and at the deadline. Returns true if a pulse has ended and was counted. */
bool coin_sample(struct coin_filter *filter, bool closed, __s64 now_ns);

/* When a pulse begins or ends unless the line moves first, or DEBOUNCE_NEVER. */
__s64 coin_deadline(const struct coin_filter *filter);

#endif
