// SPDX-License-Identifier: GPL-2.0-or-later
/* From a clean edge on a button's pin to the edge on its lamp's, while a game is being drawn. */
#include <err.h>
#include <stdlib.h>
#include <systemd/sd-bus.h>
#include <unistd.h>

#include "core/random.h"
#include "dbus/names.h"
#include "loop/clock.h"
#include "tests/support/rig.h"
#include "tools/bench/figures.h"
#include "tools/bench/guest/measures.h"

#define SEED 2
#define COIN_LINE 20
#define COIN_PULSE_US (50 * US_PER_MS)

#define TAP_US (20 * US_PER_MS)
#define TAP_PITCH_US (60 * US_PER_MS)

/* Under the flash limit a lamp stays lit for a third of a second. */
#define AFTERGLOW_US (350 * US_PER_MS)

/* Nobody presses before they have seen the game. */
#define FIRST_FRAMES_US (200 * US_PER_MS)

/* Too short for an unattended game to end. */
#define VOLLEYS_PER_ROUND 3

static void start_game(sd_bus *bus, const char *game, const char *mode)
{
	sd_bus_error error = SD_BUS_ERROR_NULL;

	if (sd_bus_call_method(bus, BUS_NAME, BUS_PATH, BUS_INTERFACE, "StartGame", &error, NULL,
			       "ss", game, mode) < 0)
		errx(EXIT_FAILURE, "cannot start %s: %s", game, error.message);
}

/*
 * Each button once, at a random moment of a frame, and a coin, which can pulse a relay.
 * The rig times the edges, so this can sleep.
 */
static void time_volley(struct rng *rng, struct samples *latencies_ms)
{
	int64_t start_us = clock_now_us() + TAP_US, pressed_us[BUTTON_COUNT];
	int rig = rig_open();
	struct rig_edge edge;

	rig_drive(rig, start_us * NS_PER_US, COIN_LINE, 0);
	rig_drive(rig, (start_us + COIN_PULSE_US) * NS_PER_US, COIN_LINE, RIG_OPEN);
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

void measure_lamps(const char *prefix, int rounds, const char *game, const char *mode)
{
	struct samples latencies_ms = { 0 };
	struct rng rng = { SEED };
	sd_bus *bus;

	if (sd_bus_default_system(&bus) < 0)
		errx(EXIT_FAILURE, "there is no system bus");
	for (int round = 0; round < rounds; round++) {
		start_game(bus, game, mode);
		sleep_until_us(clock_now_us() + FIRST_FRAMES_US);
		for (int volley = 0; volley < VOLLEYS_PER_ROUND; volley++)
			time_volley(&rng, &latencies_ms);
	}
	figure(samples_percentile(&latencies_ms, 99), "%slamp_ms", prefix);
	figure(samples_median(&latencies_ms), "%slamp_median_ms", prefix);
	figure(samples_percentile(&latencies_ms, 100), "%slamp_worst_ms", prefix);
}
