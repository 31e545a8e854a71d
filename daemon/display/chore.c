// SPDX-License-Identifier: GPL-2.0-or-later
#include "display/chore.h"

#include <string.h>

static struct chore *chore_of(struct job *job)
{
	return container_of(job, struct chore, job);
}

void chore_survey(struct job *job)
{
	struct chore *chore = chore_of(job);

	survey_cards(&chore->options, &chore->screen, &chore->survey);
}

bool chore_found_the_same(const struct chore *chore)
{
	const struct screen *found = &chore->survey.found, *present = &chore->screen;

	return chore->output && found->card.fd == present->card.fd &&
	       found->connector->connector_id == present->connector->connector_id &&
	       !memcmp(found->connector->modes, present->connector->modes, sizeof(drmModeModeInfo));
}

/* The old buffers go first: a Pi may not have the memory for four. */
void chore_change(struct job *job)
{
	struct chore *chore = chore_of(job);
	struct screen *found = &chore->survey.found;

	output_free(chore->output);
	chore->output = NULL;
	if (!found->connector && !chore->survey.present_card_lost)
		found->card = chore->screen.card;
	screen_release(&chore->screen, found->card.fd);
	chore->screen = *found;
	*found = NO_SCREEN;
	chore->error = chore->screen.connector ? output_new(&chore->screen, &chore->output) : 0;
}

void chore_light(struct job *job)
{
	struct chore *chore = chore_of(job);

	chore->error = output_light(chore->output, chore->lit);
}

void chore_close(struct job *job)
{
	struct chore *chore = chore_of(job);

	output_free(chore->output);
	chore->output = NULL;
	screen_release(&chore->survey.found, chore->screen.card.fd);
	screen_release(&chore->screen, -1);
}
