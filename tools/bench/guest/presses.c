// SPDX-License-Identifier: GPL-2.0-or-later
/* From a contact's first edge until a reader of the input device has the event. */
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
#define REST_US (100 * US_PER_MS)

struct trial {
	int rig, device;
	struct samples latencies_us[ACTUATION_RELEASE + 1];
	int missed;
};

/* When the first key event with @value was read, or TIME_NEVER. It always waits @until_us. */
static int64_t first_event_us(const struct trial *trial, int value, int64_t until_us)
{
	struct pollfd device = { .fd = trial->device, .events = POLLIN };
	int64_t first_us = TIME_NEVER;
	struct input_event event;

	while (poll(&device, 1, max(until_us - clock_now_us(), 0) / US_PER_MS) > 0) {
		if (read(trial->device, &event, sizeof(event)) < 0)
			err(EXIT_FAILURE, "reading the buttons");
		if (event.type == EV_KEY && event.value == value && first_us == TIME_NEVER)
			first_us = clock_now_us();
	}
	return first_us;
}

static void play(struct trial *trial, const struct actuation *actuation)
{
	bool is_press = actuation->kind == ACTUATION_PRESS;
	unsigned int line = rig_button_lines[BUTTON_LEFT];
	int64_t start_us, last_ns, event_us;

	if (actuation->kind == ACTUATION_NOISE)
		return;
	rig_drive(trial->rig, 0, line, is_press ? RIG_OPEN : 0);
	first_event_us(trial, 0, clock_now_us() + REST_US);

	start_us = clock_now_us() + REST_US;
	last_ns = rig_play(trial->rig, start_us * NS_PER_US, line, actuation);
	event_us = first_event_us(trial, is_press, last_ns / NS_PER_US + REST_US);
	if (event_us == TIME_NEVER)
		trial->missed++;
	else
		samples_add(&trial->latencies_us[actuation->kind], event_us - start_us);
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
	rig_drive(trial.rig, 0, rig_button_lines[BUTTON_LEFT], RIG_OPEN);

	figure(samples_median(&trial.latencies_us[ACTUATION_PRESS]), "%spress_us", prefix);
	figure(samples_median(&trial.latencies_us[ACTUATION_RELEASE]), "%srelease_us", prefix);
	figure(trial.missed, "%smissed_actuations", prefix);
}
