// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/fault_detector.h"

#include "util/util.h"

/* The first check of a held button comes after 2 s, so an ordinary press never fires the timer. */
#define FIRST_CHECK_US (2 * US_PER_S)
#define SECOND_CHECK_US US_PER_S
#define BUZZ_DROPOUTS_PER_S 40

/* Two hands drumming on one button reach some 15 presses a second. A burst of 20 may be faster. */
#define FASTEST_PERIOD_US (50 * US_PER_MS)
#define BURST_US (20 * FASTEST_PERIOD_US)

/* Longer than the best player keeps firing without a pause. */
#define NO_PAUSE_US (1800 * US_PER_S)

#define DOUBLE_GAP_US (25 * US_PER_MS)
#define DOUBLES_OF_32 6
#define SUGGESTION_STEP_US (5 * US_PER_MS)

void fault_detector_start(struct fault_detector *detector, bool down, int64_t now_us)
{
	*detector = (struct fault_detector){
		.muted = down,
		.check_us = down ? now_us + FIRST_CHECK_US : TIME_NEVER,
		.down = down,
		.changed_us = now_us - CALM_US,
		.stuck_us = now_us + STUCK_FROM_START_US,
		.dropouts = -1,
		.last_pause_us = now_us,
	};
}

static void mute(struct fault_detector *detector, enum button_fault fault)
{
	detector->fault = fault;
	detector->suggested_release_us = 0;
	detector->muted = true;
	detector->check_us = TIME_NEVER;
}

static bool is_muted_for_chatter(const struct fault_detector *detector)
{
	return detector->muted && detector->fault == BUTTON_CHATTERING;
}

static void note_gap(struct fault_detector *detector, int64_t gap_us)
{
	bool doubled = gap_us < DOUBLE_GAP_US;
	int64_t suggested_us;

	detector->doubles = detector->doubles << 1 | doubled;
	if (!detector->doubles) {
		fault_detector_forget_doubles(detector);
		return;
	}
	if (doubled)
		detector->longest_double_gap_us = max(detector->longest_double_gap_us, gap_us);
	if (__builtin_popcount(detector->doubles) < DOUBLES_OF_32)
		return;
	suggested_us = detector->longest_double_gap_us * 5 / 4;
	detector->fault = BUTTON_CHATTERING;
	detector->suggested_release_us =
		(suggested_us / SUGGESTION_STEP_US + 1) * SUGGESTION_STEP_US;
}

static bool runs_free(struct fault_detector *detector, int64_t gap_us, int64_t time_us)
{
	if (gap_us >= CALM_US)
		detector->last_pause_us = time_us;
	detector->paced_until_us = max(detector->paced_until_us, time_us) + FASTEST_PERIOD_US;
	return detector->paced_until_us - time_us > BURST_US ||
	       time_us - detector->last_pause_us > NO_PAUSE_US;
}

static void press(struct fault_detector *detector, int64_t time_us)
{
	int64_t gap_us = time_us - detector->changed_us;

	detector->check_us = time_us + FIRST_CHECK_US;
	detector->stuck_us = time_us + STUCK_US;
	detector->dropouts = -1;
	if (runs_free(detector, gap_us, time_us))
		mute(detector, BUTTON_CHATTERING);
	else
		note_gap(detector, gap_us);
}

void fault_detector_change(struct fault_detector *detector, bool down, int64_t time_us)
{
	if (down == detector->down)
		return;
	if (is_muted_for_chatter(detector))
		detector->check_us = down ? TIME_NEVER : time_us + CALM_US;
	else if (detector->muted)
		fault_detector_start(detector, false, time_us);
	else if (down)
		press(detector, time_us);
	else
		detector->check_us = TIME_NEVER;
	detector->down = down;
	detector->changed_us = time_us;
}

static bool buzzes(const struct fault_detector *detector, int64_t dropouts, int64_t now_us)
{
	return (dropouts - detector->dropouts) * US_PER_S >
	       BUZZ_DROPOUTS_PER_S * (now_us - detector->dropouts_us);
}

void fault_detector_check(struct fault_detector *detector, int64_t dropouts, int64_t now_us)
{
	if (now_us < detector->check_us)
		return;
	if (!detector->down) {
		fault_detector_start(detector, false, now_us);
	} else if (detector->dropouts < 0) {
		detector->dropouts = dropouts;
		detector->dropouts_us = now_us;
		detector->check_us = now_us + SECOND_CHECK_US;
	} else if (buzzes(detector, dropouts, now_us)) {
		mute(detector, BUTTON_CHATTERING);
	} else if (detector->in_play) {
		detector->stuck_us = now_us + STUCK_US;
		detector->check_us = now_us + FIRST_CHECK_US;
	} else if (now_us >= detector->stuck_us) {
		mute(detector, BUTTON_STUCK);
	} else {
		detector->check_us = detector->stuck_us;
	}
}

void fault_detector_forget_doubles(struct fault_detector *detector)
{
	detector->doubles = 0;
	detector->longest_double_gap_us = 0;
	detector->suggested_release_us = 0;
	if (!detector->muted)
		detector->fault = BUTTON_HEALTHY;
}
