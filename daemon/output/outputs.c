// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/outputs.h"

#include <string.h>

#include "loop/errno_health.h"

static void note_result(struct writer *writer, enum component component, int error)
{
	const struct way_host *host = writer->backend->host;
	bool had_failed = writer->failed_components & BIT(component);

	if (had_failed == (error < 0))
		return;
	writer->failed_components ^= BIT(component);
	if (error < 0)
		health_report_errno(&host->health, component, error, "writing");
	else
		way_scan_within(host, 0); /* which reports it well again */
}

static void catch_up(struct writer *writer)
{
	struct backend *backend = writer->backend;
	unsigned int quick;

	if (!backend)
		return;
	quick = writer->stale_components & backend->components & backend->quick_components;
	writer->stale_components &= backend->components & ~quick;
	for (int component = 0; component < COMPONENT_COUNT; component++)
		if (quick & BIT(component))
			note_result(writer, component,
				    backend->ops->write(backend, component, &writer->wanted));

	if (writer->job.busy || !writer->stale_components)
		return;
	writer->job_panel = writer->wanted;
	writer->job_components = writer->stale_components;
	writer->stale_components = 0;
	worker_submit(writer->worker, &writer->job);
}

static void write_slow_components(struct job *job)
{
	struct writer *writer = container_of(job, struct writer, job);
	struct backend *backend = writer->backend;

	for (int component = 0; component < COMPONENT_COUNT; component++)
		if (writer->job_components & BIT(component))
			writer->job_errors[component] =
				backend->ops->write(backend, component, &writer->job_panel);
}

static void slow_components_written(struct job *job)
{
	struct writer *writer = container_of(job, struct writer, job);

	for (int component = 0; component < COMPONENT_COUNT; component++)
		if (writer->job_components & BIT(component))
			note_result(writer, component, writer->job_errors[component]);
	catch_up(writer);
}

void writer_show(struct writer *writer, const struct panel *panel)
{
	const struct panel *before = &writer->wanted;

	if (panel->lamps != before->lamps)
		writer->stale_components |= BIT(COMPONENT_LAMPS);
	if (panel->tally != before->tally)
		writer->stale_components |= BIT(COMPONENT_TALLY);
	if (strcmp(panel->digits, before->digits) != 0)
		writer->stale_components |= BIT(COMPONENT_DIGITS);
	if (panel->tone_hz != before->tone_hz)
		writer->stale_components |= BIT(COMPONENT_SPEAKER);
	writer->wanted = *panel;
	catch_up(writer);
}

void writer_attach(struct writer *writer, struct backend *backend)
{
	writer->backend = backend;
	writer->stale_components = OUTPUT_COMPONENTS;
	writer->failed_components = 0;
	catch_up(writer);
}

void writer_detach(struct writer *writer)
{
	if (writer->backend)
		worker_drain(writer->worker);
	writer->backend = NULL;
}

void writer_detach_dark(struct writer *writer)
{
	struct panel wanted = writer->wanted, dark;

	panel_clear(&dark);
	writer_show(writer, &dark);
	writer_detach(writer);
	writer->wanted = wanted;
}

int writer_start(struct writer *writer, sd_event *loop)
{
	writer->job = (struct job){ .run = write_slow_components, .done = slow_components_written };
	panel_clear(&writer->wanted);
	return worker_new(loop, "board", &writer->worker);
}

void writer_stop(struct writer *writer)
{
	worker_free(writer->worker);
	writer->worker = NULL;
}
