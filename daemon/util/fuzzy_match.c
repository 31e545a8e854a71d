// SPDX-License-Identifier: GPL-2.0-or-later
#include "util/fuzzy_match.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "util/util.h"

#define SEPARATORS " \t-._"
#define COMPARED_MAX 64
#define PART_LENGTH_MIN 3
#define PART_DISTANCE 4

static int next_letter(const char **text)
{
	size_t separators = strspn(*text, SEPARATORS);

	*text += separators;
	if (separators)
		return '_';
	return **text ? tolower((unsigned char)*(*text)++) : 0;
}

bool fuzzy_equal(const char *a, const char *b)
{
	while (*a && *b)
		if (next_letter(&a) != next_letter(&b))
			return false;
	return !*a && !*b;
}

/* Levenshtein's, except that a letter left out costs least: people shorten names. */
static int distance(const char *typed, const char *name)
{
	enum { OMITTED = 1, ADDED = 3, REPLACED = 3 };
	int length = (int)strnlen(name, COMPARED_MAX);
	int row[COMPARED_MAX + 1];

	for (int j = 0; j <= length; j++)
		row[j] = j * OMITTED;
	for (int i = 0; i < COMPARED_MAX && *typed; i++) {
		int letter = next_letter(&typed);
		int diagonal = row[0];

		row[0] += ADDED;
		for (int j = 1; j <= length; j++) {
			int cost =
				diagonal +
				(letter == (name[j - 1] == ' ' ? '_' : name[j - 1]) ? 0 : REPLACED);

			diagonal = row[j];
			cost = min(cost, row[j] + ADDED);
			row[j] = min(cost, row[j - 1] + OMITTED);
		}
	}
	return row[length];
}

bool suggestion_offer(struct suggestion *suggestion, const char *name)
{
	const char *typed = suggestion->typed;
	int offered = distance(typed, name);

	/* "idle" means "idle_seconds", and "sound_volume" means "volume". */
	if (strlen(typed) >= PART_LENGTH_MIN &&
	    (strcasestr(name, typed) || strcasestr(typed, name)))
		offered = min(offered, PART_DISTANCE);
	if (suggestion->nearest && offered >= suggestion->distance)
		return false;
	suggestion->nearest = name;
	suggestion->distance = offered;
	return true;
}

bool suggestion_is_close(const struct suggestion *suggestion)
{
	int length = (int)strnlen(suggestion->typed, COMPARED_MAX);

	return suggestion->nearest && suggestion->distance <= max(length, PART_DISTANCE);
}

const char *suggestion_clause(struct suggestion *suggestion)
{
	if (!suggestion_is_close(suggestion))
		return "";
	snprintf(suggestion->clause, sizeof(suggestion->clause), "; the nearest is '%s'",
		 suggestion->nearest);
	return suggestion->clause;
}
