// SPDX-License-Identifier: GPL-2.0-or-later
/* From a contact's first edge until a reader has the event, and the events that should not come. */
#include <err.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "board/evdev.h"
#include "loop/clock.h"
#include "tests/support/bounce.h"
#include "tests/support/rig.h"
#include "tools/bench/figures.h"
#include "tools/bench/guest/measures.h"

#define SEED 1
#define GENERATED_ACTUATIONS 400
#define NOISE_TRIALS 100
#define REST_US (100 * US_PER_MS)

/* Longer than any pulse of generated noise, and shorter than gpio-keys' least debounce time. */
#define LONG_PULSE_NS_MIN 150000
#define LONG_PULSE_NS_MAX 1000000

struct trial {
	int rig, device;
	struct samples latencies_us[ACTUATION_RELEASE + 1];
	int missed, with_false_events;
};

struct events {
	int count;
	int64_t first_us; /* when the first with the wanted value was read, or TIME_NEVER */
};

static struct events read_key_events(const struct trial *trial, int wanted_value, int64_t until_us)
{
	struct pollfd device = { .fd = trial->device, .events = POLLIN };
	struct events events = { 0, TIME_NEVER };
	struct input_event event;

	while (poll(&device, 1, max(until_us - clock_now_us(), 0) / US_PER_MS) > 0) {
		if (read(trial->device, &event, sizeof(event)) < 0)
			err(EXIT_FAILURE, "reading the buttons");
		if (event.type != EV_KEY)
			continue;
		events.count++;
		if (event.value == wanted_value)
			events.first_us = min(events.first_us, clock_now_us());
	}
	return events;
}

static void play(struct trial *trial, const struct actuation *actuation)
{
	bool is_release = actuation->kind == ACTUATION_RELEASE;
	bool is_noise = actuation->kind == ACTUATION_NOISE;
	unsigned int line = rig_button_lines[BUTTON_LEFT];
	int64_t start_us, last_ns;
	struct events events;

	rig_drive(trial->rig, 0, line, is_release ? 0 : RIG_OPEN);
	read_key_events(trial, 0, clock_now_us() + REST_US);

	start_us = clock_now_us() + REST_US;
	last_ns = rig_play(trial->rig, start_us * NS_PER_US, line, actuation);
	events = read_key_events(trial, !is_release, last_ns / NS_PER_US + REST_US);
	trial->with_false_events += events.count > !is_noise;
	if (is_noise)
		return;
	if (events.first_us == TIME_NEVER)
		trial->missed++;
	else
		samples_add(&trial->latencies_us[actuation->kind], events.first_us - start_us);
}

static void play_file(struct trial *trial, const char *path)
{
	struct error error;
	struct lines lines = { .file = fopen(path, "re"),
			       .name = path,
			       .bytes_max = EDGE_FILE_BYTES_MAX,
			       .err = &error };
	struct actuation actuation;
	int ret;

	if (!lines.file)
		err(EXIT_FAILURE, "%s", path);
	while ((ret = actuation_read(&lines, &actuation)) > 0)
		play(trial, &actuation);
	if (ret)
		errx(EXIT_FAILURE, "%s", error.text);
	fclose(lines.file);
}

static void play_generated(struct trial *trial)
{
	struct rng rng = { SEED };
	struct actuation actuation;

	for (int i = 0; i < GENERATED_ACTUATIONS; i++) {
		bounce_generate(&rng, i % 2 ? ACTUATION_RELEASE : ACTUATION_PRESS, &actuation);
		play(trial, &actuation);
	}
}

static void make_bursts(struct rng *rng, struct actuation *noise)
{
	bounce_generate(rng, ACTUATION_NOISE, noise);
}

static void make_long_pulse(struct rng *rng, struct actuation *noise)
{
	*noise = (struct actuation){ .kind = ACTUATION_NOISE, .count = 2 };
	noise->edges_ns[1] =
		LONG_PULSE_NS_MIN + rng_below(rng, LONG_PULSE_NS_MAX - LONG_PULSE_NS_MIN);
}

static double percent_false(struct trial *trial, void (*make)(struct rng *, struct actuation *))
{
	struct rng rng = { SEED };
	struct actuation noise;

	trial->with_false_events = 0;
	for (int i = 0; i < NOISE_TRIALS; i++) {
		make(&rng, &noise);
		play(trial, &noise);
	}
	return 100.0 * trial->with_false_events / NOISE_TRIALS;
}

void measure_presses(const char *prefix, const char *edge_file)
{
	struct trial trial = { .rig = rig_open() };
	struct evdev_node node;

	if (!evdev_find("/sys/devices/platform", BOARD_INPUT_NAME, &node))
		errx(EXIT_FAILURE, "there is no " BOARD_INPUT_NAME);
	trial.device = open(node.file.text, O_RDONLY | O_CLOEXEC);
	if (trial.device < 0)
		err(EXIT_FAILURE, "%s", node.file.text);

	if (edge_file)
		play_file(&trial, edge_file);
	else
		play_generated(&trial);

	figure(samples_median(&trial.latencies_us[ACTUATION_PRESS]), "%spress_us", prefix);
	figure(samples_median(&trial.latencies_us[ACTUATION_RELEASE]), "%srelease_us", prefix);
	figure(trial.missed, "%smissed_actuations", prefix);
	figure(trial.with_false_events, "%sfalse_events", prefix);
	/* Long pulses come first, before the bursts have taught the module to wait longer. */
	figure(percent_false(&trial, make_long_pulse), "%slong_noise_false_percent", prefix);
	figure(percent_false(&trial, make_bursts), "%snoise_false_percent", prefix);
}
