/* SPDX-License-Identifier: GPL-2.0-or-later */
/* How long to wait before trying the broker again. */
#ifndef GAMEBOARD_BRIDGE_BACKOFF_H
#define GAMEBOARD_BRIDGE_BACKOFF_H

#include "util/time.h"
#include "util/util.h"

#define BACKOFF_FIRST_US US_PER_S
#define BACKOFF_MAX_US (60 * US_PER_S)

/*
 * The longest wait doubles with each failure. The wait itself is anywhere from half of that up, so
 * that cabinets which lost the broker together do not all come back together.
 */
static inline int64_t backoff_us(int failures, uint32_t random)
{
	int64_t longest_us = min(BACKOFF_FIRST_US << min(failures, 16), BACKOFF_MAX_US);

	return longest_us - random % (longest_us / 2);
}

#endif
