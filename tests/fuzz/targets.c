// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/fuzz/targets.h"

#include <sys/mman.h>

const struct fuzz_target fuzz_targets[] = {
	{ "recording", fuzz_recording },
	{ "level", fuzz_level },
	{ "quiz", fuzz_quiz },
	{ "edges", fuzz_edges },
	{ "settings", fuzz_settings },
	{ "theme", fuzz_theme },
	{ "picture", fuzz_picture },
	{ "command", fuzz_command },
	{ "osc", fuzz_osc },
	{ "bridge", fuzz_bridge },
	{ 0 },
};

void expect_placed(const struct error *err)
{
	int cause_at = 0;

	sscanf(err->text, FUZZ_FILE_NAME ":%*[0-9]: %n", &cause_at);
	assert(cause_at && err->text[cause_at]);
}

FILE *scratch_file(void)
{
	FILE *file = fdopen(memfd_create("scratch", MFD_CLOEXEC), "w+");

	assert(file);
	return file;
}
