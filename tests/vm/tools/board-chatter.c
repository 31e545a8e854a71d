// SPDX-License-Identifier: GPL-2.0-or-later
/* Make a button chatter: board-chatter BUTTON HZ [PULSES]. Without PULSES it never ends. */
#include <err.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "loop/clock.h"
#include "tests/support/rig.h"
#include "util/lines.h"

#define AHEAD_US (100 * US_PER_MS)

int main(int argc, char **argv)
{
	int64_t button, hz, pulses = INT64_MAX, time_us;
	int rig = rig_open();

	if (argc < 3 || !parse_integer(argv[1], 0, BUTTON_COUNT - 1, &button) ||
	    !parse_integer(argv[2], 1, 100000, &hz) ||
	    (argc > 3 && !parse_integer(argv[3], 1, INT64_MAX, &pulses)))
		errx(EXIT_USAGE, "give BUTTON HZ [PULSES]");
	/* A warped clock leaps while a page is read from the disk. */
	mlockall(MCL_CURRENT);
	for (time_us = clock_now_us() + AHEAD_US; pulses--; time_us += US_PER_S / hz) {
		if (time_us > clock_now_us() + 2 * AHEAD_US)
			sleep_until_us(time_us - AHEAD_US);
		rig_tap(rig, button, time_us, US_PER_S / hz / 2);
	}
	sleep_until_us(time_us + AHEAD_US);
	return EXIT_SUCCESS;
}
