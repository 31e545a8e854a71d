// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/writer.h"

#include <string.h>

#include "loop/errno_health.h"

static void note_result(struct writer *writer, enum part part, int error)
{
	const struct way_host *host = writer->way->host;
	bool had_failed = writer->failed_parts & BIT(part);

	if (had_failed == (error < 0))
		return;
	writer->failed_parts ^= BIT(part);
	if (error < 0)
		report_trouble(&host->health, part, error, "writing");
	else
		way_scan_within(host, 0); /* which reports it well again */
}

static void catch_up(struct writer *writer)
{
	struct way *way = writer->way;
	unsigned int quick;

	if (!way)
		return;
	quick = writer->stale_parts & way->parts & way->quick_parts;
	writer->stale_parts &= way->parts & ~quick;
	for (int part = 0; part < PART_COUNT; part++)
		if (quick & BIT(part))
			note_result(writer, part, way->ops->write(way, part, &writer->wanted));

	if (writer->job.busy || !writer->stale_parts)
		return;
	writer->job_panel = writer->wanted;
	writer->job_parts = writer->stale_parts;
	writer->stale_parts = 0;
	worker_submit(writer->worker, &writer->job);
}

static void write_slow_parts(struct job *job)
{
	struct writer *writer = container_of(job, struct writer, job);
	struct way *way = writer->way;

	for (int part = 0; part < PART_COUNT; part++)
		if (writer->job_parts & BIT(part))
			writer->job_errors[part] = way->ops->write(way, part, &writer->job_panel);
}

static void slow_parts_written(struct job *job)
{
	struct writer *writer = container_of(job, struct writer, job);

	for (int part = 0; part < PART_COUNT; part++)
		if (writer->job_parts & BIT(part))
			note_result(writer, part, writer->job_errors[part]);
	catch_up(writer);
}

void writer_show(struct writer *writer, const struct panel *panel)
{
	const struct panel *before = &writer->wanted;

	if (panel->lamps != before->lamps)
		writer->stale_parts |= BIT(PART_LAMPS);
	if (panel->tally != before->tally)
		writer->stale_parts |= BIT(PART_TALLY);
	if (strcmp(panel->digits, before->digits) != 0)
		writer->stale_parts |= BIT(PART_DIGITS);
	if (panel->tone_hz != before->tone_hz)
		writer->stale_parts |= BIT(PART_SPEAKER);
	writer->wanted = *panel;
	catch_up(writer);
}

void writer_attach(struct writer *writer, struct way *way)
{
	writer->way = way;
	writer->stale_parts = OUTPUT_PARTS;
	writer->failed_parts = 0;
	catch_up(writer);
}

void writer_detach(struct writer *writer)
{
	if (writer->way)
		worker_drain(writer->worker);
	writer->way = NULL;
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
	writer->job = (struct job){ .run = write_slow_parts, .done = slow_parts_written };
	panel_clear(&writer->wanted);
	return worker_new(loop, "board", &writer->worker);
}

void writer_stop(struct writer *writer)
{
	worker_free(writer->worker);
	writer->worker = NULL;
}
