// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The filter accepts a new level once it has been stable for the debounce time. That time is
 * short for a press, so that it is fast yet no spike passes, and long for a release, because a
 * worn contact drops out while it is held.
 * Below, high is closed, s is an event's timestamp, and P and R are when it is reported.
 *
 *   bounce      ___|'|_|'|_|''''''''''''''''|_|'|_______________
 *                  s           P            s               R
 *
 *   late bounce ___|'''''''|_|'|_|''''''''''''''''''''''''''''''
 *                  s   P
 *
 *   short tap   ___|'''''|______________________________________
 *                  s   P s           R
 *
 *   glitch      ___|'|__________________________________________
 *
 *   dropout     '''|______|'''''''''''''''''''''''''''''''''''''
 *
 *   spikes      '''|___||___||___||___||________________________
 *                  s           R
 */
#include "debounce.h"

/* The mean time between samples of a polled line that is moving. */
#define BUSY_POLL_NS 1000000

void debounce_init(struct debounce *filter, bool closed, bool slow, __s64 now_ns)
{
	*filter = (struct debounce){
		.pressed = closed,
		.timestamp_ns = now_ns,
		.state = DEBOUNCE_RESTING,
		.first_edge_ns = DEBOUNCE_NEVER,
		.wait_began_ns = DEBOUNCE_NEVER,
		.rested = true,
	};
	tuning_init(&filter->tuning, slow ? DEBOUNCE_SLOW_PRESS_US : DEBOUNCE_PRESS_US,
		    DEBOUNCE_RELEASE_US, now_ns);
}

__u32 debounce_press_us(const struct debounce *filter)
{
	return tuning_time_us(&filter->tuning, &filter->tuning.press);
}

__u32 debounce_release_us(const struct debounce *filter)
{
	return tuning_time_us(&filter->tuning, &filter->tuning.release);
}

/* The level of the line, which may not be the reported one. */
static bool is_closed(const struct debounce *filter)
{
	return filter->pressed != (filter->state == DEBOUNCE_CHANGING);
}

static bool is_polled(const struct debounce *filter)
{
	return filter->polled || filter->storming;
}

__s64 debounce_deadline(const struct debounce *filter)
{
	__s64 wait_us, deadline_ns;

	if (filter->state != DEBOUNCE_CHANGING)
		return DEBOUNCE_NEVER;
	if (filter->pressed)
		wait_us = tuning_release_wait_us(&filter->tuning, filter->timestamp_ns);
	else
		wait_us = debounce_press_us(filter);
	if (is_polled(filter) && wait_us < DEBOUNCE_POLLED_US)
		wait_us = DEBOUNCE_POLLED_US;
	deadline_ns = filter->wait_began_ns + wait_us * 1000;

	/* A deadline that fell inside a spike is due when the spike ends. */
	return deadline_ns > filter->last_edge_ns ? deadline_ns : filter->last_edge_ns;
}

__s64 debounce_next_poll(struct debounce *filter, __u32 interval_ms, __s64 now_ns)
{
	if (!is_polled(filter))
		return DEBOUNCE_NEVER;
	if (filter->state == DEBOUNCE_RESTING && !filter->storming)
		return now_ns + interval_ms * 1000000LL;

	/* Sample at uneven times, or regular interference could pass for a steady level. */
	filter->jitter = filter->jitter * 1664525 + 1013904223;
	return now_ns + BUSY_POLL_NS / 2 + (filter->jitter >> 8) % BUSY_POLL_NS;
}

__s64 debounce_held_ns(const struct debounce *filter, __s64 now_ns)
{
	return filter->pressed ? now_ns - filter->timestamp_ns : 0;
}

static void note_bounce(struct debounce *filter)
{
	struct debounce_wear *wear = &filter->wear;
	__s64 bounce_ns = filter->last_edge_ns - filter->timestamp_ns;

	wear->last_bounce_ns = bounce_ns > 0 ? bounce_ns : 0;
	if (bounce_ns > wear->worst_bounce_ns)
		wear->worst_bounce_ns = bounce_ns;
	filter->pulses = 0;
}

static void note_faults(struct debounce *filter)
{
	if (filter->pressed)
		filter->wear.dropouts += filter->pulses;
	else
		filter->wear.glitches += filter->pulses;
	filter->pulses = 0;
}

