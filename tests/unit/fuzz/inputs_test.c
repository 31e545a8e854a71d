// SPDX-License-Identifier: GPL-2.0-or-later
/* The fuzzers' first inputs, and each that has ever found a fault. A target aborts on one. */
#include <glob.h>

#include "tests/fuzz/targets.h"
#include "tests/support/test.h"

static void try_inputs_of(const struct fuzz_target *target)
{
	char pattern[64];
	glob_t found;

	snprintf(pattern, sizeof(pattern), "tests/fuzz/inputs/%s/*", target->name);
	assert_int_equal(glob(pattern, 0, NULL, &found), 0);
	for (size_t i = 0; i < found.gl_pathc; i++) {
		FILE *file = fopen(found.gl_pathv[i], "re");

		assert_non_null(file);
		fprintf(stderr, "# %s\n", found.gl_pathv[i]);
		target->run(file);
		fclose(file);
	}
	globfree(&found);
}

static void every_kept_input_is_read_or_refused_properly(void **state)
{
	for (const struct fuzz_target *target = fuzz_targets; target->name; target++)
		try_inputs_of(target);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_kept_input_is_read_or_refused_properly),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
