/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * One contact's debounce filter and wear figures. It reads no clock and takes no lock, and
 * user space compiles it too. Times are nanoseconds, and never go backwards.
 */
#ifndef GAMEBOARD_DEBOUNCE_H
#define GAMEBOARD_DEBOUNCE_H

#include "tuning.h"

#define DEBOUNCE_PRESS_US 200
#define DEBOUNCE_RELEASE_US 10000
#define DEBOUNCE_MAX_US 1000000

/* An expander's interrupts come late, so two spikes could pass for one short press. */
#define DEBOUNCE_SLOW_PRESS_US 1000

/* The shortest debounce time of a polled line, whose level is unknown between samples. */
#define DEBOUNCE_POLLED_US 20000

/* A contact that has kept its reported level for this long is at rest. */
#define DEBOUNCE_REST_NS 10000000LL

/* The longest bounce. No timestamp lies further back, and later pulses count as faults. */
#define DEBOUNCE_BOUNCE_MAX_NS 50000000LL

/* So many edges with no rest between them are a storm. A bad bounce has about sixty. */
#define DEBOUNCE_STORM_EDGES 256

/* The shortest storm. This limits how often a noisy line is masked and unmasked. */
#define DEBOUNCE_STORM_MIN_NS 250000000LL

#define DEBOUNCE_NEVER 0x7fffffffffffffffLL

enum debounce_state {
	DEBOUNCE_RESTING, /* at the reported level */
	DEBOUNCE_CHANGING, /* at the other level, until the debounce time has passed */
	DEBOUNCE_SETTLING, /* at the reported level, but not yet at rest */
};

struct debounce_wear {
	__u64 presses;
	__u64 glitches; /* pulses that led to no press */
	__u64 dropouts; /* gaps while held that led to no release */
	__s64 last_bounce_ns; /* from the first edge of a press or release to its last */
	__s64 worst_bounce_ns;
	__s64 total_held_ns; /* of the presses that have ended */
};

struct debounce {
	/* The owner may change these at any time, and must then ask for the deadline again. */
	struct tuning tuning; /* the debounce times, as far as tuning.h allows */
	bool polled; /* the line has no interrupt */

	/*
	 * The owner may read these.
	 * The figures, and what was learnt, are as of the last debounce_advance().
	 */
	bool pressed; /* the reported level */
	__s64 timestamp_ns; /* when the change to that level began */
	bool storming; /* while this is set, the owner masks the line's interrupt and polls it */
	enum debounce_state state;
	struct debounce_wear wear;

	__s64 first_edge_ns; /* since the last rest or report, or DEBOUNCE_NEVER */
	__s64 last_edge_ns;
	__s64 wait_began_ns; /* the debounce time counts from here; DEBOUNCE_NEVER after a report */
	__s64 spikes_ns; /* how long the contact has been closed since then */
	bool rested; /* it has been at rest since the last report */
	__u32 pulses; /* rejected, and not yet known to be bounce or faults */
	__u32 burst_edges; /* since the last pause of DEBOUNCE_REST_NS */
	__s64 storm_began_ns;
	__u32 jitter; /* the random state for debounce_next_poll() */
};

/*
 * Start at rest, with the default times, and tuning them. A contact that is closed now counts as
 * no press. A @slow line is one behind an expander.
 */
void debounce_init(struct debounce *filter, bool closed, bool slow, __s64 now_ns);

/* The times in force. */
__u32 debounce_press_us(const struct debounce *filter);
__u32 debounce_release_us(const struct debounce *filter);

/*
 * Let time pass. Returns true if that changed @pressed, which is then to be reported with
 * @timestamp_ns. Call it at the deadline, and with each edge or sample: before one whose time is
 * exact, or after one that may have been noticed late.
 */
bool debounce_advance(struct debounce *filter, __s64 now_ns);

/* The line moved, and is now at this level. The same level again means a pulse too short to see. */
void debounce_edge(struct debounce *filter, bool closed, __s64 now_ns);

/* The line was read, and may not have moved. */
void debounce_sample(struct debounce *filter, bool closed, __s64 now_ns);

/* When a report is due unless the line moves first, or DEBOUNCE_NEVER. */
__s64 debounce_deadline(const struct debounce *filter);

/* When to sample the line next, or DEBOUNCE_NEVER if its interrupt is in use. */
__s64 debounce_next_poll(struct debounce *filter, __u32 interval_ms, __s64 now_ns);

/* How long the present press has lasted, or 0. */
__s64 debounce_held_ns(const struct debounce *filter, __s64 now_ns);

#endif
