/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Seeded numbers, the same on every machine. Changing them changes every game's rules. */
#ifndef GAMEBOARD_CORE_RANDOM_H
#define GAMEBOARD_CORE_RANDOM_H

#include <stdint.h>

/* Any state is a good seed. */
struct rng {
	uint64_t state;
};

uint64_t rng_next(struct rng *rng);

/* From 0 to @limit - 1. */
int rng_below(struct rng *rng, int limit);

#endif
