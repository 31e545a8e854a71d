/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the display does on its worker, because it can block for anything up to seconds. */
#ifndef GAMEBOARD_DISPLAY_CHORE_H
#define GAMEBOARD_DISPLAY_CHORE_H

#include "display/output.h"
#include "loop/worker.h"

struct chore {
	struct job job;

	/* Set before a chore that uses them. */
	struct display_options options;
	char connector[CONNECTOR_NAME_MAX];
	bool lit;

	/* The card is kept when its screen goes, so that the console cannot come back. */
	struct screen screen;
	struct output *output;
	struct survey survey;
	int error;
};

/* Fills in the survey. It changes nothing else, so frames can go on meanwhile. */
void chore_survey(struct job *job);

/* Whether the output is already what the survey would lead to. */
bool chore_found_the_same(const struct chore *chore);

/* Move to the screen that the survey found, if any, and make a dark output for it. */
void chore_change(struct job *job);

void chore_light(struct job *job);

/* Let go of everything. */
void chore_close(struct job *job);

#endif
