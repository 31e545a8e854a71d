// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/messages.h"

#include "util/util.h"

static const struct word words[] = {
#define WORD(name, key, english) { key, english },
#include "cabinet/messages.def"
};

const struct word_table cabinet_words = { words, ARRAY_SIZE(words) };
