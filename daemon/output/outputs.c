// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/outputs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "loop/timer.h"

static const struct sink_type *const types[] = {
#define SINK(name) &(name),
#include "output/sinks.def"
#undef SINK
};

static void update(struct sink *sink);

static bool differs(const struct sink *sink, const struct panel *a, const struct panel *b)
{
	size_t offset = sink->type->member_offset;

	return memcmp((const char *)a + offset, (const char *)b + offset,
		      sink->type->member_size) != 0;
}

static void write_panel(struct job *job)
{
	struct sink *sink = container_of(job, struct sink, job);

	sink->error = sink->type->write(sink, &sink->panel,
					sink->previous_known ? &sink->previous : NULL);
}

static bool refresh_is_planned(const struct sink *sink)
{
	return sink->refresh_timer && sd_event_source_get_enabled(sink->refresh_timer, NULL) > 0;
}

static void plan_refresh(struct sink *sink)
{
	if (sink->refresh_timer && !refresh_is_planned(sink))
		timer_set(sink->refresh_timer, clock_now_us() + sink->type->refresh_us);
}

static void panel_written(struct job *job)
{
	struct sink *sink = container_of(job, struct sink, job);
	bool reported = sink->type->report && sink->type->report(sink);

	if (sink->error && !reported)
		health_report_errno(&sink->board->health, sink->type->component, sink->error,
				    "writing");
	if (sink->error)
		plan_refresh(sink);
	else if (sink->failed && !reported)
		sink->probe_due = true; /* which reports it healthy again */
	sink->failed = sink->error;
	update(sink);
}

static int on_refresh_due(sd_event_source *source, uint64_t time_us, void *data)
{
	struct sink *sink = data;

	sink->rewrite_due = true;
	update(sink);
	return 0;
}

static int on_compose_due(sd_event_source *source, uint64_t time_us, void *sink)
{
	update(sink);
	return 0;
}

static int prepare_to_write(struct sink *sink)
{
	const struct sink_type *type = sink->type;
	sd_event *loop = sink->board->loop;
	int ret = 0;

	if (sink->may_block && !sink->worker)
		ret = worker_new(loop, component_names[type->component], &sink->worker);
	if (ret >= 0 && type->refresh_us && !sink->refresh_timer)
		ret = timer_new(loop, SD_EVENT_PRIORITY_NORMAL, on_refresh_due, sink,
				&sink->refresh_timer);
	if (ret >= 0 && type->compose && !sink->compose_timer)
		ret = timer_new(loop, PRIORITY_DEFERRED, on_compose_due, sink,
				&sink->compose_timer);
	return ret;
}

static void probe(struct sink *sink)
{
	int ret;

	sink->probe_due = false;
	sink->rewrite_due = true;
	sink->failed = false;
	sink->writable = sink->type->probe(sink);
	ret = sink->writable ? prepare_to_write(sink) : 0;
	if (ret < 0)
		health_report_errno(&sink->board->health, sink->type->component, ret,
				    "setting it up");
}

static bool output_changed(struct sink *sink)
{
	int64_t next_us = TIME_NEVER;
	bool changed;

	if (!sink->type->compose)
		return differs(sink, sink->wanted, &sink->panel);
	changed = sink->type->compose(sink, sink->wanted, clock_now_us(), &next_us);
	if (sink->compose_timer)
		timer_set(sink->compose_timer, next_us);
	return changed;
}

/* Do what is due. While the sink's thread is busy, that waits for panel_written(). */
static void update(struct sink *sink)
{
	struct panel blank;

	if (sink->job.busy)
		return;
	if (sink->probe_due)
		probe(sink);
	if (!sink->writable || !(output_changed(sink) || sink->rewrite_due))
		return;

	panel_clear(&blank);
	if (differs(sink, sink->wanted, &blank) || differs(sink, &sink->panel, &blank))
		plan_refresh(sink);
	sink->previous = sink->panel;
	sink->previous_known = !sink->rewrite_due && !sink->failed;
	sink->panel = *sink->wanted;
	sink->rewrite_due = false;
	if (!sink->may_block) {
		write_panel(&sink->job);
		panel_written(&sink->job);
	} else if (sink->worker) {
		worker_submit(sink->worker, &sink->job);
	}
}

static struct sink *sink_new(struct outputs *outputs, const struct sink_type *type)
{
	struct sink *sink = calloc(1, type->size);

	if (!sink) {
		health_report_errno(&outputs->board->health, type->component, -ENOMEM,
				    "setting it up");
		return NULL;
	}
	*sink = (struct sink){
		.type = type,
		.board = outputs->board,
		.chain = &outputs->chain,
		.wanted = &outputs->wanted,
		.probe_due = true,
		.job = { .run = write_panel, .done = panel_written },
	};
	panel_clear(&sink->panel);
	return sink;
}

static void sink_free(struct sink *sink)
{
	struct panel blank;

	panel_clear(&blank);
	sink->wanted = &blank;
	sink->rewrite_due |= refresh_is_planned(sink);
	update(sink);
	worker_free(sink->worker);
	if (sink->type->close)
		sink->type->close(sink);
	sd_event_source_disable_unref(sink->refresh_timer);
	sd_event_source_disable_unref(sink->compose_timer);
	free(sink);
}

void outputs_probe(struct outputs *outputs, unsigned int devices)
{
	struct board *board = outputs->board;

	for (int i = 0; i < SINK_TYPE_COUNT; i++) {
		const struct sink_type *type = types[i];

		if (type->backends && board->backend == BOARD_AUTO)
			health_report(&board->health, type->component,
				      type->component == COMPONENT_RELAYS ? HEALTH_UNUSED :
									    HEALTH_MISSING,
				      "", "no board");
		if (!outputs->sinks[i] && (!type->backends || type->backends & BIT(board->backend)))
			outputs->sinks[i] = sink_new(outputs, type);
		if (outputs->sinks[i] && (devices == DEVICES_ALL || devices & type->devices))
			outputs->sinks[i]->probe_due = true;
	}
	outputs_show(outputs, &outputs->wanted);
}

void outputs_show(struct outputs *outputs, const struct panel *panel)
{
	outputs->wanted = *panel;
	for (int i = 0; i < SINK_TYPE_COUNT; i++)
		if (outputs->sinks[i])
			update(outputs->sinks[i]);
}

void outputs_notify(struct outputs *outputs, const struct cabinet_event *event)
{
	for (int i = 0; i < SINK_TYPE_COUNT; i++) {
		if (!outputs->sinks[i] || !types[i]->notify)
			continue;
		types[i]->notify(outputs->sinks[i], event);
		update(outputs->sinks[i]);
	}
}

void outputs_close(struct outputs *outputs, bool all)
{
	for (int i = 0; i < SINK_TYPE_COUNT; i++) {
		if (!outputs->sinks[i] || !(all || types[i]->backends))
			continue;
		sink_free(outputs->sinks[i]);
		outputs->sinks[i] = NULL;
	}
	chain_close(&outputs->chain);
}

void outputs_start(struct outputs *outputs, struct board *board)
{
	*outputs = (struct outputs){ .board = board, .chain = CHAIN_CLOSED };
	panel_clear(&outputs->wanted);
}
