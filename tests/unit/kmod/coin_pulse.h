/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A coin acceptor's pulse and the gap after it, as they arrive over a noisy cable. */
#ifndef GAMEBOARD_TESTS_UNIT_KMOD_COIN_PULSE_H
#define GAMEBOARD_TESTS_UNIT_KMOD_COIN_PULSE_H

#include "core/random.h"

#define COIN_BOUNCE_MAX_US 2000
#define COIN_SPIKE_MAX_US 1000

/* The line closes at the first edge, and changes at each of the others. */
struct coin_pulse {
	int count;
	int64_t edges_us[32];
};

static inline void coin_pulse_add(struct coin_pulse *pulse, int64_t time_us)
{
	pulse->edges_us[pulse->count++] = time_us;
}

/* One level: an edge, up to @noise bounces, and then up to as many spikes. */
static inline void coin_pulse_level(struct coin_pulse *pulse, struct rng *rng, int64_t time_us,
				    int length_us, int noise)
{
	int bounces = rng_below(rng, noise + 1), spikes = rng_below(rng, noise + 1);
	int64_t steady_us = time_us + COIN_BOUNCE_MAX_US;

	coin_pulse_add(pulse, time_us);
	for (int i = 0; i < 2 * bounces; i++)
		coin_pulse_add(pulse,
			       time_us += 1 + rng_below(rng, COIN_BOUNCE_MAX_US / 2 / bounces));

	for (int i = 0; i < spikes; i++) {
		int room_us = (length_us - COIN_BOUNCE_MAX_US) / spikes;

		time_us = steady_us + i * room_us + 1 +
			  rng_below(rng, room_us - COIN_SPIKE_MAX_US - 1);
		coin_pulse_add(pulse, time_us);
		coin_pulse_add(pulse, time_us + 1 + rng_below(rng, COIN_SPIKE_MAX_US / spikes));
	}
}

/* Both lengths are 10 ms or more, and @noise is 0 to 3. */
static inline struct coin_pulse coin_pulse(struct rng *rng, int64_t time_us, int width_us,
					   int gap_us, int noise)
{
	struct coin_pulse pulse = {};

	coin_pulse_level(&pulse, rng, time_us, width_us, noise);
	coin_pulse_level(&pulse, rng, time_us + width_us, gap_us, noise);
	return pulse;
}

#endif
