/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A 16-bit linear-feedback shift register, which passes through every state but zero. */
#ifndef GAMEBOARD_GAMES_FLYSHOOT_LFSR_H
#define GAMEBOARD_GAMES_FLYSHOOT_LFSR_H

#include <stdint.h>

#define LFSR_PERIOD 65535

/* x^16 + x^14 + x^13 + x^11 + 1 */
#define LFSR_TAPS 0xb400

static inline uint16_t lfsr_seed(uint64_t seed)
{
	return 1 + seed % LFSR_PERIOD;
}

/*
 * From 0 to @limit - 1. It shifts 16 times, so that no two draws share a bit; as 16 has
 * no factor in common with the period, the draws still pass through every state.
 */
static inline int lfsr_below(uint16_t *lfsr, int limit)
{
	for (int i = 0; i < 16; i++)
		*lfsr = *lfsr >> 1 ^ (*lfsr & 1 ? LFSR_TAPS : 0);
	return (int)((uint32_t)*lfsr * (uint32_t)limit >> 16);
}

#endif
