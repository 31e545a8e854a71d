/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Names as people type them. */
#ifndef GAMEBOARD_UTIL_FUZZY_MATCH_H
#define GAMEBOARD_UTIL_FUZZY_MATCH_H

#include <stdbool.h>

/* Letter case makes no difference, nor which of space, '-', '.' and '_' parts the words. */
bool fuzzy_equal(const char *a, const char *b);

/* Set @typed and zero the rest, then offer each right name. */
struct suggestion {
	const char *typed;
	const char *nearest;
	int distance;
	char clause[256];
};

/* Returns whether @name is the nearest so far. */
bool suggestion_offer(struct suggestion *suggestion, const char *name);

/* Whether what was typed can be a slip for the nearest name. */
bool suggestion_is_close(const struct suggestion *suggestion);

/* The end of an error: "; the nearest is 'NAME'", or "" if no name is close. */
const char *suggestion_clause(struct suggestion *suggestion);

#endif
