/* SPDX-License-Identifier: GPL-2.0-or-later */
/* How worn a button is: what the board measures, and the service menu and the status show. */
#ifndef GAMEBOARD_CABINET_WEAR_H
#define GAMEBOARD_CABINET_WEAR_H

#include <stdbool.h>
#include <stdint.h>

enum button_fault { BUTTON_HEALTHY, BUTTON_STUCK, BUTTON_CHATTERING };

struct button_wear {
	bool missing; /* there is no board, or this button cannot be read */
	enum button_fault fault;
	int suggested_release_us; /* a release debounce time that would end the fault, or 0 */

	bool measured; /* the in-tree drivers keep none of the figures below */
	int64_t presses, glitches, dropouts;
	int64_t last_bounce_us, worst_bounce_us, held_ms;
	int press_us, release_us; /* the debounce times in force */
};

#endif
