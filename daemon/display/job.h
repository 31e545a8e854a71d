/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The jobs of the KMS back end. They run on a worker, because each can block for seconds. */
#ifndef GAMEBOARD_DISPLAY_JOB_H
#define GAMEBOARD_DISPLAY_JOB_H

#include "display/output.h"
#include "loop/worker.h"

struct kms_job {
	struct job base;

	/* Inputs, set before the job is submitted. */
	struct display_options options;
	char connector[CONNECTOR_NAME_MAX];
	bool enabled;

	/* The card is kept when its screen goes, so that the console cannot come back. */
	struct screen screen;
	struct output *output;
	struct probe probe;
	int error;
};

/* Fills in @probe. It changes nothing else, so frames can go on meanwhile. */
void kms_job_probe(struct job *base);

/* Whether the probe found the screen that is in use, working and with the same best mode. */
bool kms_job_found_same_screen(const struct kms_job *job);

/* Move to the screen that the probe found, if any, and make a disabled output for it. */
void kms_job_change(struct job *base);

void kms_job_enable(struct job *base);

/* Free the output and close every card. */
void kms_job_close(struct job *base);

#endif
