// SPDX-License-Identifier: GPL-2.0-or-later
/* From a clean edge on a button's pin to the edge on its lamp's, while a game is being drawn. */
#include <err.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/random.h"
#include "loop/clock.h"
#include "tests/support/rig.h"
#include "tools/bench/figures.h"
#include "tools/bench/guest/measures.h"

#define SEED 2
#define RESET_LINE 4

#define TAP_US (20 * US_PER_MS)
#define TAP_PITCH_US (60 * US_PER_MS)

/* Under the flash limit a lamp stays lit for a third of a second. */
#define AFTERGLOW_US (350 * US_PER_MS)

/* Too short for an unattended game to end. */
#define VOLLEYS_PER_ROUND 3

void restart_game(int rig)
{
	int64_t now_us = clock_now_us();

	rig_drive(rig, now_us * NS_PER_US, RESET_LINE, 0);
	rig_drive(rig, (now_us + 100 * US_PER_MS) * NS_PER_US, RESET_LINE, RIG_OPEN);
	rig_tap(rig, BUTTON_UP, now_us + 200 * US_PER_MS, TAP_US);
	sleep_until_us(now_us + 220 * US_PER_MS + AFTERGLOW_US);
}

/* Each button once, at a random moment of a frame. The rig times the edges, so this can sleep. */
static void time_volley(struct rng *rng, struct samples *latencies_ms)
{
	int64_t start_us = clock_now_us() + TAP_US, pressed_us[BUTTON_COUNT];
	int rig = rig_open();
	struct rig_edge edge;

	for (int button = 0; button < BUTTON_COUNT; button++) {
		pressed_us[button] =
			start_us + button * TAP_PITCH_US + rng_below(rng, step_time_us(1));
		rig_tap(rig, button, pressed_us[button], TAP_US);
	}
	sleep_until_us(pressed_us[BUTTON_COUNT - 1] + AFTERGLOW_US);

	for (int button = 0; button < BUTTON_COUNT; button++) {
		if (rig_next_lamp(rig, &edge) != button || !edge.level)
			errx(EXIT_FAILURE, "lamp %d did not answer its button", button);
		samples_add(latencies_ms, (edge.time_ns / 1e3 - pressed_us[button]) / US_PER_MS);
	}
	close(rig);
}

void measure_lamps(const char *prefix, int rounds)
{
	struct samples latencies_ms = { 0 };
	struct rng rng = { SEED };
	int rig = rig_open();

	for (int round = 0; round < rounds; round++) {
		restart_game(rig);
		for (int volley = 0; volley < VOLLEYS_PER_ROUND; volley++)
			time_volley(&rng, &latencies_ms);
	}
	figure(samples_percentile(&latencies_ms, 99), "%slamp_ms", prefix);
	figure(samples_median(&latencies_ms), "%slamp_median_ms", prefix);
}
