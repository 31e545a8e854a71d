// SPDX-License-Identifier: GPL-2.0-or-later
/* Plays a train of noisy coin pulses on a line, and prints what the input device made of it. */
#include <err.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdlib.h>
#include <unistd.h>

#include "loop/clock.h"
#include "tests/support/rig.h"
#include "tests/unit/kmod/coin_pulse.h"

#define COIN_KEY BTN_TRIGGER_HAPPY5
#define LEAD_US 20000
#define GAP_US 20000

/* So many are queued at once. Their events fit in evdev's buffer. */
#define BATCH 10

static void queue_pulse(int rig, unsigned int line, const struct coin_pulse *pulse)
{
	struct rig_edge edges[ARRAY_SIZE(pulse->edges_us)];

	for (int i = 0; i < pulse->count; i++)
		edges[i] = (struct rig_edge){ pulse->edges_us[i] * 1000, line, i % 2 * RIG_OPEN };
	if (write(rig, edges, pulse->count * sizeof(*edges)) < 0)
		err(EXIT_FAILURE, "driving line %u", line);
}

static void read_events(int input, int counts[2])
{
	struct input_event events[64];
	ssize_t size = read(input, events, sizeof(events));

	for (ssize_t i = 0; i < size / (ssize_t)sizeof(*events); i++) {
		if (events[i].type == EV_SYN && events[i].code == SYN_DROPPED)
			errx(EXIT_FAILURE, "the input device dropped events");
		if (events[i].type == EV_KEY && events[i].code == COIN_KEY)
			counts[events[i].value == 1]++;
	}
}

int main(int argc, char **argv)
{
	int64_t line, count, width_ms, time_us;
	int rig = rig_open(), counts[2] = {}, input;
	struct rng rng = { 1 };

	if (argc != 5 || !parse_integer(argv[2], 0, RIG_LINES - 1, &line) ||
	    !parse_integer(argv[3], 1, 100000, &count) ||
	    !parse_integer(argv[4], 10, 10000, &width_ms))
		errx(EXIT_USAGE, "usage: kernel-coins DEVICE LINE COUNT WIDTH_MS");
	input = open(argv[1], O_RDONLY | O_NONBLOCK);
	if (input < 0)
		err(EXIT_FAILURE, "%s", argv[1]);

	time_us = clock_now_us() + LEAD_US;
	for (int n = 1; n <= count; n++) {
		struct coin_pulse pulse =
			coin_pulse(&rng, time_us, (int)width_ms * 1000, GAP_US, 1);

		queue_pulse(rig, line, &pulse);
		time_us += width_ms * US_PER_MS + GAP_US;
		if (n % BATCH == 0) {
			sleep_until_us(time_us - LEAD_US);
			read_events(input, counts);
		}
	}
	sleep_until_us(time_us + LEAD_US);
	read_events(input, counts);
	printf("presses=%d releases=%d\n", counts[1], counts[0]);
	return EXIT_SUCCESS;
}
