/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Times are 64-bit microseconds, and always arguments: nothing here reads a clock. */
#ifndef GAMEBOARD_UTIL_TIME_H
#define GAMEBOARD_UTIL_TIME_H

#include <stdint.h>

#define NS_PER_US 1000
#define US_PER_MS INT64_C(1000)
#define US_PER_S INT64_C(1000000)
#define TIME_NEVER INT64_MAX

#define STEPS_PER_S 60

/* Worked out from the step's number, so that rounding never adds up. */
static inline int64_t step_time_us(int64_t step)
{
	return step * US_PER_S / STEPS_PER_S;
}

#endif
