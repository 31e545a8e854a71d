// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <getopt.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "edge_file.h"
#include "kmod/debounce.h"
#include "table.h"

struct summary {
	struct debounce filter;
	int64_t actuations, missed, with_extra_events, noise_events;
	GArray *presses, *releases; /* the delays to their events, as int64_t nanoseconds */
};

static void add_actuation(struct summary *summary, const struct actuation *actuation)
{
	struct filtered result = actuation_filter(actuation, &summary->filter);

	if (actuation->kind == ACTUATION_NOISE) {
		summary->noise_events += result.events;
		return;
	}
	summary->actuations++;
	summary->missed += result.events == 0;
	summary->with_extra_events += result.events > 1;
	if (result.events)
		g_array_append_val(actuation->kind == ACTUATION_PRESS ? summary->presses :
									summary->releases,
				   result.first_event_ns);
}

static int summarise(const char *path, struct summary *summary, struct error *err)
{
	bool from_stdin = strcmp(path, "-") == 0;
	struct lines lines = {
		.file = from_stdin ? stdin : fopen(path, "re"),
		.name = path,
		.bytes_max = EDGE_FILE_BYTES_MAX,
		.err = err,
	};
	struct actuation actuation;
	bool empty = true;
	int ret;

	if (!lines.file)
		return error_set(err, -errno, "%s: %s", path, strerror(errno));
	while ((ret = actuation_read(&lines, &actuation)) > 0) {
		empty = false;
		add_actuation(summary, &actuation);
	}
	if (!from_stdin)
		fclose(lines.file);
	if (ret == 0 && empty)
		return error_set(err, -EINVAL, "%s: no press, release or noise in it", path);
	return ret;
}

static int compare_delays(const void *first, const void *second)
{
	const int64_t *a = first, *b = second;

	return (*a > *b) - (*a < *b);
}

/* JSON's null if there are none. */
static json_object *median_us(GArray *delays)
{
	int64_t twice_ns;

	if (!delays->len)
		return NULL;
	g_array_sort(delays, compare_delays);
	twice_ns = g_array_index(delays, int64_t, (delays->len - 1) / 2) +
		   g_array_index(delays, int64_t, delays->len / 2);
	return json_object_new_int64((twice_ns + 1000) / 2000);
}

static void print_summary(struct summary *summary, bool as_json)
{
	const struct {
		const char *key, *heading, *unit;
		json_object *value;
	} rows[] = {
		{ "press_us", "Press time", " us",
		  json_object_new_int64(debounce_press_us(&summary->filter)) },
		{ "release_us", "Release time", " us",
		  json_object_new_int64(debounce_release_us(&summary->filter)) },
		{ "actuations", "Actuations", "", json_object_new_int64(summary->actuations) },
		{ "missed", "Missed", "", json_object_new_int64(summary->missed) },
		{ "with_extra_events", "With extra events", "",
		  json_object_new_int64(summary->with_extra_events) },
		{ "noise_events", "Events from noise", "",
		  json_object_new_int64(summary->noise_events) },
		{ "press_median_us", "Median to a press", " us", median_us(summary->presses) },
		{ "release_median_us", "Median to a release", " us", median_us(summary->releases) },
	};
	json_object *object = json_object_new_object();

	for (size_t i = 0; i < ARRAY_SIZE(rows); i++) {
		json_object_object_add(object, rows[i].key, rows[i].value);
		if (!as_json && rows[i].value)
			printf("%-20s %s%s\n", rows[i].heading,
			       json_object_get_string(rows[i].value), rows[i].unit);
	}
	if (as_json)
		print_json(object, stdout);
	else
		json_object_put(object);
}

static int run(int argc, char **argv)
{
	static const struct option options[] = {
		{ "press-us", required_argument, NULL, 'p' },
		{ "release-us", required_argument, NULL, 'r' },
		{ "tune", no_argument, NULL, 't' },
		{ "json", no_argument, NULL, 'j' },
		{},
	};
	struct summary summary = {};
	struct tuning *tuning = &summary.filter.tuning;
	struct error err;
	bool as_json = false;
	int64_t time_us;
	int option, ret;

	debounce_init(&summary.filter, false, false, 0);
	tuning->enabled = false;
	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option == '?')
			return command_usage();
		if (option == 'j')
			as_json = true;
		else if (option == 't')
			tuning->enabled = true;
		else if (parse_integer(optarg, 0, DEBOUNCE_MAX_US, &time_us))
			(option == 'p' ? &tuning->press : &tuning->release)->fixed_us = time_us;
		else
			return command_misused("'%s' is not a number of microseconds from 0 to %d",
					       optarg, DEBOUNCE_MAX_US);
	}
	if (argc - optind != 1)
		return command_misused("give one edge file");

	summary.presses = g_array_new(false, false, sizeof(int64_t));
	summary.releases = g_array_new(false, false, sizeof(int64_t));
	ret = summarise(argv[optind], &summary, &err);
	if (ret == 0)
		print_summary(&summary, as_json);
	g_array_unref(summary.presses);
	g_array_unref(summary.releases);
	return ret < 0 ? command_failed("%s", err.text) : EXIT_SUCCESS;
}

const struct command debounce_command = {
	.name = "debounce",
	.arguments = "FILE [--press-us N] [--release-us N] [--tune] [--json]",
	.summary = "Show what the debounce filter makes of recorded edges",
	.details =
		"FILE is an edge file, as 'gameboardctl capture' writes it; - is standard input.\n"
		"The times are those that a contact must stay closed, or open, to count.\n"
		"With --tune, a time that is not given tunes itself from line to line, as it would\n"
		"on the board, and the times shown are those at the end.\n"
		"The medians run from the first edge to the event.\n",
	.run = run,
};
