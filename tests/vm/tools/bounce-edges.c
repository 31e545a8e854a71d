// SPDX-License-Identifier: GPL-2.0-or-later
/* Prints an edge file of generated presses and releases, or of noise. */
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/bounce.h"

static void print_presses(struct rng *rng, int count, int bounces_max)
{
	struct actuation actuation;

	for (int i = 0; i < 2 * count; i++) {
		bounce_generate(rng, i % 2 ? ACTUATION_RELEASE : ACTUATION_PRESS, &actuation);
		actuation.count = min(actuation.count, 1 + 2 * bounces_max);
		actuation_write(&actuation, stdout);
	}
}

static void print_spikes(struct rng *rng, int count)
{
	struct actuation actuation;

	for (; count; count -= actuation.count / 2) {
		bounce_generate(rng, ACTUATION_NOISE, &actuation);
		actuation.count = min(actuation.count, 2 * count);
		actuation_write(&actuation, stdout);
	}
}

int main(int argc, char **argv)
{
	int64_t count, bounces_max = ACTUATION_EDGES_MAX;
	struct rng rng = { 1 };

	if (argc < 3 || !parse_integer(argv[2], 1, 1000000, &count) ||
	    (argc > 3 && !parse_integer(argv[3], 0, ACTUATION_EDGES_MAX, &bounces_max)))
		errx(EXIT_USAGE, "usage: bounce-edges presses COUNT [BOUNCES-MAX] | spikes COUNT");
	if (strcmp(argv[1], "spikes") == 0)
		print_spikes(&rng, count);
	else
		print_presses(&rng, count, bounces_max);
	return EXIT_SUCCESS;
}
