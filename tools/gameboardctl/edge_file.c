// SPDX-License-Identifier: GPL-2.0-or-later
#include "edge_file.h"

#include <inttypes.h>
#include <strings.h>

/* Between actuations: longer than any debounce time. */
#define REST_NS (2000LL * DEBOUNCE_MAX_US)

static const char *const kind_names[] = { "press", "release", "noise" };

static int read_kind(struct lines *lines, struct actuation *actuation)
{
	const char *word = lines_word(lines);

	for (size_t kind = 0; kind < ARRAY_SIZE(kind_names); kind++) {
		actuation->kind = kind;
		if (strcasecmp(word, kind_names[kind]) == 0)
			return 0;
	}
	return lines_fail(lines, "'%.40s' is not press, release or noise", word);
}

static int read_edges(struct lines *lines, struct actuation *actuation)
{
	int64_t time_ns, before_ns = 0;
	const char *word;

	for (actuation->count = 0; (word = lines_word(lines)); before_ns = time_ns) {
		if (!parse_integer(word, 0, ACTUATION_NS_MAX, &time_ns))
			return lines_fail(
				lines,
				"'%.40s' is not a whole number of nanoseconds up to a minute",
				word);
		if (actuation->count == 0 && time_ns != 0)
			return lines_fail(lines,
					  "times count from the first edge, so it must be 0");
		if (time_ns < before_ns)
			return lines_fail(lines, "the edge at %s comes after a later one", word);
		if (actuation->count == ACTUATION_EDGES_MAX)
			return lines_fail(lines, "more than %d edges", ACTUATION_EDGES_MAX);
		actuation->edges_ns[actuation->count++] = time_ns;
	}
	return 0;
}

int actuation_read(struct lines *lines, struct actuation *actuation)
{
	int ret = lines_next(lines);
	bool ends_as_it_began;

	if (ret <= 0)
		return ret;
	ret = read_kind(lines, actuation) ?: read_edges(lines, actuation);
	if (ret < 0)
		return ret;
	if (!actuation->count)
		return lines_fail(lines, "no edges");
	ends_as_it_began = actuation->count % 2 == 0;
	if (ends_as_it_began != (actuation->kind == ACTUATION_NOISE))
		return lines_fail(lines, "%s needs an %s number of edges, and this has %d",
				  kind_names[actuation->kind], ends_as_it_began ? "odd" : "even",
				  actuation->count);
	return 1;
}

void actuation_write(const struct actuation *actuation, FILE *file)
{
	fputs(kind_names[actuation->kind], file);
	for (int i = 0; i < actuation->count; i++)
		fprintf(file, " %" PRId64, actuation->edges_ns[i]);
	fputc('\n', file);
}

static void run_until(struct debounce *filter, int64_t time_ns, struct filtered *result)
{
	int64_t deadline_ns = debounce_deadline(filter);

	if (debounce_advance(filter, time_ns) && result->events++ == 0)
		result->first_event_ns = deadline_ns;
}

static struct filtered play(const struct actuation *actuation, struct debounce *filter)
{
	int64_t start_ns = filter->last_edge_ns + REST_NS;
	struct filtered result = { .first_event_ns = start_ns };
	bool closed = filter->pressed;

	for (int i = 0; i < actuation->count; i++) {
		run_until(filter, start_ns + actuation->edges_ns[i], &result);
		closed = !closed;
		debounce_sample(filter, closed, start_ns + actuation->edges_ns[i]);
	}
	run_until(filter, filter->last_edge_ns + REST_NS, &result);
	result.first_event_ns -= start_ns;
	return result;
}

struct filtered actuation_filter(const struct actuation *actuation, struct debounce *filter)
{
	static const struct actuation clean_edge = { .count = 1 };

	if (filter->pressed != (actuation->kind == ACTUATION_RELEASE))
		play(&clean_edge, filter);
	return play(actuation, filter);
}
