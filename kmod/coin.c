// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A button's filter waits for a steady level, which a short pulse on a noisy cable may never
 * have. This one integrates: up while the line is closed, and down while it is open. A pulse
 * begins at the top and ends at the bottom, so both ends are equally late, and its width is kept.
 *
 *   line       __|'|_|'''''''''||''''''|_|'|________||________
 *   integral   ___/\_/'''''''''\/'''''''\/\_________/\________
 *   pulse      ________|''''''''''''''''''''''|_______________
 */
#include "coin.h"

void coin_init(struct coin_filter *filter, bool closed, __s64 now_ns)
{
	*filter = (struct coin_filter){
		.closed = closed,
		.sampled_ns = now_ns,
		.integral_ns = closed ? COIN_SETTLE_NS : 0,
		.in_pulse = closed,
		.began_ns = now_ns,
		.ready_ns = now_ns + COIN_POWER_UP_NS,
	};
}

/* How long the line must keep its level for the integral to reach its end. */
static __s64 time_to_settle_ns(const struct coin_filter *filter)
{
	return filter->closed ? COIN_SETTLE_NS - filter->integral_ns : filter->integral_ns;
}

__s64 coin_deadline(const struct coin_filter *filter)
{
	if (filter->closed == filter->in_pulse)
		return DEBOUNCE_NEVER;
	return filter->sampled_ns + time_to_settle_ns(filter);
}

static bool end_pulse(struct coin_filter *filter, __s64 end_ns)
{
	__s64 width_ns = end_ns - filter->began_ns;
	bool valid = filter->began_ns >= filter->ready_ns && width_ns >= COIN_PULSE_MIN_NS &&
		     width_ns <= COIN_PULSE_MAX_NS;

	if (width_ns >= COIN_UNPOWERED_NS)
		filter->ready_ns = end_ns + COIN_POWER_UP_NS;
	filter->count += valid;
	filter->rejected += !valid;
	return valid;
}

bool coin_sample(struct coin_filter *filter, bool closed, __s64 now_ns)
{
	__s64 deadline_ns = coin_deadline(filter), step_ns = now_ns - filter->sampled_ns;

	if (step_ns > time_to_settle_ns(filter))
		step_ns = time_to_settle_ns(filter);
	filter->integral_ns += filter->closed ? step_ns : -step_ns;
	filter->closed = closed;
	filter->sampled_ns = now_ns;
	if (now_ns < deadline_ns)
		return false;

	filter->in_pulse = !filter->in_pulse;
	if (!filter->in_pulse)
		return end_pulse(filter, deadline_ns);
	filter->began_ns = deadline_ns;
	return false;
}
