/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A chain of 74HC595 shift registers. Output 0 is Q0 of the nearest. Everything here sleeps. */
#ifndef GAMEBOARD_CHAIN_H
#define GAMEBOARD_CHAIN_H

#include <linux/types.h>

struct gb_chain;

/* Take an output, which starts at @level. Fails with -ERANGE, or -EBUSY if it is taken. */
int gb_chain_claim(struct gb_chain *chain, u32 output, bool level);

/* Call this once every output is claimed. Nothing reaches the registers' pins before. */
void gb_chain_enable(struct gb_chain *chain);

/* Set @outputs[n] to bit n of @levels, all with one latch. */
void gb_chain_set(struct gb_chain *chain, const u32 *outputs, unsigned int count, u64 levels);

#endif
