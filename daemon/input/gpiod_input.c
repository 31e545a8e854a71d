// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/gpiod_input.h"

#include <errno.h>
#include <stdlib.h>

#include "board/line.h"
#include "kmod/debounce.h"
#include "loop/timer.h"

#define NS_PER_MS (NS_PER_US * US_PER_MS)

struct gpiod_input {
	struct buttons *buttons;
	const struct wire *wire;
	struct line *line; /* NULL once it is lost */
	sd_event_source *edge_source, *timer;
	struct debounce filter;
	int64_t filter_ns; /* the latest time that the filter has seen */

	struct worker *worker;
	struct job sample_job;
	int sample;
};

static int64_t now_ns(void)
{
	return clock_now_us() * NS_PER_US;
}

static void advance(struct gpiod_input *input, int64_t time_ns)
{
	struct debounce *filter = &input->filter;

	input->filter_ns = max(input->filter_ns, time_ns);
	if (debounce_advance(filter, input->filter_ns))
		buttons_changed(input->buttons, input->wire->index, filter->pressed,
				filter->timestamp_ns / NS_PER_US);
}

static void close_line(struct gpiod_input *input)
{
	input->edge_source = sd_event_source_disable_unref(input->edge_source);
	line_release(input->line);
	input->line = NULL;
}

static void lose_line(struct gpiod_input *input)
{
	int index = input->wire->index;

	close_line(input);
	buttons_found(input->buttons, index, SWITCHES_PLAYING << BUTTON_COUNT & BIT(index));
	board_probe_within(input->buttons->board, DEVICES_ALL, US_PER_S);
}

static int on_edges(sd_event_source *source, int fd, uint32_t events, void *data);

static int open_line(struct gpiod_input *input, enum line_use use)
{
	int ret;

	close_line(input);
	ret = line_request(&input->wire->pin, use, &input->line);
	if (ret >= 0 && use == LINE_EDGES)
		ret = sd_event_add_io(input->buttons->board->loop, &input->edge_source,
				      line_fd(input->line), EPOLLIN, on_edges, input);
	if (ret >= 0 && use == LINE_EDGES)
		sd_event_source_set_priority(input->edge_source, SD_EVENT_PRIORITY_IMPORTANT);
	return ret;
}

static void set_timer(struct gpiod_input *input)
{
	int poll_ms = input->buttons->board->wiring.input_lines[input->wire->index].poll_ms;
	int64_t poll_ns = debounce_next_poll(&input->filter, poll_ms, now_ns());
	int64_t due_ns = min(debounce_deadline(&input->filter), poll_ns);

	if (input->line && due_ns != DEBOUNCE_NEVER)
		timer_set(input->timer, (due_ns + NS_PER_US - 1) / NS_PER_US);
	else
		timer_set(input->timer, TIME_NEVER);
}

/* Read the level after edges may have been lost. The filter's time stays, so nothing is reported. */
static int resynchronise(struct gpiod_input *input)
{
	int level = line_get(input->line);

	if (level >= 0)
		debounce_sample(&input->filter, level, input->filter_ns);
	return level;
}

/* When a storm begins or ends: a line requested without edges has its interrupt off. */
static int reopen_line(struct gpiod_input *input)
{
	int ret = open_line(input, input->filter.storming ? LINE_INPUT : LINE_EDGES);

	return ret < 0 ? ret : resynchronise(input);
}

static int take_edges(struct gpiod_input *input)
{
	struct line_edge edges[LINE_EDGES_MAX];
	bool was_full = false;
	int count;

	do {
		count = line_read_edges(input->line, edges);
		for (int i = 0; i < count; i++) {
			advance(input, edges[i].time_ns);
			debounce_edge(&input->filter, edges[i].active, input->filter_ns);
			if (input->filter.storming)
				return reopen_line(input);
		}
		was_full |= count == LINE_EDGES_MAX;
	} while (count == LINE_EDGES_MAX);
	return was_full && count >= 0 ? resynchronise(input) : count;
}

/* The clock is read first, so that every edge before that time is in the queue. */
static void follow_edges(struct gpiod_input *input)
{
	int64_t time_ns = now_ns();

	if (take_edges(input) < 0)
		lose_line(input);
	else if (!input->filter.storming)
		advance(input, time_ns);
	set_timer(input);
}

static int on_edges(sd_event_source *source, int fd, uint32_t events, void *data)
{
	follow_edges(data);
	return 0;
}

static void read_sample(struct job *job)
{
	struct gpiod_input *input = container_of(job, struct gpiod_input, sample_job);

	input->sample = line_get(input->line);
}

/* The sample comes first: a level is accepted only if it is still there. */
static void take_sample(struct job *job)
{
	struct gpiod_input *input = container_of(job, struct gpiod_input, sample_job);
	int ret = input->sample;

	if (ret >= 0) {
		input->filter_ns = max(input->filter_ns, now_ns());
		debounce_sample(&input->filter, input->sample, input->filter_ns);
		advance(input, input->filter_ns);
		if (!input->filter.polled && !input->filter.storming)
			ret = reopen_line(input);
	}
	if (ret < 0)
		lose_line(input);
	set_timer(input);
}

