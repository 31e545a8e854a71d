// SPDX-License-Identifier: GPL-2.0-or-later
/* From the start of a command to the vblank of the first flip on a screen that was dark. */
#include <err.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "loop/clock.h"
#include "tests/support/scanout.h"
#include "tools/bench/figures.h"
#include "tools/bench/guest/measures.h"

#define POLL_US 500
#define TIMEOUT_US (20 * US_PER_S)

static uint32_t next_framebuffer(const struct scanout *scanout, uint32_t last, int64_t start_us)
{
	uint32_t framebuffer;

	while ((framebuffer = scanout_framebuffer(scanout)) == last) {
		if (clock_now_us() - start_us > TIMEOUT_US)
			errx(EXIT_FAILURE, "no picture came");
		usleep(POLL_US);
	}
	return framebuffer;
}

void measure_picture(const char *prefix, char **command)
{
	struct scanout scanout = scanout_open(CARD);
	int64_t start_us = clock_now_us();
	pid_t child;

	if (scanout_framebuffer(&scanout))
		errx(EXIT_FAILURE, "the screen is lit already");
	if (posix_spawnp(&child, command[0], NULL, NULL, command, environ))
		errx(EXIT_FAILURE, "cannot start %s", command[0]);
	/* The first buffer comes with the mode set, and the second by a flip. */
	next_framebuffer(&scanout, next_framebuffer(&scanout, 0, start_us), start_us);
	figure((double)(scanout_wait_us(&scanout) - start_us) / US_PER_MS, "%s_ms", prefix);
	kill(child, SIGTERM);
	waitpid(child, NULL, 0);
}
