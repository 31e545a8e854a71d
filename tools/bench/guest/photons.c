// SPDX-License-Identifier: GPL-2.0-or-later
/* From an edge to the vblank at which the screen's own pixels show Arkanoid's paddle moved. */
#include <err.h>
#include <stdlib.h>
#include <xf86drmMode.h>

#include "games/arkanoid/arkanoid.h"
#include "loop/clock.h"
#include "render/layout.h"
#include "render/palette.h"
#include "tests/support/rig.h"
#include "tests/support/scanout.h"
#include "tools/bench/figures.h"
#include "tools/bench/guest/measures.h"

#define SEED 3
#define TRIALS_PER_ROUND 12
#define HELD_FRAMES 14
#define REST_FRAMES 3
#define RESET_LINE 4
#define TAP_US (20 * US_PER_MS)

/* The paddle is white here even when it recoils. */
#define PADDLE_ROW (PADDLE_Y + 6)

struct watch {
	struct scanout scanout;
	uint32_t ids[RENDER_BUFFERS];
	struct shown buffers[RENDER_BUFFERS];
	int row, middle;
	int64_t period_us;
	struct samples latencies_frames;
	int moving_frames, late_frames;
};

struct sight {
	int64_t vblank_us;
	uint32_t framebuffer;
	int left, right; /* of the paddle */
};

static const struct shown *buffer_of(struct watch *watch, uint32_t id)
{
	for (int i = 0; i < RENDER_BUFFERS; i++) {
		if (!watch->ids[i]) {
			watch->ids[i] = id;
			watch->buffers[i] = scanout_map(&watch->scanout, id);
		}
		if (watch->ids[i] == id)
			return &watch->buffers[i];
	}
	errx(EXIT_FAILURE, "the screen has more than two buffers");
}

/* The paddle is the longest white stretch of its row. */
static struct sight next_sight(struct watch *watch)
{
	struct sight sight = { .vblank_us = scanout_wait_us(&watch->scanout) };
	const struct shown *shown;
	const uint32_t *row;

	sight.framebuffer = scanout_framebuffer(&watch->scanout);
	shown = buffer_of(watch, sight.framebuffer);
	row = shown_row(shown, watch->row);
	for (int x = 0, left = 0; x < shown->width; x++) {
		if (row[x] != palette_colour(COLOUR_TEXT)) {
			left = x + 1;
		} else if (x - left > sight.right - sight.left) {
			sight.left = left;
			sight.right = x;
		}
	}
	return sight;
}

/* The paddle has moved only if both its ends have: the ball or a spark can hide one. */
static bool has_moved(struct sight from, struct sight to, int way)
{
	return (to.left - from.left) * way > 0 && (to.right - from.right) * way > 0;
}

/* By the reset switch, which the peer has too. It then launches the ball. */
static void restart_game(int rig)
{
	int64_t now_us = clock_now_us();

	rig_drive(rig, now_us * NS_PER_US, RESET_LINE, 0);
	rig_drive(rig, (now_us + TAP_US * 5) * NS_PER_US, RESET_LINE, RIG_OPEN);
	rig_tap(rig, BUTTON_UP, now_us + TAP_US * 10, TAP_US);
	sleep_until_us(now_us + TAP_US * 20);
}

/* The press comes @phase_us after a vblank. */
static void run_trial(struct watch *watch, int rig, int64_t phase_us)
{
	struct sight before = next_sight(watch), sight;
	int way = before.left + before.right < 2 * watch->middle ? 1 : -1;
	int64_t edge_us = before.vblank_us + watch->period_us + phase_us;
	int64_t release_us = edge_us + HELD_FRAMES * watch->period_us;

	rig_tap(rig, way > 0 ? BUTTON_RIGHT : BUTTON_LEFT, edge_us, release_us - edge_us);
	do {
		sight = next_sight(watch);
		if (sight.vblank_us <= edge_us)
			before = sight;
		if (sight.vblank_us > release_us)
			errx(EXIT_FAILURE, "the paddle did not move");
	} while (!has_moved(before, sight, way));
	samples_add(&watch->latencies_frames,
		    (double)(sight.vblank_us - edge_us) / watch->period_us);

	/* While the paddle moves, a vblank with no new buffer is a late frame. */
	while (sight.vblank_us < release_us) {
		before = sight;
		sight = next_sight(watch);
		watch->moving_frames++;
		watch->late_frames += sight.framebuffer == before.framebuffer;
	}
	for (int i = 0; i < REST_FRAMES; i++)
		scanout_wait_us(&watch->scanout);
}

static void begin_watching(struct watch *watch)
{
	const struct shown *shown = buffer_of(watch, scanout_framebuffer(&watch->scanout));
	struct render_options options = { .width = shown->width, .height = shown->height };
	struct layout layout = layout_of(&options);
	int64_t first_us = scanout_wait_us(&watch->scanout);

	watch->row = layout.origin.y + layout_size(&layout, 0, PADDLE_ROW).y;
	watch->middle = shown->width / 2;
	watch->period_us = scanout_wait_us(&watch->scanout) - first_us;
}

/* The screen is sent from the top, so the paddle leaves the card this long after the vblank. */
static double scanout_frames(const struct watch *watch)
{
	drmModeCrtc *crtc = drmModeGetCrtc(watch->scanout.fd, watch->scanout.crtc);
	double frames;

	if (!crtc)
		err(EXIT_FAILURE, "the mode");
	frames = (double)watch->row / crtc->mode.vtotal;
	drmModeFreeCrtc(crtc);
	return frames;
}

/* A round has one press in each equal part of a frame, so that chance hardly moves the mean. */
void measure_photons(const char *prefix, int rounds)
{
	struct watch watch = { .scanout = scanout_open(CARD) };
	struct rng rng = { SEED };
	int rig = rig_open();

	begin_watching(&watch);
	for (int round = 0; round < rounds; round++) {
		restart_game(rig);
		for (int trial = 0; trial < TRIALS_PER_ROUND; trial++) {
			int64_t part_us = watch.period_us / TRIALS_PER_ROUND;

			run_trial(&watch, rig, trial * part_us + rng_below(&rng, part_us));
		}
	}
	figure(samples_mean(&watch.latencies_frames), "%sphoton_frames", prefix);
	figure(100.0 * watch.late_frames / watch.moving_frames, "%slate_frames_percent", prefix);
	figure(watch.moving_frames, "%swatched_frames", prefix);
	figure(scanout_frames(&watch), "%sscanout_frames", prefix);
}
