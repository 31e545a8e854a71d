/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Linked into a test, this stands in for the C library's clocks, for sd-event too. Time then
 * stands still until the test moves it. It is kept out of tests/support/ for that reason.
 */
#ifndef GAMEBOARD_TESTS_SIMULATED_CLOCKS_H
#define GAMEBOARD_TESTS_SIMULATED_CLOCKS_H

#include <stdbool.h>

#include "loop/clock.h"

#define US_PER_MINUTE (60 * US_PER_S)
#define US_PER_HOUR (60 * US_PER_MINUTE)
#define US_PER_DAY (24 * US_PER_HOUR)

/* Moves the wall clock too. */
void clocks_advance(int64_t length_us);

/* To a local time such as "2040-01-03 08:00:00", as a person or a time server would. */
void clocks_set_wall(const char *text);

/* Whether the kernel says that a time server has been heard. */
void clocks_set_synchronised(bool synchronised);

#endif
