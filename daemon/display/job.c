// SPDX-License-Identifier: GPL-2.0-or-later
#include "display/job.h"

#include <string.h>

static struct kms_job *job_of(struct job *base)
{
	return container_of(base, struct kms_job, base);
}

void kms_job_probe(struct job *base)
{
	struct kms_job *job = job_of(base);

	probe_cards(&job->options, &job->screen, &job->probe);
}

bool kms_job_found_same_screen(const struct kms_job *job)
{
	const struct screen *found = &job->probe.found, *present = &job->screen;

	return job->output && screen_equal(found, present) && !found->link_failed &&
	       !memcmp(found->connector->modes, present->connector->modes, sizeof(drmModeModeInfo));
}

/* The old buffers go first: a Pi may not have the memory for four. */
void kms_job_change(struct job *base)
{
	struct kms_job *job = job_of(base);
	struct screen *found = &job->probe.found;

	/*
	 * vc4 chooses between HDMI and DVI signals only as a CRTC starts, and a new screen with the
	 * old mode would not restart it. If the card has gone, this fails and is not needed.
	 */
	if (job->output)
		pipeline_disable_all(job->screen.card.fd);
	output_free(job->output);
	job->output = NULL;
	if (!found->connector && !job->probe.present_card_lost)
		found->card = job->screen.card;
	screen_release(&job->screen, found->card.fd);
	job->screen = *found;
	*found = NO_SCREEN;
	job->error = job->screen.connector ? output_new(&job->screen, &job->output) : 0;
}

void kms_job_enable(struct job *base)
{
	struct kms_job *job = job_of(base);

	job->error = output_enable(job->output, job->enabled);
}

void kms_job_close(struct job *base)
{
	struct kms_job *job = job_of(base);

	output_free(job->output);
	job->output = NULL;
	screen_release(&job->probe.found, job->screen.card.fd);
	screen_release(&job->screen, -1);
}
