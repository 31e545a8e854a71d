/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A 64-bit hash of a few values. Things with the same hash are
 * taken to be the same: the worst that a collision could do is leave a stale picture.
 */
#ifndef GAMEBOARD_RENDER_HASH_H
#define GAMEBOARD_RENDER_HASH_H

#include <stdint.h>

#include "util/util.h"

#define HASH_SEED UINT64_C(0x6a09e667f3bcc908)

static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
	hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
	return hash ^ hash >> 32;
}

static inline uint64_t hash_pair(uint64_t hash, uint32_t first, uint32_t second)
{
	return hash_add(hash, (uint64_t)first << 32 | second);
}

static inline uint64_t hash_text(uint64_t hash, const char *text)
{
	while (*text)
		hash = hash_add(hash, (uint8_t)*text++);
	return hash;
}

#endif
