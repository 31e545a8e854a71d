/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Every text that a visitor sees is a struct message, so that settings can replace it. */
#ifndef GAMEBOARD_CORE_MESSAGES_H
#define GAMEBOARD_CORE_MESSAGES_H

#include <stddef.h>

#define TRANSLATION_BYTES_MAX 160

struct message {
	const char *key; /* in the settings; unique within its table */
	const char *english;
	/* A message of an operator's content brings its languages along, with their codes as keys. */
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
	char code[16]; /* such as "de" */
};

/* Of @message and the translations that it brings, the one for @language; or else @message. */
const struct message *message_in(const struct language *language, const struct message *message);

/* A NULL @language is English. */
const char *translate(const struct language *language, const struct message *message);

#endif
