// SPDX-License-Identifier: GPL-2.0-or-later
/* The tunes that more than one of Arkanoid's modes play. */
#include "games/arkanoid/arkanoid.h"

const struct note arkanoid_launch_tune[] = { { 392, 40 }, { 587, 50 }, { 0 } };
const struct note arkanoid_miss_tune[] = { { 220, 90 }, { 165, 90 }, { 110, 160 }, { 0 } };
const struct note arkanoid_side_tune[] = { { 294, 35 }, { 0 } };
const struct note arkanoid_paddle_tune[] = { { 196, 55 }, { 0 } };
const struct note arkanoid_catch_tune[] = { { 659, 50 }, { 880, 50 }, { 1319, 90 }, { 0 } };
const struct note arkanoid_dent_tune[] = { { 1319, 25 }, { 0 } };
