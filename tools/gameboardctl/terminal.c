// SPDX-License-Identifier: GPL-2.0-or-later
#include "terminal.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "util/utf8.h"

#define REPLACEMENT_TEXT "\xef\xbf\xbd"

/* The C0 and C1 controls, and the characters that break a line or change the direction of text. */
static bool is_control(uint32_t c)
{
	return c < ' ' || (c >= 0x7f && c < 0xa0) || (c >= 0x2028 && c <= 0x202e) ||
	       (c >= 0x2066 && c <= 0x2069);
}

/* Returns how many columns @text takes. With no @file, it only measures. */
static int spell_out(const char *text, FILE *file)
{
	int width = 0;

	while (*text) {
		const char *start = text;
		uint32_t c = utf8_next(&text);
		char shown[16];

		if (is_control(c)) {
			width += sprintf(shown, c < 0x80 ? "\\x%02x" : "\\u%04x", c);
		} else {
			utf8_copy(shown, sizeof(shown),
				  c == UTF8_REPLACEMENT ? REPLACEMENT_TEXT : start, 1);
			width += abs(wcwidth((wchar_t)c));
		}
		if (file)
			fputs(shown, file);
	}
	return width;
}

void print_text(const char *text, FILE *file)
{
	spell_out(text, file);
}

int text_columns(const char *text)
{
	return spell_out(text, NULL);
}

static ssize_t write_spelt_out(void *cookie, const char *bytes, size_t size)
{
	char *text = calloc(1, size + 1);
	FILE *file = cookie;

	if (!text)
		return 0;
	memcpy(text, bytes, size);
	for (size_t at = 0; at < size; at++) {
		size_t length = strcspn(text + at, "\t\n");

		text[at + length] = '\0';
		print_text(text + at, file);
		at += length;
		if (at < size)
			fputs(bytes[at] ? (char[]){ bytes[at], '\0' } : "\\x00", file);
	}
	free(text);
	return fflush(file) ? 0 : (ssize_t)size;
}

void spell_out_controls(FILE **stream)
{
	FILE *filter =
		fopencookie(*stream, "w", (cookie_io_functions_t){ .write = write_spelt_out });

	if (!filter)
		abort();
	/* The filter gets whole lines, and so whole characters, and passes each on in one write. */
	setvbuf(filter, NULL, _IOLBF, BUFSIZ);
	setvbuf(*stream, NULL, _IOFBF, BUFSIZ);
	*stream = filter;
}
