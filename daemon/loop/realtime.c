// SPDX-License-Identifier: GPL-2.0-or-later
#include "loop/realtime.h"

#include <sched.h>
#include <sys/resource.h>

/* The unit's CPUSchedulingPolicy= would fail the start where real time is not allowed. */
void realtime_request(void)
{
	const struct sched_param lowest = { .sched_priority = 1 };
	struct rlimit limit;

	/* Root needs no limit, and a daemon started by hand should not take over a desktop. */
	if (getrlimit(RLIMIT_RTPRIO, &limit) == 0 && limit.rlim_cur > 0)
		sched_setscheduler(0, SCHED_FIFO | SCHED_RESET_ON_FORK, &lowest);
}
