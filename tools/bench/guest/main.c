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
			    "       bench-guest lamps PREFIX ROUNDS GAME MODE\n"
			    "       bench-guest photons PREFIX ROUNDS\n"
			    "       bench-guest sound PREFIX PRESSES PAUSE-MS\n"
			    "       bench-guest picture PREFIX COMMAND...\n"
			    "       bench-guest expect-sound|vblank-loop|bus-flood";

/* Real-time priority lets the observer see each vblank before the daemon does. */
static void become_observer(void)
{
	if (sched_setscheduler(0, SCHED_FIFO | SCHED_RESET_ON_FORK, &(struct sched_param){ 1 }))
		err(EXIT_FAILURE, "real-time priority");
}

static int number(const char *text)
{
	int64_t value;

	if (!parse_integer(text, 1, 100000, &value))
		errx(EXIT_USAGE, "%s", usage);
	return (int)value;
}

int main(int argc, char **argv)
{
	const char *verb = argc > 1 ? argv[1] : "";

	if (!strcmp(verb, "presses") && argc >= 3) {
		measure_presses(argv[2], argv[3]);
	} else if (!strcmp(verb, "lamps") && argc == 6) {
		measure_lamps(argv[2], number(argv[3]), argv[4], argv[5]);
	} else if (!strcmp(verb, "photons") && argc == 4) {
		become_observer();
		measure_photons(argv[2], number(argv[3]));
	} else if (!strcmp(verb, "sound") && argc == 5) {
		measure_sound(argv[2], number(argv[3]), number(argv[4]));
	} else if (!strcmp(verb, "expect-sound")) {
		expect_sound();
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
