// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/letters.h"

#include <errno.h>
#include <glib.h>
#include <stdarg.h>
#include <stdio.h>

#include "util/unicode.h"
#include "util/utf8.h"

static uint32_t first_missing(struct fonts *fonts, const char *text)
{
	char *plain = unicode_normalise(text);
	const char *rest = plain;
	uint32_t character;

	do
		character = utf8_next(&rest);
	while (character && fonts_find(fonts, character) >= 0);
	g_free(plain);
	return character;
}

static const char *remedy(uint32_t character)
{
	switch (g_unichar_get_script(character)) {
	case G_UNICODE_SCRIPT_HAN:
	case G_UNICODE_SCRIPT_HIRAGANA:
	case G_UNICODE_SCRIPT_KATAKANA:
	case G_UNICODE_SCRIPT_HANGUL:
		return "fonts-noto-cjk";
	case G_UNICODE_SCRIPT_COMMON:
	case G_UNICODE_SCRIPT_UNKNOWN:
		return "a font that has it in one colour";
	default:
		return "fonts-noto-core";
	}
}

int letter_check(struct letter_check *check, const char *text, struct error *err,
		 const char *format, ...)
{
	char letter[UTF8_BYTES_MAX + 1] = "?";
	struct error place;
	va_list arguments;
	uint32_t missing;

	if (!check->fonts.chosen && fonts_open(&check->fonts, check->font, &place) < 0)
		return 0;
	missing = first_missing(&check->fonts, text);
	if (!missing)
		return 0;

	if (g_unichar_isprint(missing))
		g_unichar_to_utf8(missing, letter);
	va_start(arguments, format);
	vsnprintf(place.text, sizeof(place.text), format, arguments);
	va_end(arguments);
	return error_set(err, -ENOENT, "%s: no font has %s (U+%04X); install %s, and restart",
			 place.text, letter, missing, remedy(missing));
}

void letter_check_end(struct letter_check *check)
{
	fonts_close(&check->fonts);
}
