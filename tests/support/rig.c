// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/rig.h"

#include <err.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "util/time.h"

#define TIMEOUT_MS 30000

const unsigned int rig_button_lines[BUTTON_COUNT] = { 5, 6, 16, 26 };
const unsigned int rig_lamp_lines[BUTTON_COUNT] = { 17, 27, 22, 23 };

int rig_open(void)
{
	int rig = open(RIG_DEVICE, O_RDWR | O_CLOEXEC);

	if (rig < 0)
		err(EXIT_FAILURE, RIG_DEVICE);
	return rig;
}

void rig_drive(int rig, int64_t time_ns, unsigned int line, unsigned int level)
{
	struct rig_edge edge = { time_ns, line, level };

	if (write(rig, &edge, sizeof(edge)) < 0)
		err(EXIT_FAILURE, "driving line %u", line);
}

void rig_tap(int rig, enum button button, int64_t time_us, int64_t length_us)
{
	rig_drive(rig, time_us * 1000, rig_button_lines[button], 0);
	rig_drive(rig, (time_us + length_us) * 1000, rig_button_lines[button], RIG_OPEN);
}

int64_t rig_play(int rig, int64_t start_ns, unsigned int line, const struct actuation *actuation)
{
	struct rig_edge edges[ACTUATION_EDGES_MAX];
	bool closed = actuation->kind == ACTUATION_RELEASE;

	for (int i = 0; i < actuation->count; i++) {
		closed = !closed;
		edges[i] = (struct rig_edge){ start_ns + actuation->edges_ns[i], line, !closed };
	}
	if (write(rig, edges, actuation->count * sizeof(*edges)) < 0)
		err(EXIT_FAILURE, "driving line %u", line);
	return start_ns + actuation->edges_ns[actuation->count - 1];
}

int rig_next_lamp(int rig, struct rig_edge *edge)
{
	struct pollfd changes = { .fd = rig, .events = POLLIN };

	while (poll(&changes, 1, TIMEOUT_MS) > 0) {
		if (read(rig, edge, sizeof(*edge)) < 0)
			err(EXIT_FAILURE, "reading " RIG_DEVICE);
		for (int lamp = 0; lamp < BUTTON_COUNT; lamp++)
			if (edge->line == rig_lamp_lines[lamp])
				return lamp;
	}
	errx(EXIT_FAILURE, "no lamp changed");
}

void sleep_until_us(int64_t time_us)
{
	struct timespec until = { time_us / US_PER_S, time_us % US_PER_S * 1000 };

	clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}
