// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "tests/fuzz/targets.h"
#include "tools/gameboardctl/edge_file.h"

static void expect_same_again(const struct actuation *actuation)
{
	struct error err;
	struct lines lines = { scratch_file(), "copy", EDGE_FILE_BYTES_MAX, .err = &err };
	struct actuation again;
	int ret;

	actuation_write(actuation, lines.file);
	rewind(lines.file);
	ret = actuation_read(&lines, &again);
	assert(ret == 1 && again.kind == actuation->kind && again.count == actuation->count);
	assert(memcmp(again.edges_ns, actuation->edges_ns, again.count * sizeof(int64_t)) == 0);
	fclose(lines.file);
}

/* However it bounces, the key ends up as the contact does, and never moves too soon. */
static void expect_filter_to_follow(const struct actuation *actuation, int press_us, int release_us)
{
	int64_t wait_us = actuation->kind == ACTUATION_RELEASE ? release_us : press_us;
	struct filtered result;
	struct debounce filter;

	debounce_init(&filter, false, false, 0);
	filter.tuning.press.fixed_us = press_us;
	filter.tuning.release.fixed_us = release_us;
	result = actuation_filter(actuation, &filter);
	assert(result.events % 2 == (actuation->kind != ACTUATION_NOISE));
	assert(result.events <= actuation->count);
	assert(!result.events || result.first_event_ns >= wait_us * 1000);
}

void fuzz_edges(FILE *file)
{
	struct error err;
	struct lines lines = { file, FUZZ_FILE_NAME, EDGE_FILE_BYTES_MAX, .err = &err };
	struct actuation actuation;
	int ret;

	while ((ret = actuation_read(&lines, &actuation)) > 0) {
		expect_same_again(&actuation);
		expect_filter_to_follow(&actuation, 200, 10000);
		expect_filter_to_follow(&actuation, TUNING_AUTO, TUNING_AUTO);
		expect_filter_to_follow(&actuation, 0, 0);
		expect_filter_to_follow(&actuation, 1000000, 1);
	}
	if (ret < 0)
		expect_placed(&err);
}
