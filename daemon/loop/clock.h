/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_LOOP_CLOCK_H
#define GAMEBOARD_LOOP_CLOCK_H

#include <time.h>

#include "util/time.h"

/* sd-event takes an accuracy of 0 to mean 250 ms. */
#define TIMER_EXACT_US 1

static inline int64_t clock_now_us(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * US_PER_S + now.tv_nsec / 1000;
}

/* time() can lag by some milliseconds, so a timer at midnight would still find yesterday. */
static inline int64_t clock_wall_s(void)
{
	struct timespec now;

	clock_gettime(CLOCK_REALTIME, &now);
	return now.tv_sec;
}

#endif
