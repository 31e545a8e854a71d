// SPDX-License-Identifier: GPL-2.0-or-later
/* libFuzzer's way in. $FUZZ_TARGET names the target. */
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "tests/fuzz/targets.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const struct fuzz_target *target = fuzz_targets;

/* libFuzzer's own limit is on the wall clock, which says little on a busy machine. */
static void on_cpu_limit(int number)
{
	raise(SIGUSR1);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
	const char *name = getenv("FUZZ_TARGET") ?: "";

	while (target->name && strcmp(target->name, name) != 0)
		target++;
	if (!target->name) {
		fprintf(stderr, "FUZZ_TARGET: there is no target '%s'\n", name);
		exit(EXIT_USAGE);
	}
	signal(SIGXCPU, on_cpu_limit);
	return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	FILE *file = fmemopen((void *)data, size, "r");

	assert(file);
	target->run(file);
	fclose(file);
	return 0;
}
