// SPDX-License-Identifier: GPL-2.0-or-later
/* What the benchmark runs in the guest. docs/performance.md has the method. */
#include <err.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "tools/bench/guest/measures.h"
#include "util/lines.h"
#include "util/util.h"

static const char usage[] = "usage: bench-guest presses PREFIX [EDGE-FILE]\n"
			    "       bench-guest lamps|photons PREFIX ROUNDS\n"
			    "       bench-guest picture PREFIX COMMAND...\n"
			    "       bench-guest vblank-loop|bus-flood";

/* Real-time priority lets the observer see each vblank before the daemon does. */
static void become_observer(void)
{
	if (sched_setscheduler(0, SCHED_FIFO | SCHED_RESET_ON_FORK, &(struct sched_param){ 1 }))
		err(EXIT_FAILURE, "real-time priority");
}

int main(int argc, char **argv)
{
	const char *verb = argc > 1 ? argv[1] : "";
	int64_t rounds = 0;

	if (argc == 4)
		parse_integer(argv[3], 1, 100000, &rounds);

	if (!strcmp(verb, "presses") && argc >= 3) {
		measure_presses(argv[2], argv[3]);
	} else if (!strcmp(verb, "lamps") && rounds) {
		measure_lamps(argv[2], rounds);
	} else if (!strcmp(verb, "photons") && rounds) {
		become_observer();
		measure_photons(argv[2], rounds);
	} else if (!strcmp(verb, "picture") && argc >= 4) {
		become_observer();
		measure_picture(argv[2], argv + 3);
	} else if (!strcmp(verb, "vblank-loop")) {
		run_vblank_loop();
	} else if (!strcmp(verb, "bus-flood")) {
		run_bus_flood();
	} else {
		errx(EXIT_USAGE, "%s", usage);
	}
	return EXIT_SUCCESS;
}
