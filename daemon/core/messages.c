// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/messages.h"

#include <string.h>

#include "util/fuzzy_match.h"

/* "pt" will do for "pt-BR" and the other way round, unless there is a closer one. */
const struct message *message_in(const struct language *language, const struct message *message)
{
	const struct message *nearest = NULL;

	if (!language || !message->translation)
		return message;
	for (const struct message *other = message; other; other = other->translation) {
		size_t length = strcspn(other->key, "-_");

		if (fuzzy_equal(other->key, language->code))
			return other;
		if (!nearest && length == strcspn(language->code, "-_") &&
		    !strncasecmp(other->key, language->code, length))
			nearest = other;
	}
	return nearest ?: message;
}

const char *translate(const struct language *language, const struct message *message)
{
	for (size_t i = 0; language && i < language->count; i++)
		if (language->translations[i].message == message)
			return language->translations[i].text;
	return message_in(language, message)->english;
}
