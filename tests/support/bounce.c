// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/bounce.h"

#define PULSE_NS_MIN 2500

static void add_edge(struct rng *rng, struct actuation *actuation, int gap_ns_max)
{
	int64_t last_ns = actuation->edges_ns[actuation->count - 1];

	actuation->edges_ns[actuation->count++] =
		last_ns + PULSE_NS_MIN + rng_below(rng, gap_ns_max - PULSE_NS_MIN);
}

/* The contact chatters as it lands, and once flies clear for a while. */
static void add_bounces(struct rng *rng, struct actuation *actuation, int bounces)
{
	for (int i = 0; i < bounces; i++) {
		add_edge(rng, actuation, 20000);
		add_edge(rng, actuation, i == 1 ? 250000 : 20000);
	}
}

static void add_pulses(struct rng *rng, struct actuation *actuation, int pulses)
{
	add_edge(rng, actuation, 150000);
	while (--pulses) {
		add_edge(rng, actuation, 500000);
		add_edge(rng, actuation, 150000);
	}
}

void bounce_generate(struct rng *rng, enum actuation_kind kind, struct actuation *actuation)
{
	actuation->kind = kind;
	actuation->count = 1;
	actuation->edges_ns[0] = 0;

	switch (kind) {
	case ACTUATION_PRESS:
		add_bounces(rng, actuation, rng_below(rng, 29));
		break;
	case ACTUATION_RELEASE:
		add_bounces(rng, actuation, rng_below(rng, 3) ? 0 : 1 + rng_below(rng, 3));
		break;
	case ACTUATION_NOISE:
		add_pulses(rng, actuation, 1 + rng_below(rng, 20));
		break;
	}
}
