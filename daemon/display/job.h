/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the display does on its worker, because it can block for anything up to seconds. */
#ifndef GAMEBOARD_DISPLAY_JOB_H
#define GAMEBOARD_DISPLAY_JOB_H

#include "display/output.h"
#include "loop/worker.h"

struct kms_job {
	struct job base;

	/* Set before a chore that uses them. */
	struct display_options options;
	char connector[CONNECTOR_NAME_MAX];
	bool enabled;

	/* The card is kept when its screen goes, so that the console cannot come back. */
	struct screen screen;
	struct output *output;
	struct probe probe;
	int error;
};

/* Fills in the survey. It changes nothing else, so frames can go on meanwhile. */
void kms_job_probe(struct job *base);

/* Whether the output is already what the survey would lead to. */
bool kms_job_found_same_screen(const struct kms_job *job);

/* Move to the screen that the survey found, if any, and make a dark output for it. */
void kms_job_change(struct job *base);

void kms_job_enable(struct job *base);

/* Let go of everything. */
void kms_job_close(struct job *base);

#endif
