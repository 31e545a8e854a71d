// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Learns debounce times from a contact's raw edges. It groups them into bursts, and asks of each
 * burst whether a finger could have made it. Repeated faults raise a time to a quarter above the
 * worst of them. High is closed, and each character is about 10 ms.
 *
 *   glitch    ___|______________________________________   raises the press time
 *
 *   dropout   ___|'''''|_|'''''|________________________   raises the release time
 *
 *   dropout   ___|'''''''''''''''''''''''|___|'''''|____   the same, if it keeps happening
 *
 *   drumming  ___|'''|___|'''|___|'''|___|'''|___|'''|__   raises nothing
 */
#include "tuning.h"

#define MS 1000000LL

/* A burst ends with a gap that is too long for any release time to bridge. */
#define BURST_END_NS (TUNING_RELEASE_MAX_US * 1000LL)

/* What a finger can do. A hold is a closure too long to be part of drumming. */
#define FINGER_CLOSURE_MIN_NS (4 * MS)
#define FINGER_GAP_MIN_NS (25 * MS)
#define FINGER_PERIOD_MIN_NS (50 * MS)
#define FINGER_HOLD_NS (200 * MS)

/* Eight taps a second are 125 ms apart. These leave room for an uneven rhythm. */
#define TAP_PERIOD_MIN_NS (110 * MS)
#define TAP_CLOSURE_MAX_NS (115 * MS)

/* Interference leaves a line mostly open. A burst that is closed for longer is chatter. */
#define GLITCHES_CLOSED_MAX_NS (10 * MS)

/* More gaps than these, if a finger could have made each, are drumming. */
#define DOUBTFUL_GAPS_MAX 3

/* More gaps than these, at a rate beyond any finger's, are chatter that no time cures. */
#define CHATTER_GAPS 16

/* Two sure faults raise a time, or four doubtful ones, unless many clean presses lie between. */
#define SCORE_DOUBTFUL 1
#define SCORE_SURE 2
#define SCORE_TO_RAISE 4
#define SCORE_LIFE_PRESSES 16

void tuning_init(struct tuning *tuning, __u32 press_us, __u32 release_us, __s64 now_ns)
{
	*tuning = (struct tuning){
		.enabled = true,
		.press.fixed_us = TUNING_AUTO,
		.press.default_us = press_us,
		.press.max_us = TUNING_PRESS_MAX_US,
		.release.fixed_us = TUNING_AUTO,
		.release.default_us = release_us,
		.release.max_us = TUNING_RELEASE_MAX_US,
		.opened_ns = now_ns - BURST_END_NS,
	};
}

void tuning_seed(struct tuned_time *time, __u32 learnt_us)
{
	if (learnt_us > time->max_us)
		learnt_us = time->max_us;
	time->learnt_us = learnt_us > time->default_us ? learnt_us : 0;
	time->needed_us = 0;
	time->presses = 0;
}

static bool is_tuned(const struct tuning *tuning, const struct tuned_time *time)
{
	return tuning->enabled && time->fixed_us == TUNING_AUTO;
}

__u32 tuning_time_us(const struct tuning *tuning, const struct tuned_time *time)
{
	if (time->fixed_us != TUNING_AUTO)
		return time->fixed_us;
	return tuning->enabled && time->learnt_us ? time->learnt_us : time->default_us;
}

/* Shorten @wait_us, if the closure from @began_ns may be a tap, to end before the next tap. */
static __u32 before_next_tap(const struct tuning *tuning, __s64 began_ns, __u32 wait_us)
{
	__s64 held_ns = tuning->opened_ns - began_ns;
	__s32 left_us;

	if (held_ns < 0 || held_ns > TAP_CLOSURE_MAX_NS)
		return wait_us;
	left_us = (__s32)(TAP_PERIOD_MIN_NS - held_ns) / 1000;
	if (left_us < (__s32)tuning->release.default_us)
		return tuning->release.default_us;
	return (__u32)left_us < wait_us ? (__u32)left_us : wait_us;
}

/*
 * The gap between two taps can be shorter than a learnt time. The tap began with the reported
 * press, or after the last gap if that gap was really the end of another tap.
 */
__u32 tuning_release_wait_us(const struct tuning *tuning, __s64 pressed_ns)
{
	__u32 wait_us = tuning_time_us(tuning, &tuning->release);

	if (!is_tuned(tuning, &tuning->release))
		return wait_us;
	wait_us = before_next_tap(tuning, pressed_ns, wait_us);
	return before_next_tap(tuning, tuning->tap_began_ns, wait_us);
}

static void note_fault(struct tuning *tuning, struct tuned_time *time, __u32 length_ns, __u32 score)
{
	__u32 needed_us = length_ns / 800; /* a quarter more, in microseconds */

	if (!is_tuned(tuning, time) || needed_us <= time->default_us)
		return;
	if (needed_us > time->needed_us)
		time->needed_us = needed_us;
	time->clean_presses = 0;
	if (time->score < SCORE_TO_RAISE)
		time->score += score;
	if (time->score >= SCORE_TO_RAISE && time->needed_us > time->learnt_us &&
	    time->learnt_us < time->max_us)
		tuning_seed(time, time->needed_us);
}

static void note_press(struct tuning *tuning, struct tuned_time *time)
{
	__u32 keep_us = time->needed_us < time->learnt_us ? time->needed_us : time->learnt_us;

	if (!is_tuned(tuning, time))
		return;
	if (++time->presses >= TUNING_RELAX_PRESSES)
		tuning_seed(time, keep_us > time->learnt_us / 2 ? keep_us : time->learnt_us / 2);
	if (++time->clean_presses > SCORE_LIFE_PRESSES)
		time->score = 0;
}

/* How strongly the gaps of a burst suggest a worn contact. */
static __u32 dropout_score(const struct tuning *tuning)
{
	const struct tuning_burst *burst = &tuning->burst;

	if (burst->gaps > CHATTER_GAPS &&
	    tuning->opened_ns - burst->began_ns < burst->gaps * FINGER_PERIOD_MIN_NS)
		return 0;
	if (burst->short_gaps)
		return burst->short_gaps > 1 ? SCORE_TO_RAISE : SCORE_SURE;
	if (burst->longest_closure_ns > FINGER_HOLD_NS && burst->gaps <= DOUBTFUL_GAPS_MAX)
		return SCORE_DOUBTFUL;
	return 0;
}

static void judge_gaps(struct tuning *tuning)
{
	struct tuning_burst *burst = &tuning->burst;
	__u32 score = dropout_score(tuning);

	if (score)
		note_fault(tuning, &tuning->release, burst->longest_gap_ns, score);
	burst->longest_gap_ns = 0;
	burst->gaps = 0;
	burst->short_gaps = 0;
}

/* Note the gap from the last closure to one at @closed_ns, unless it is one between two taps. */
static void note_gap(struct tuning *tuning, __s64 closed_ns)
{
	struct tuning_burst *burst = &tuning->burst;
	__s64 gap_ns = closed_ns - tuning->opened_ns;
	bool between_taps = tuning->opened_ns - tuning->tap_began_ns <= TAP_CLOSURE_MAX_NS &&
			    closed_ns - tuning->tap_began_ns >= TAP_PERIOD_MIN_NS;

	if (gap_ns < tuning->release.default_us * 1000LL)
		return;
	tuning->tap_began_ns = closed_ns;
	if (gap_ns >= BURST_END_NS || between_taps || !is_tuned(tuning, &tuning->release))
		return;
	burst->gaps++;
	burst->short_gaps += gap_ns < FINGER_GAP_MIN_NS;
	if (gap_ns > burst->longest_gap_ns)
		burst->longest_gap_ns = gap_ns;
}

void tuning_closure(struct tuning *tuning, __s64 closed_ns, __s64 now_ns)
{
	struct tuning_burst *burst = &tuning->burst;
	__s64 length_ns = now_ns - closed_ns;

	if (!burst->active) {
		*burst = (struct tuning_burst){ .active = true, .began_ns = closed_ns };
		burst->tunes_press = is_tuned(tuning, &tuning->press);
		tuning->quiet_from_ns = closed_ns;
	}
	burst->closed_ns += length_ns;
	if (length_ns > burst->longest_closure_ns)
		burst->longest_closure_ns = length_ns;
	if (length_ns < tuning_time_us(tuning, &tuning->press) * 1000LL)
		return;

	note_gap(tuning, closed_ns);
	tuning->opened_ns = now_ns;

	/* Only a finger prolongs a burst, so that endless interference is judged too. */
	if (length_ns >= FINGER_CLOSURE_MIN_NS)
		tuning->quiet_from_ns = now_ns;

	/* Judge after each hold too, so that a button is cured even if nobody lets go of it. */
	if (length_ns > FINGER_HOLD_NS)
		judge_gaps(tuning);
}

void tuning_gap(struct tuning *tuning, bool polled, __s64 now_ns)
{
	struct tuning_burst *burst = &tuning->burst;

	if (!burst->active || now_ns - tuning->quiet_from_ns < BURST_END_NS)
		return;
	burst->active = false;

	if (burst->longest_closure_ns >= FINGER_CLOSURE_MIN_NS) {
		judge_gaps(tuning);
		note_press(tuning, &tuning->press);
		note_press(tuning, &tuning->release);
	} else if (burst->tunes_press && !polled && burst->closed_ns < GLITCHES_CLOSED_MAX_NS) {
		note_fault(tuning, &tuning->press, burst->longest_closure_ns, SCORE_SURE);
	}
}
