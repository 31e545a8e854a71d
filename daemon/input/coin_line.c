// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/coin_line.h"

#include <errno.h>

#include "loop/timer.h"

static void sample(struct coin_line *line, bool closed, int64_t time_ns)
{
	if (coin_sample(&line->filter, closed, max(time_ns, (int64_t)line->filter.sampled_ns)))
		line->pulse(line);
}

/*
 * The clock is read first, so that every edge before that time is in the queue. The level is read
 * last, as edges are lost when the queue is full, and two that are close may read alike.
 */
static int take_edges(struct coin_line *line)
{
	int64_t now_ns = clock_now_us() * NS_PER_US;
	struct line_edge edges[LINE_EDGES_MAX];
	int count, level;

	do {
		count = line_read_edges(line->line, edges);
		for (int i = 0; i < count; i++)
			sample(line, edges[i].active, edges[i].time_ns);
	} while (count == LINE_EDGES_MAX);
	level = count < 0 ? count : line_get(line->line);
	if (level >= 0)
		sample(line, level, now_ns);
	return level;
}

static void follow(struct coin_line *line)
{
	int64_t due_ns;

	if (take_edges(line) < 0) {
		coin_line_close(line);
		line->lost(line);
		return;
	}
	due_ns = coin_deadline(&line->filter);
	timer_set(line->timer, due_ns == DEBOUNCE_NEVER ? TIME_NEVER : due_ns / NS_PER_US + 1);
}

static int on_edges(sd_event_source *source, int fd, uint32_t events, void *line)
{
	follow(line);
	return 0;
}

static int on_timer(sd_event_source *source, uint64_t due_us, void *line)
{
	follow(line);
	return 0;
}

int coin_line_open(struct coin_line *line, sd_event *loop, const struct pin *pin)
{
	int ret = pin->chip.slow ? -EOPNOTSUPP : line_request(pin, LINE_EDGES, &line->line);

	if (ret >= 0)
		ret = sd_event_add_io(loop, &line->edge_source, line_fd(line->line), EPOLLIN,
				      on_edges, line);
	if (ret >= 0)
		ret = timer_new(loop, SD_EVENT_PRIORITY_NORMAL, on_timer, line, &line->timer);
	if (ret >= 0)
		ret = line_get(line->line);
	if (ret < 0) {
		coin_line_close(line);
		return ret;
	}
	sd_event_source_set_priority(line->edge_source, SD_EVENT_PRIORITY_IMPORTANT);
	coin_init(&line->filter, ret, clock_now_us() * NS_PER_US);
	return 0;
}

void coin_line_close(struct coin_line *line)
{
	line->edge_source = sd_event_source_disable_unref(line->edge_source);
	line->timer = sd_event_source_disable_unref(line->timer);
	line_release(line->line);
	line->line = NULL;
}

int64_t coin_line_held_ms(const struct coin_line *line)
{
	if (!line->filter.in_pulse)
		return 0;
	return (clock_now_us() - line->filter.began_ns / NS_PER_US) / US_PER_MS;
}
