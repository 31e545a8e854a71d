/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The [words] and [words GAME] sections, which the settings and a language's file share. */
#ifndef GAMEBOARD_CONTENT_WORDS_H
#define GAMEBOARD_CONTENT_WORDS_H

#include "core/messages.h"
#include "util/conf.h"

/* Its value is a struct language that owns its texts, and the key's data is the message. */
extern const struct conf_type conf_word;

/*
 * A schema of @keys and then a key for every message, whose struct language is at @offset in the
 * values. The caller frees its keys, which are NULL for lack of memory.
 */
struct conf_schema words_schema(const struct conf_key *keys, size_t count, size_t offset);

/* Copies @text; an empty one takes the message's text away. Returns 0 or -ENOMEM. */
int words_set(struct language *language, const struct message *message, const char *text);
void words_free(struct language *language);

#endif
