// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Plays Simon `classic`, seeing only the lamps' pins and touching only the buttons'.
 * Start it before the first lamp. It prints the last sequence that it was shown.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "loop/clock.h"
#include "tests/support/rig.h"
#include "util/lines.h"

#define ROUNDS_MAX 10
#define PRESS_US (80 * US_PER_MS)
#define PAUSE_US (40 * US_PER_MS)

/* Wait for one lamp to go on and off again. */
static int watch_blink(int rig)
{
	struct rig_edge edge;
	int lamp;

	do {
		lamp = rig_next_lamp(rig, &edge);
	} while (!edge.level);
	if (rig_next_lamp(rig, &edge) != lamp)
		errx(EXIT_FAILURE, "two lamps were lit at once");
	return lamp;
}

static void play_round(int rig, int *sequence, int length)
{
	for (int step = 0; step < length; step++) {
		int lamp = watch_blink(rig);

		if (step < length - 1 && lamp != sequence[step])
			errx(EXIT_FAILURE, "step %d changed in round %d", step + 1, length);
		sequence[step] = lamp;
	}
	for (int step = 0; step < length; step++) {
		rig_tap(rig, sequence[step], clock_now_us() + PAUSE_US, PRESS_US);
		if (watch_blink(rig) != sequence[step])
			errx(EXIT_FAILURE, "step %d of round %d lit another lamp", step + 1,
			     length);
	}
}

int main(int argc, char **argv)
{
	int sequence[ROUNDS_MAX];
	int rig = rig_open();
	int64_t rounds;

	if (argc != 2 || !parse_integer(argv[1], 1, ROUNDS_MAX, &rounds))
		errx(EXIT_USAGE, "usage: simon-player ROUNDS");
	for (int round = 1; round <= rounds; round++)
		play_round(rig, sequence, round);
	for (int step = 0; step < rounds; step++)
		printf("%d", sequence[step]);
	putchar('\n');
	return EXIT_SUCCESS;
}
