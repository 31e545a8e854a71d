// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdlib.h>
#include <string.h>

#include "tests/support/bounce.h"
#include "tests/support/test.h"
#include "tools/gameboardctl/edge_file.h"

static struct actuation actuation;

/* The file as it would be written again, and then the problem if there is one. */
static const char *rewritten(const char *text)
{
	static char result[LINE_BYTES_MAX];
	struct error err = { "" };
	struct lines lines = {
		.file = fmemopen((void *)text, strlen(text), "r"),
		.name = "f",
		.bytes_max = EDGE_FILE_BYTES_MAX,
		.err = &err,
	};
	FILE *out = fmemopen(result, sizeof(result), "w");

	while (actuation_read(&lines, &actuation) > 0)
		actuation_write(&actuation, out);
	fputs(err.text, out);
	fclose(out);
	fclose(lines.file);
	return result;
}

static struct filtered filtered(const char *line, int press_us, int release_us)
{
	struct debounce filter;

	debounce_init(&filter, false, false, 0);
	filter.tuning.press.fixed_us = press_us;
	filter.tuning.release.fixed_us = release_us;
	assert_string_equal(rewritten(line), line);
	return actuation_filter(&actuation, &filter);
}

static void a_file_reads_alike_however_it_was_saved(void **state)
{
	static const char *const files[] = {
		"press 0 10 20\nrelease 0\nnoise 0 5\n",
		"\357\273\277# mine\r\n\r\nPRESS\t0  10 20 \r\n Release 0 # clean\r\nnoise 0 5",
	};

	for (size_t i = 0; i < ARRAY_SIZE(files); i++)
		assert_string_equal(rewritten(files[i]), files[0]);
}

static void a_bad_line_is_named_with_its_cause(void **state)
{
	static const char *const cases[][2] = {
		{ "\npush 0", "f:2: 'push' is not press, release or noise" },
		{ "press", "f:1: no edges" },
		{ "press 5", "f:1: times count from the first edge, so it must be 0" },
		{ "press 0 9 8", "f:1: the edge at 8 comes after a later one" },
		{ "press 0 9", "f:1: press needs an odd number of edges, and this has 2" },
		{ "noise 0", "f:1: noise needs an even number of edges, and this has 1" },
		{ "noise 0 1.5", "f:1: '1.5' is not a whole number of nanoseconds up to a minute" },
		{ "noise 0 -1", "f:1: '-1' is not a whole number of nanoseconds up to a minute" },
		{ "noise 0 60000000001",
		  "f:1: '60000000001' is not a whole number of nanoseconds up to a minute" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++)
		assert_string_equal(rewritten(cases[i][0]), cases[i][1]);
}

static void the_longest_actuation_fits_and_a_longer_is_refused(void **state)
{
	static char line[LINE_BYTES_MAX];
	char *end = stpcpy(line, "noise 0");

	for (int i = 1; i < ACTUATION_EDGES_MAX; i++)
		end = stpcpy(end, " 60000000000");
	stpcpy(end, "\n");
	assert_string_equal(rewritten(line), line);
	stpcpy(end, " 60000000000\n");
	assert_string_equal(rewritten(line), "f:1: more than 1024 edges");
}

static void an_event_comes_when_the_level_has_lasted(void **state)
{
	assert_int_equal(filtered("press 0 100000 150000\n", 200, 10000).first_event_ns, 350000);
	assert_int_equal(filtered("release 0 1000 201000\n", 200, 10000).first_event_ns, 10201000);
	assert_int_equal(filtered("noise 0 199999\n", 200, 10000).events, 0);
	assert_int_equal(filtered("noise 0 200000\n", 200, 10000).events, 2);
	assert_int_equal(filtered("press 0 1000000 12000000\n", 200, 10000).events, 3);
	assert_int_equal(filtered("press 0 1000000 12000000\n", 200, 15000).events, 1);
}

static void generated_bounce_survives_a_file_and_gives_one_event_each(void **state)
{
	static char line[LINE_BYTES_MAX];
	struct rng rng = { 1 };

	for (int i = 0; i < 300; i++) {
		FILE *file = fmemopen(line, sizeof(line), "w");

		bounce_generate(&rng, i % 3, &actuation);
		actuation_write(&actuation, file);
		fclose(file);
		assert_int_equal(filtered(line, 200, 10000).events, i % 3 != ACTUATION_NOISE);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_file_reads_alike_however_it_was_saved),
		cmocka_unit_test(a_bad_line_is_named_with_its_cause),
		cmocka_unit_test(the_longest_actuation_fits_and_a_longer_is_refused),
		cmocka_unit_test(an_event_comes_when_the_level_has_lasted),
		cmocka_unit_test(generated_bounce_survives_a_file_and_gives_one_event_each),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
