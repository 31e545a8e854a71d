/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The debounce times of one contact, which follow its wear. Part of the filter in debounce.h. */
#ifndef GAMEBOARD_TUNING_H
#define GAMEBOARD_TUNING_H

#include <linux/types.h>
#ifndef __KERNEL__
#include <stdbool.h>
#endif

#define TUNING_AUTO (-1)

#define TUNING_PRESS_MAX_US 5000
#define TUNING_RELEASE_MAX_US 50000

/* After so many presses, a learnt time halves if none of them needed it. */
#define TUNING_RELAX_PRESSES 200

struct tuned_time {
	__s32 fixed_us; /* set by hand, or TUNING_AUTO. The owner may change it at any time. */
	__u32 learnt_us; /* above @default_us, or 0 if nothing was learnt. The owner may read it. */

	__u32 default_us;
	__u32 max_us;
	__u32 needed_us; /* the time that cures the worst fault of the last @presses */
	__u32 presses;
	__u32 score; /* how much evidence of a fault there is */
	__u32 clean_presses; /* since the last fault */
};

/* Closures and gaps that follow one another closely, and are judged together. */
struct tuning_burst {
	__s64 began_ns;
	__s64 closed_ns; /* all closures together */
	__s64 longest_closure_ns;
	__u32 longest_gap_ns;
	__u32 gaps; /* those that the default release time would report */
	__u32 short_gaps; /* those of them that no finger makes */
	bool tunes_press; /* the press time was automatic when it began */
	bool active;
};

struct tuning {
	bool enabled; /* the owner may change it at any time */
	struct tuned_time press, release;

	struct tuning_burst burst;
	__s64 quiet_from_ns; /* the burst ends once the contact is open well after this */
	__s64 opened_ns; /* the end of the last closure that was no spike */
	__s64 tap_began_ns; /* the end of the last gap that the default release time would report */
};

/* Restore a saved @learnt_us, which is clamped to the range of tuning. 0 forgets. */
void tuning_seed(struct tuned_time *time, __u32 learnt_us);

/* The rest is for debounce.c. */

void tuning_init(struct tuning *tuning, __u32 press_us, __u32 release_us, __s64 now_ns);

/* The value in force of @time, which is one of the two in @tuning. */
__u32 tuning_time_us(const struct tuning *tuning, const struct tuned_time *time);

/* The time in force for the present release, of a press that began at @pressed_ns. */
__u32 tuning_release_wait_us(const struct tuning *tuning, __s64 pressed_ns);

/* The contact has just opened, after being closed from @closed_ns. */
void tuning_closure(struct tuning *tuning, __s64 closed_ns, __s64 now_ns);

/* The contact has been open up to now. If it is @polled, the width of its pulses is unknown. */
void tuning_gap(struct tuning *tuning, bool polled, __s64 now_ns);

#endif
