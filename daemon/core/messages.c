// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/messages.h"

const char *say(const struct language *language, const struct word *word)
{
	for (size_t i = 0; language && i < language->count; i++)
		if (language->translations[i].word == word)
			return language->translations[i].text;
	return word->english;
}
