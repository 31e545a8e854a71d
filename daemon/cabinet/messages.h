/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_CABINET_MESSAGES_H
#define GAMEBOARD_CABINET_MESSAGES_H

#include "core/messages.h"

enum cabinet_word {
#define WORD(name, key, english) CABINET_##name,
#include "cabinet/messages.def"
#undef WORD
};

/* The cabinet's own words; each game has more. */
extern const struct word_table cabinet_words;

#define cabinet_word(name) (&cabinet_words.words[name])

#endif
