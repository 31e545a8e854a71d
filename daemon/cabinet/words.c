// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/words.h"

#include "core/util.h"

static const struct word words[] = {
#define WORD(name, key, english) { key, english },
#include "cabinet/words.def"
};

const struct word_table cabinet_words = { words, ARRAY_SIZE(words) };
