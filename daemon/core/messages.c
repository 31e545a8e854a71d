// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/messages.h"

const char *translate(const struct language *language, const struct message *message)
{
	for (size_t i = 0; language && i < language->count; i++)
		if (language->translations[i].message == message)
			return language->translations[i].text;
	return message->english;
}