static void accept_level(struct debounce *filter)
{
	__s64 timestamp_ns = debounce_deadline(filter) - DEBOUNCE_BOUNCE_MAX_NS;

	if (timestamp_ns < filter->first_edge_ns)
		timestamp_ns = filter->first_edge_ns;

	filter->wear.total_held_ns += debounce_held_ns(filter, timestamp_ns);
	filter->pressed = !filter->pressed;
	filter->wear.presses += filter->pressed;
	filter->timestamp_ns = timestamp_ns;
	note_bounce(filter);

	filter->state = DEBOUNCE_SETTLING;
	filter->first_edge_ns = DEBOUNCE_NEVER;
	filter->wait_began_ns = DEBOUNCE_NEVER;
	filter->rested = false;
}

/* Coming to rest produces no event, so it needs no timer and is noticed at the next call. */
static void rest_if_quiet(struct debounce *filter, __s64 now_ns)
{
	if (filter->state != DEBOUNCE_SETTLING || now_ns - filter->last_edge_ns < DEBOUNCE_REST_NS)
		return;
	note_faults(filter);
	filter->state = DEBOUNCE_RESTING;
	filter->first_edge_ns = DEBOUNCE_NEVER;
	filter->rested = true;
}

bool debounce_advance(struct debounce *filter, __s64 now_ns)
{
	bool due = filter->state == DEBOUNCE_CHANGING && now_ns >= debounce_deadline(filter);

	if (due)
		accept_level(filter);
	rest_if_quiet(filter, now_ns);
	if (!is_closed(filter))
		tuning_gap(&filter->tuning, is_polled(filter), now_ns);
	return due;
}

/* A rejected pulse close to a press or release is bounce. Any other is a glitch or dropout. */
static void reject_pulse(struct debounce *filter, __s64 now_ns)
{
	__s64 began_ns = filter->rested ? filter->first_edge_ns : filter->timestamp_ns;

	filter->pulses++;
	if (now_ns - began_ns > DEBOUNCE_BOUNCE_MAX_NS)
		note_faults(filter);
	else if (!filter->rested)
		note_bounce(filter);
}

/*
 * A closure too short to be a press does not delay a release either. Many of them do: a contact
 * that is closed for half of the release time is chattering under a finger.
 */
static void start_wait(struct debounce *filter, __s64 pulse_ns, __s64 now_ns)
{
	filter->spikes_ns += pulse_ns;
	if (filter->pressed && filter->wait_began_ns != DEBOUNCE_NEVER &&
	    pulse_ns < debounce_press_us(filter) * 1000LL &&
	    2 * filter->spikes_ns < debounce_release_us(filter) * 1000LL)
		return;
	filter->wait_began_ns = now_ns;
	filter->spikes_ns = 0;
}

static void toggle(struct debounce *filter, __s64 now_ns)
{
	__s64 pulse_ns = now_ns - filter->last_edge_ns;

	if (is_closed(filter))
		tuning_closure(&filter->tuning, filter->last_edge_ns, now_ns);
	else
		tuning_gap(&filter->tuning, is_polled(filter), now_ns);
	rest_if_quiet(filter, now_ns);
	filter->last_edge_ns = now_ns;

	switch (filter->state) {
	case DEBOUNCE_RESTING:
	case DEBOUNCE_SETTLING:
		if (filter->first_edge_ns == DEBOUNCE_NEVER)
			filter->first_edge_ns = now_ns;
		start_wait(filter, pulse_ns, now_ns);
		filter->state = DEBOUNCE_CHANGING;
		break;
	case DEBOUNCE_CHANGING:
		reject_pulse(filter, now_ns);
		filter->state = DEBOUNCE_SETTLING;
		break;
	}
}

void debounce_sample(struct debounce *filter, bool closed, __s64 now_ns)
{
	if (closed != is_closed(filter))
		toggle(filter, now_ns);

	/* One short pause ends a storm, or a player who keeps pressing would keep it going. */
	if (now_ns - filter->storm_began_ns >= DEBOUNCE_STORM_MIN_NS &&
	    now_ns - filter->last_edge_ns >= DEBOUNCE_BOUNCE_MAX_NS)
		filter->storming = false;
}

void debounce_edge(struct debounce *filter, bool closed, __s64 now_ns)
{
	if (now_ns - filter->last_edge_ns >= DEBOUNCE_REST_NS)
		filter->burst_edges = 0;
	if (++filter->burst_edges >= DEBOUNCE_STORM_EDGES) {
		filter->storming = true;
		filter->storm_began_ns = now_ns;
	}
	toggle(filter, now_ns);
	debounce_sample(filter, closed, now_ns);
}
