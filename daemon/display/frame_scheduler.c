// SPDX-License-Identifier: GPL-2.0-or-later
#include "display/frame_scheduler.h"

#include "util/util.h"

/* The slack that a miss adds decays over 2,500 frames, so about one frame in 2,500 misses. */
#define SLACK_MIN_NS 900000
#define SLACK_PER_MISS_NS 500000
#define SLACK_PER_HIT_NS 200

#define WORK_MEMORY_FRAMES 64

static int64_t period_us(const struct frame_scheduler *scheduler)
{
	return scheduler->period_ns / NS_PER_US;
}

void scheduler_start(struct frame_scheduler *scheduler, int64_t period_ns, int64_t blanking_us,
		     int64_t now_us)
{
	*scheduler = (struct frame_scheduler){
		.period_ns = period_ns,
		.blanking_us = blanking_us,
		.vblank_us = now_us,
		.slack_ns = SLACK_MIN_NS,
	};
}

static int64_t first_vblank_after(const struct frame_scheduler *scheduler, int64_t time_us)
{
	int64_t since_ns = (time_us - scheduler->vblank_us) * NS_PER_US;
	int64_t frames = since_ns / scheduler->period_ns + (since_ns >= 0);

	return scheduler->vblank_us + frames * scheduler->period_ns / NS_PER_US;
}

void scheduler_plan(struct frame_scheduler *scheduler, int64_t now_us)
{
	int64_t half_period_us = period_us(scheduler) / 2;
	int64_t least_us = scheduler->blanking_us + scheduler->work_us;
	int64_t lead_us = min(least_us + scheduler->slack_ns / NS_PER_US, period_us(scheduler));
	int64_t reach_us = max(now_us + min(least_us, half_period_us),
			       scheduler->drawn_target_us + half_period_us);

	scheduler->target_us = first_vblank_after(scheduler, reach_us);
	scheduler->wake_us = max(scheduler->target_us - lead_us, now_us);
	scheduler->planned_late = scheduler->wake_us == now_us;
}

void scheduler_woke(struct frame_scheduler *scheduler, int64_t now_us)
{
	if (now_us >= scheduler->target_us)
		scheduler_plan(scheduler, now_us);
	scheduler->drawn_target_us = scheduler->target_us;
}

void scheduler_committed(struct frame_scheduler *scheduler, int64_t now_us, bool full_repaint)
{
	int64_t work_us = min(now_us - scheduler->wake_us, period_us(scheduler));
	int64_t faded_us = scheduler->work_us * (WORK_MEMORY_FRAMES - 1) / WORK_MEMORY_FRAMES;

	scheduler->work_us = max(work_us, faded_us);
	scheduler->likely_miss = scheduler->planned_late || full_repaint;
}

void scheduler_flipped(struct frame_scheduler *scheduler, int64_t vblank_us)
{
	scheduler->vblank_us = vblank_us;
	if (vblank_us < scheduler->drawn_target_us + period_us(scheduler) / 2)
		scheduler->slack_ns = max(scheduler->slack_ns - SLACK_PER_HIT_NS, SLACK_MIN_NS);
	else if (!scheduler->likely_miss)
		scheduler->slack_ns =
			min(scheduler->slack_ns + SLACK_PER_MISS_NS, scheduler->period_ns);
}
