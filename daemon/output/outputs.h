/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Keeps a way's outputs in step with a panel. Quick parts are written at once, and the rest by a
 * thread, which skips whatever is out of date by the time that it gets there.
 */
#ifndef GAMEBOARD_OUTPUT_OUTPUTS_H
#define GAMEBOARD_OUTPUT_OUTPUTS_H

#include "input/backend.h"
#include "loop/worker.h"

/* Zero it, and call writer_start(). */
struct writer {
	struct backend *backend; /* NULL while there is nothing to write to */
	struct worker *worker;
	struct panel wanted;
	unsigned int stale_components, failed_components;

	struct job job; /* owns the members below while it is busy */
	struct panel job_panel;
	unsigned int job_components;
	int job_errors[COMPONENT_COUNT];
};

/* Returns 0 or a negative errno value. */
int writer_start(struct writer *writer, sd_event *loop);
void writer_stop(struct writer *writer);

/* Write everything to @backend, and go on doing so. */
void writer_attach(struct writer *writer, struct backend *backend);

/* Finish writing, and leave the way alone. */
void writer_detach(struct writer *writer);

/* The same, but leave it dark and silent. The panel is kept for the next way. */
void writer_detach_dark(struct writer *writer);

void writer_show(struct writer *writer, const struct panel *panel);

#endif
