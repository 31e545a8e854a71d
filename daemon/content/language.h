/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A language: the shipped one of its code, under an operator's CODE.conf. See docs/languages.md. */
#ifndef GAMEBOARD_CONTENT_LANGUAGE_H
#define GAMEBOARD_CONTENT_LANGUAGE_H

#include "content/words.h"

#define LANGUAGE_VERSION 1

struct shipped_language {
	const char *code;
	const char *text; /* of its file */
};

/* Ends with a NULL code. */
extern const struct shipped_language shipped_languages[];

/* Returns 0 if @code is shipped or has a file in @folder. Otherwise @err gives the cause. */
int language_find(const char *root, const char *folder, const char *code, struct error *err);

/*
 * Fill @language, for words_free() to empty, from all the good lines. "de-AT" starts from the
 * shipped "de". What no file gives stays English.
 */
void language_load(struct language *language, const char *root, const char *folder,
		   const char *code, const struct error_listener *mistakes);

#endif
