/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Initials that a public screen must not show. */
#ifndef GAMEBOARD_CABINET_BLOCKED_INITIALS_H
#define GAMEBOARD_CABINET_BLOCKED_INITIALS_H

#include "cabinet/scores.h"
#include "util/error.h"

#define BLOCKED_INITIALS_MAX 500

/* An operator's own, in capitals. Zeroed, it is empty. */
struct blocked_initials {
	int count;
	char words[BLOCKED_INITIALS_MAX][INITIALS_LENGTH + 1];
};

/* Add a @word as a person typed it. Returns 0, or -EINVAL with @err. */
int blocked_initials_add(struct blocked_initials *list, const char *word, struct error *err);

/* By the built-in list or by @own. A digit also counts as each letter that it looks like. */
bool initials_are_blocked(const char *initials, const struct blocked_initials *own);

/* Each of these empties the initials that are blocked. */
void score_censor(struct score *score, const struct blocked_initials *own);
void scores_censor(struct scores *scores, const struct blocked_initials *own);

#endif