static int on_timer(sd_event_source *source, uint64_t time_us, void *data)
{
	struct gpiod_input *input = data;

	if (input->edge_source) {
		follow_edges(input);
	} else if (!input->wire->pin.chip.slow) {
		read_sample(&input->sample_job);
		take_sample(&input->sample_job);
	} else if (!input->sample_job.busy) {
		worker_submit(input->worker, &input->sample_job);
	}
	return 0;
}

/* Returns the level. Any refusal of edges leads to polling, as the errno varies with the chip. */
static int start(struct gpiod_input *input)
{
	int ret = timer_new(input->buttons->board->loop, SD_EVENT_PRIORITY_IMPORTANT, on_timer,
			    input, &input->timer);

	if (ret < 0)
		return ret;
	if (open_line(input, LINE_EDGES) < 0)
		ret = open_line(input, LINE_INPUT);
	return ret < 0 ? ret : line_get(input->line);
}

static void seed(struct gpiod_input *input, struct learnt_times times)
{
	tuning_seed(&input->filter.tuning.press, times.press_us);
	tuning_seed(&input->filter.tuning.release, times.release_us);
}

int gpiod_input_new(struct buttons *buttons, const struct wire *wire, struct worker *worker,
		    struct gpiod_input **result)
{
	struct gpiod_input *input = malloc(sizeof(*input));
	int level;

	if (!input)
		return -ENOMEM;
	*input = (struct gpiod_input){
		.buttons = buttons,
		.wire = wire,
		.worker = worker,
		.sample_job = { .run = read_sample, .done = take_sample },
	};
	level = start(input);
	if (level < 0) {
		gpiod_input_free(input);
		return level;
	}
	input->filter_ns = now_ns();
	debounce_init(&input->filter, level, wire->pin.chip.slow, input->filter_ns);
	input->filter.polled = !input->edge_source;
	if (wire->index < BUTTON_COUNT)
		seed(input, buttons->learnt.times[wire->index]);
	gpiod_input_configure(input);
	buttons_found(buttons, wire->index, level);
	*result = input;
	return 0;
}

void gpiod_input_free(struct gpiod_input *input)
{
	if (!input)
		return;
	close_line(input);
	sd_event_source_disable_unref(input->timer);
	free(input);
}

bool gpiod_input_is_lost(const struct gpiod_input *input)
{
	return !input->line;
}

void gpiod_input_configure(struct gpiod_input *input)
{
	const struct board *board = input->buttons->board;
	int line = input->wire->index;
	struct input_line_settings settings = board->wiring.input_lines[line];

	if (line < BUTTON_COUNT) {
		settings.press_us = board->config.press_us[line] ?: settings.press_us;
		settings.release_us = board->config.release_us[line] ?: settings.release_us;
	}
	input->filter.tuning.press.fixed_us = settings.press_us;
	input->filter.tuning.release.fixed_us = settings.release_us;
	input->filter.tuning.enabled = board->config.self_tuning;
	if (!board->config.self_tuning)
		seed(input, (struct learnt_times){});
	set_timer(input);
}

/* A copy with its figures brought up to date. Advancing the filter itself could lose a report. */
static struct debounce filter_at(const struct gpiod_input *input, int64_t time_ns)
{
	struct debounce filter = input->filter;

	debounce_advance(&filter, time_ns);
	return filter;
}

static int learnt_in_force(const struct tuned_time *time)
{
	return time->fixed_us == TUNING_AUTO ? time->learnt_us : 0;
}

struct learnt_times gpiod_input_learnt(const struct gpiod_input *input)
{
	struct tuning tuning = filter_at(input, max(now_ns(), input->filter_ns)).tuning;

	return (struct learnt_times){ learnt_in_force(&tuning.press),
				      learnt_in_force(&tuning.release) };
}

void gpiod_input_read_wear(const struct gpiod_input *input, struct button_wear *wear)
{
	int64_t time_ns = max(now_ns(), input->filter_ns);
	struct debounce filter = filter_at(input, time_ns);

	wear->measured = true;
	wear->presses = filter.wear.presses;
	wear->glitches = filter.wear.glitches;
	wear->dropouts = filter.wear.dropouts;
	wear->last_bounce_us = filter.wear.last_bounce_ns / NS_PER_US;
	wear->worst_bounce_us = filter.wear.worst_bounce_ns / NS_PER_US;
	wear->held_ms =
		(filter.wear.total_held_ns + debounce_held_ns(&filter, time_ns)) / NS_PER_MS;
	wear->press_us = debounce_press_us(&filter);
	wear->release_us = debounce_release_us(&filter);
}
