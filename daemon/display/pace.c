// SPDX-License-Identifier: GPL-2.0-or-later
#include "display/pace.h"

#include "util/util.h"

#define NS_PER_US 1000

/* A miss is paid back over 2,500 frames, so a busy machine settles at one miss in as many. */
#define SLACK_MIN_NS 1500000
#define SLACK_PER_MISS_NS 500000
#define SLACK_PER_HIT_NS 200

#define WORK_MEMORY_FRAMES 64

static int64_t period_us(const struct pace *pace)
{
	return pace->period_ns / NS_PER_US;
}

void pace_start(struct pace *pace, int64_t period_ns, int64_t blanking_us, int64_t now_us)
{
	*pace = (struct pace){
		.period_ns = period_ns,
		.blanking_us = blanking_us,
		.vblank_us = now_us,
		.slack_ns = SLACK_MIN_NS,
	};
}

static int64_t first_vblank_after(const struct pace *pace, int64_t time_us)
{
	int64_t since_ns = (time_us - pace->vblank_us) * NS_PER_US;
	int64_t frames = since_ns / pace->period_ns + (since_ns >= 0);

	return pace->vblank_us + frames * pace->period_ns / NS_PER_US;
}

void pace_plan(struct pace *pace, int64_t now_us)
{
	int64_t half_period_us = period_us(pace) / 2;
	int64_t least_us = pace->blanking_us + pace->work_us;
	int64_t lead_us = min(least_us + pace->slack_ns / NS_PER_US, period_us(pace));
	int64_t reach_us = now_us + min(least_us, half_period_us);

	pace->target_us = first_vblank_after(pace, max(reach_us, pace->target_us + half_period_us));
	pace->wake_us = max(pace->target_us - lead_us, now_us);
	pace->long_shot = pace->wake_us == now_us;
}

void pace_woke(struct pace *pace, int64_t now_us)
{
	if (now_us >= pace->target_us)
		pace_plan(pace, now_us);
}

void pace_committed(struct pace *pace, int64_t now_us, bool is_cut)
{
	int64_t work_us = min(now_us - pace->wake_us, period_us(pace));
	int64_t faded_us = pace->work_us * (WORK_MEMORY_FRAMES - 1) / WORK_MEMORY_FRAMES;

	pace->work_us = max(work_us, faded_us);
	pace->long_shot |= is_cut;
}

void pace_flipped(struct pace *pace, int64_t vblank_us)
{
	pace->vblank_us = vblank_us;
	if (vblank_us < pace->target_us + period_us(pace) / 2)
		pace->slack_ns = max(pace->slack_ns - SLACK_PER_HIT_NS, SLACK_MIN_NS);
	else if (!pace->long_shot)
		pace->slack_ns = min(pace->slack_ns + SLACK_PER_MISS_NS, pace->period_ns);
}
