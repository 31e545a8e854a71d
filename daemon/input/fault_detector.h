/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Tells a faulty button from a hard-used one, by its debounced changes. Pure: time is an argument.
 *
 *   stuck         ___|""""""""""""""""""""   held for a minute out of play, or from the start
 *   buzzing       ___|""!"!"!"!"!"!"!"!"!"   held, but dropping out all the time
 *   free-running  ___|"|_|"|_|"|_|"|_|"|_|   presses too fast or too endless for a hand
 *   doubling      ___|"""|_|"""|__________   a worn contact makes two presses of one
 *
 * The last three are all called chattering. A button that doubles is still good to play with, and
 * a longer release time cures it. The others are muted until they recover.
 */
#ifndef GAMEBOARD_INPUT_FAULT_DETECTOR_H
#define GAMEBOARD_INPUT_FAULT_DETECTOR_H

#include "cabinet/wear.h"
#include "util/time.h"

#define STUCK_US (60 * US_PER_S)
#define STUCK_FROM_START_US (5 * US_PER_S)
#define CALM_US (2 * US_PER_S)

struct fault_detector {
	enum button_fault fault;
	int suggested_release_us;
	bool muted; /* its changes are not passed on */
	bool in_play; /* set before a check: it is held in a game, so it does not count as stuck */
	int64_t check_us; /* when fault_detector_check() is due */

	bool down;
	int64_t changed_us, stuck_us;
	int64_t dropouts, dropouts_us; /* the count at the first check of this hold, or -1 */
	int64_t last_pause_us;
	int64_t paced_until_us; /* when the presses so far would end at the fastest rate */
	uint32_t doubles; /* a bit for each of the last presses that came too soon */
	int64_t longest_double_gap_us;
};

/* A button that is down at the start is muted until it is let go. */
void fault_detector_start(struct fault_detector *detector, bool down, int64_t now_us);
void fault_detector_change(struct fault_detector *detector, bool down, int64_t time_us);

/* @dropouts is the filter's running count, or always 0 where there is none. */
void fault_detector_check(struct fault_detector *detector, int64_t dropouts, int64_t now_us);

/* The debounce times have changed, so the double presses seen so far no longer count. */
void fault_detector_forget_doubles(struct fault_detector *detector);

#endif
