/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Every text that a visitor sees is a struct message, so that settings can replace it. */
#ifndef GAMEBOARD_CORE_MESSAGES_H
#define GAMEBOARD_CORE_MESSAGES_H

#include <stdbool.h>
#include <stddef.h>

#define TRANSLATION_BYTES_MAX 160
#define LANGUAGE_CODE_SIZE 16
#define LANGUAGE_NAME_SIZE 64

struct message {
	const char *key; /* in the settings; unique within its table */
	const char *english;
	/* For a quiz's title: the same in the next language. Such keys are language codes. */
	const struct message *translation;
};

struct message_table {
	const struct message *messages;
	size_t count;
};

struct translation {
	const struct message *message;
	const char *text;
};

struct language {
	const struct translation *translations;
	size_t count;
	char code[LANGUAGE_CODE_SIZE]; /* such as "de" */
	char name[LANGUAGE_NAME_SIZE]; /* in its own words */
	char english_name[LANGUAGE_NAME_SIZE]; /* for an LCD that lacks its letters */
	bool right_to_left;
};

/* Of @message and the translations that it brings, the one for @language; or else @message. */
const struct message *message_in(const struct language *language, const struct message *message);

/* A NULL @language is English. */
const char *translate(const struct language *language, const struct message *message);

#endif
