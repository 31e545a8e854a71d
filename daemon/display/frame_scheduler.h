/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * When to draw. The later a frame is drawn, the fresher its input; too late, and it misses
 * its vblank. How early to start is learnt from the frames before. Time is an argument.
 */
#ifndef GAMEBOARD_DISPLAY_FRAME_SCHEDULER_H
#define GAMEBOARD_DISPLAY_FRAME_SCHEDULER_H

#include <stdbool.h>

#include "util/time.h"

struct frame_scheduler {
	int64_t period_ns;
	int64_t blanking_us; /* a vblank's timestamp is its end, but a flip is due by its start */
	int64_t vblank_us; /* the latest one known */
	int64_t work_us; /* from waking to committing, in the slowest recent frame */
	int64_t slack_ns; /* for delays that we cannot measure, such as the kernel's worker */
	int64_t target_us, wake_us; /* of the frame that is planned */
	bool planned_late;
	/* The frame that was drawn last. The next may be planned before this one has flipped. */
	int64_t drawn_target_us;
	bool likely_miss; /* late or slow for a known reason, so a miss adds no slack */
};

void scheduler_start(struct frame_scheduler *scheduler, int64_t period_ns, int64_t blanking_us,
		     int64_t now_us);

/* Aim at the first vblank that is within reach, and later than that of the last frame drawn. */
void scheduler_plan(struct frame_scheduler *scheduler, int64_t now_us);

/* The planned frame is about to be drawn. Its target moves on if it has passed. */
void scheduler_woke(struct frame_scheduler *scheduler, int64_t now_us);

/* @full_repaint: much of the screen was repainted, as happens between views rather than in play. */
void scheduler_committed(struct frame_scheduler *scheduler, int64_t now_us, bool full_repaint);

void scheduler_flipped(struct frame_scheduler *scheduler, int64_t vblank_us);

#endif
