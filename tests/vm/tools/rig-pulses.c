// SPDX-License-Identifier: GPL-2.0-or-later
/* Queues a train of pulses on a contact to ground, and leaves the rig to play them. */
#include <err.h>
#include <stdlib.h>

#include "loop/clock.h"
#include "tests/support/rig.h"

/* Time enough to queue a pulse, on the slowest kernel that counts instructions. */
#define QUEUE_US 50

int main(int argc, char **argv)
{
	int64_t line, count, closed_us, open_us, time_us;
	int rig = rig_open();

	if (argc != 5 || !parse_integer(argv[1], 0, RIG_LINES - 1, &line) ||
	    !parse_integer(argv[2], 1, 100000, &count) ||
	    !parse_integer(argv[3], 1, US_PER_S, &closed_us) ||
	    !parse_integer(argv[4], 1, US_PER_S, &open_us))
		errx(EXIT_USAGE, "usage: rig-pulses LINE COUNT CLOSED_US OPEN_US");

	for (time_us = clock_now_us() + count * QUEUE_US; count--; time_us += closed_us + open_us) {
		rig_drive(rig, time_us * 1000, line, 0);
		rig_drive(rig, (time_us + closed_us) * 1000, line, RIG_OPEN);
	}
	return EXIT_SUCCESS;
}
