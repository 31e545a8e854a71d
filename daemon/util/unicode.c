// SPDX-License-Identifier: GPL-2.0-or-later
#include "util/unicode.h"

#include <glib.h>

#include "util/utf8.h"

static void append(GString *text, uint32_t character)
{
	GUnicodeType type = g_unichar_type(character);

	if (character == '\n' || type == G_UNICODE_LINE_SEPARATOR ||
	    type == G_UNICODE_PARAGRAPH_SEPARATOR)
		g_string_append_c(text, '\n');
	else if (type != G_UNICODE_SPACE_SEPARATOR && type != G_UNICODE_CONTROL)
		g_string_append_unichar(text, character);
	else if (g_unichar_break_type(character) == G_UNICODE_BREAK_NON_BREAKING_GLUE)
		g_string_append(text, " " WORD_JOINER);
	else
		g_string_append_c(text, ' ');
}

char *unicode_normalise(const char *text)
{
	GString *plain = g_string_new(NULL);
	uint32_t character;
	char *composed;

	while ((character = utf8_next(&text)))
		if (character != '\r' || *text != '\n')
			append(plain, character);
	composed = g_utf8_normalize(plain->str, -1, G_NORMALIZE_NFC);
	g_string_free(plain, true);
	return composed;
}

bool unicode_is_invisible(uint32_t character)
{
	bool variation_selector = (character >= 0xfe00 && character <= 0xfe0f) ||
				  (character >= 0xe0100 && character <= 0xe01ef);
	bool grapheme_joiner = character == 0x34f;

	return variation_selector || grapheme_joiner ||
	       g_unichar_type(character) == G_UNICODE_FORMAT;
}
