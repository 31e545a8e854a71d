// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/simulated/clocks.h"

#include <stdatomic.h>
#include <sys/timex.h>

#include "tests/support/test.h"

static _Atomic int64_t monotonic_us = US_PER_MINUTE, wall_ahead_us;
static bool server_heard;

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int clock_gettime(clockid_t clock, struct timespec *now)
{
	bool wall = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE;
	int64_t now_us = monotonic_us + (wall ? wall_ahead_us : 0);

	*now = (struct timespec){ now_us / US_PER_S, now_us % US_PER_S * 1000 };
	return 0;
}

/* As the real one, it lags by up to a tick of the kernel. */
time_t time(time_t *result)
{
	time_t wall_s = (monotonic_us + wall_ahead_us - 4 * US_PER_MS) / US_PER_S;

	if (result)
		*result = wall_s;
	return wall_s;
}

int adjtimex(struct timex *state)
{
	*state = (struct timex){ .maxerror = server_heard ? 500 : 16000000 };
	return server_heard ? TIME_OK : TIME_ERROR;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

void clocks_advance(int64_t length_us)
{
	monotonic_us += length_us;
}

void clocks_set_wall(const char *text)
{
	struct tm local = { .tm_isdst = -1 };

	assert_non_null(strptime(text, "%F %T", &local));
	wall_ahead_us = mktime(&local) * US_PER_S - monotonic_us;
}

void clocks_set_synchronised(bool synchronised)
{
	server_heard = synchronised;
}
