/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Every word that a visitor sees is a struct word, so that settings can replace it. */
#ifndef GAMEBOARD_CORE_MESSAGES_H
#define GAMEBOARD_CORE_MESSAGES_H

#include <stddef.h>

#define WORD_BYTES_MAX 160

struct word {
	const char *key; /* in the settings; unique within its table */
	const char *english;
};

struct word_table {
	const struct word *words;
	size_t count;
};

struct translation {
	const struct word *word;
	const char *text;
};

struct language {
	const struct translation *translations;
	size_t count;
};

/* A NULL @language is English. */
const char *say(const struct language *language, const struct word *word);

#endif
