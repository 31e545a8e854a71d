// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/fault_detector.h"

#include "util/util.h"

/* Most holds end before the first look, and so cost no wake-up. */
#define FIRST_LOOK_US (2 * US_PER_S)
#define SECOND_LOOK_US US_PER_S
#define BUZZ_DROPOUTS_PER_S 40

/* Two hands drumming on one button reach some 15 presses a second. */
#define FASTEST_PERIOD_US (50 * US_PER_MS)
#define CREDIT_US (20 * FASTEST_PERIOD_US)

/* Longer than the best player keeps firing without a pause. */
#define RESTLESS_US (1800 * US_PER_S)

#define DOUBLE_GAP_US (25 * US_PER_MS)
#define DOUBLES_OF_32 6
#define SUGGESTION_STEP_US (5 * US_PER_MS)

void diagnosis_start(struct diagnosis *diagnosis, bool down, int64_t now_us)
{
	*diagnosis = (struct diagnosis){
		.muted = down,
		.check_us = down ? now_us + FIRST_LOOK_US : TIME_NEVER,
		.down = down,
		.changed_us = now_us - CALM_US,
		.stuck_us = now_us + STUCK_FROM_START_US,
		.dropouts = -1,
		.restless_since_us = now_us,
	};
}

static void mute(struct diagnosis *diagnosis, enum button_fault fault)
{
	diagnosis->fault = fault;
	diagnosis->suggested_release_us = 0;
	diagnosis->muted = true;
	diagnosis->check_us = TIME_NEVER;
}

static bool is_muted_for_chatter(const struct diagnosis *diagnosis)
{
	return diagnosis->muted && diagnosis->fault == BUTTON_CHATTERING;
}

static void note_gap(struct diagnosis *diagnosis, int64_t gap_us)
{
	bool doubled = gap_us < DOUBLE_GAP_US;
	int64_t suggested_us;

	diagnosis->doubles = diagnosis->doubles << 1 | doubled;
	if (!diagnosis->doubles) {
		diagnosis_forget_doubles(diagnosis);
		return;
	}
	if (doubled)
		diagnosis->longest_double_gap_us = max(diagnosis->longest_double_gap_us, gap_us);
	if (__builtin_popcount(diagnosis->doubles) < DOUBLES_OF_32)
		return;
	suggested_us = diagnosis->longest_double_gap_us * 5 / 4;
	diagnosis->fault = BUTTON_CHATTERING;
	diagnosis->suggested_release_us =
		(suggested_us / SUGGESTION_STEP_US + 1) * SUGGESTION_STEP_US;
}

static bool runs_free(struct diagnosis *diagnosis, int64_t gap_us, int64_t time_us)
{
	if (gap_us >= CALM_US)
		diagnosis->restless_since_us = time_us;
	diagnosis->credit_spent_until_us =
		max(diagnosis->credit_spent_until_us, time_us) + FASTEST_PERIOD_US;
	return diagnosis->credit_spent_until_us - time_us > CREDIT_US ||
	       time_us - diagnosis->restless_since_us > RESTLESS_US;
}

static void press(struct diagnosis *diagnosis, int64_t time_us)
{
	int64_t gap_us = time_us - diagnosis->changed_us;

	diagnosis->check_us = time_us + FIRST_LOOK_US;
	diagnosis->stuck_us = time_us + STUCK_US;
	diagnosis->dropouts = -1;
	if (runs_free(diagnosis, gap_us, time_us))
		mute(diagnosis, BUTTON_CHATTERING);
	else
		note_gap(diagnosis, gap_us);
}

void diagnosis_change(struct diagnosis *diagnosis, bool down, int64_t time_us)
{
	if (down == diagnosis->down)
		return;
	if (is_muted_for_chatter(diagnosis))
		diagnosis->check_us = down ? TIME_NEVER : time_us + CALM_US;
	else if (diagnosis->muted)
		diagnosis_start(diagnosis, false, time_us);
	else if (down)
		press(diagnosis, time_us);
	else
		diagnosis->check_us = TIME_NEVER;
	diagnosis->down = down;
	diagnosis->changed_us = time_us;
}

static bool buzzes(const struct diagnosis *diagnosis, int64_t dropouts, int64_t now_us)
{
	return (dropouts - diagnosis->dropouts) * US_PER_S >
	       BUZZ_DROPOUTS_PER_S * (now_us - diagnosis->dropouts_us);
}

void diagnosis_check(struct diagnosis *diagnosis, int64_t dropouts, int64_t now_us)
{
	if (now_us < diagnosis->check_us)
		return;
	if (!diagnosis->down) {
		diagnosis_start(diagnosis, false, now_us);
	} else if (diagnosis->dropouts < 0) {
		diagnosis->dropouts = dropouts;
		diagnosis->dropouts_us = now_us;
		diagnosis->check_us = now_us + SECOND_LOOK_US;
	} else if (buzzes(diagnosis, dropouts, now_us)) {
		mute(diagnosis, BUTTON_CHATTERING);
	} else if (now_us >= diagnosis->stuck_us) {
		mute(diagnosis, BUTTON_STUCK);
	} else {
		diagnosis->check_us = diagnosis->stuck_us;
	}
}

void diagnosis_forget_doubles(struct diagnosis *diagnosis)
{
	diagnosis->doubles = 0;
	diagnosis->longest_double_gap_us = 0;
	diagnosis->suggested_release_us = 0;
	if (!diagnosis->muted)
		diagnosis->fault = BUTTON_HEALTHY;
}
