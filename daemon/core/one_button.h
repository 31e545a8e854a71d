/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Plays a game with any one button, as its struct one_button_scheme says, by sending it what the
 * four buttons and the pointer would. The game's rules stay as they are. Only the instance calls
 * these, and the times are the instance's, so a slower pace does not slow the scan.
 */
#ifndef GAMEBOARD_CORE_ONE_BUTTON_H
#define GAMEBOARD_CORE_ONE_BUTTON_H

#include "core/game.h"

#define SCAN_MS_MIN 500
#define SCAN_MS_DEFAULT 1500
#define SCAN_MS_MAX 4000

/* After a choice, presses are ignored for this long, so that a trembling hand makes only one. */
#define SCAN_REST_US (500 * US_PER_MS)

struct game_instance;

/* Starts out zeroed. */
struct one_button {
	unsigned int choices; /* as the game last gave them */
	unsigned int scanned; /* the bit of the one that is lit, or 0 while the scan rests */
	int64_t scan_due_us;
	unsigned int held; /* the bit of the button that the game sees down */
	int64_t release_us;

	int direction; /* of a glide or a drift: -1 or 1, or 0 before the first press */
	int64_t step; /* the next 60 Hz step, counted from the instance's time 0 */
	int glided, reloaded; /* hundredths of a pixel, and of a step */
};

void one_button_press(struct game_instance *instance, enum button button);

/* Call whenever the game may have changed. */
void one_button_follow(struct game_instance *instance, const struct game_status *status);

int64_t one_button_deadline_us(const struct one_button *one);
void one_button_expire(struct game_instance *instance);

/* The lamps show the scan or the direction, in place of the game's @lamps. */
unsigned int one_button_lamps(const struct one_button *one, unsigned int lamps);

#endif
