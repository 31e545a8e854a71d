/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Made-up contact bounce and interference, the same for the same seed. */
#ifndef GAMEBOARD_TESTS_SUPPORT_BOUNCE_H
#define GAMEBOARD_TESTS_SUPPORT_BOUNCE_H

#include "core/random.h"
#include "tools/gameboardctl/edge_file.h"

/* No press or release lasts longer, from its first edge to its last. */
#define BOUNCE_NS_MAX 1500000

/*
 * A press has up to 57 edges, and most releases have one. Noise is up to 20 pulses, each
 * shorter than 150 us. At the default times the filter is right about every one of them.
 */
void bounce_generate(struct rng *rng, enum actuation_kind kind, struct actuation *actuation);

#endif
