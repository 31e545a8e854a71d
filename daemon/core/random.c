// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/random.h"

/* SplitMix64: seeds that differ in one bit give unrelated streams. */
uint64_t rng_next(struct rng *rng)
{
	uint64_t mixed;

	rng->state += UINT64_C(0x9e3779b97f4a7c15);
	mixed = rng->state;
	mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
	return mixed ^ mixed >> 31;
}

int rng_below(struct rng *rng, int limit)
{
	return (int)((rng_next(rng) >> 32) * (uint64_t)limit >> 32);
}
