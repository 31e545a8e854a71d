// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * With /dev/rig on standard input, prints "MICROSECONDS LINE LEVEL" for every change since it
 * was opened or last read. Times count from the first of them.
 */
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "loop/clock.h"
#include "tests/support/rig.h"

int main(void)
{
	uint64_t end_ns = clock_now_us() * 1000, first_ns = 0;
	struct rig_edge edges[256];
	ssize_t size;

	fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);
	while ((size = read(STDIN_FILENO, edges, sizeof(edges))) > 0) {
		const struct rig_edge *last = &edges[size / sizeof(*edges) - 1];

		first_ns = first_ns ?: edges[0].time_ns;
		for (const struct rig_edge *edge = edges; edge <= last; edge++)
			printf("%llu %u %u\n", (edge->time_ns - first_ns) / 1000, edge->line,
			       edge->level);
		/* Or a line that never rests would keep us here. */
		if (last->time_ns > end_ns)
			break;
	}
	if (size < 0 && errno != EAGAIN)
		err(EXIT_FAILURE, "reading the rig");
	return EXIT_SUCCESS;
}
