// SPDX-License-Identifier: GPL-2.0-or-later
/* The C library's decoder depends on the process's locale, which the core must not. */
#include "util/utf8.h"

#include <stdbool.h>
#include <string.h>

#include "util/util.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

uint32_t utf8_next(const char **text)
{
	static const uint32_t smallest[] = { 0, 0x80, 0x800, 0x10000 };
	const unsigned char *bytes = (const unsigned char *)*text;
	uint32_t code = bytes[0];
	int more = (code >= 0xc0) + (code >= 0xe0) + (code >= 0xf0);

	*text += code != 0;
	if (code < 0x80)
		return code;
	if (!more || code > 0xf4)
		return UTF8_REPLACEMENT;

	code &= 0x3fU >> more;
	for (int i = 1; i <= more; i++) {
		if ((bytes[i] & 0xc0) != 0x80)
			return UTF8_REPLACEMENT;
		code = code << 6 | (bytes[i] & 0x3f);
	}
	if (code < smallest[more] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
		return UTF8_REPLACEMENT;
	*text += more;
	return code;
}

size_t utf8_bom_length(const char *text)
{
	size_t length = strlen(BYTE_ORDER_MARK);

	return strncmp(text, BYTE_ORDER_MARK, length) == 0 ? length : 0;
}

void utf8_copy(char *to, size_t size, const char *from, size_t characters)
{
	const char *next = from;
	size_t length = 0;

	while (characters-- && utf8_next(&next) && (size_t)(next - from) < size)
		length = next - from;
	memcpy(to, from, length);
	to[length] = '\0';
}

void copy_printable(char *to, size_t size, const char *from)
{
	size_t length = 0;

	while (*from) {
		const char *start = from;
		uint32_t code = utf8_next(&from);
		size_t bytes = from - start;
		bool control = code < ' ' || (code >= 0x7f && code < 0xa0);
		/* sd-bus refuses a string that holds a noncharacter. */
		bool noncharacter = (code >= 0xfdd0 && code <= 0xfdef) || (code & 0xfffe) == 0xfffe;

		if (control || noncharacter || code == UTF8_REPLACEMENT) {
			start = control ? " " : "?";
			bytes = 1;
		}
		if (length + bytes >= size)
			break;
		memcpy(to + length, start, bytes);
		length += bytes;
	}
	to[length] = '\0';
}

/* One ASCII character, or none, for each that a word processor or a web page puts in its place. */
static const struct {
	uint32_t first, last;
	char plain;
} look_alikes[] = {
	{ '\t', '\t', ' ' },	 { 0x00a0, 0x00a0, ' ' }, { 0x00ad, 0x00ad, 0 },
	{ 0x1680, 0x1680, ' ' }, { 0x2000, 0x200a, ' ' }, { 0x200b, 0x200f, 0 },
	{ 0x2010, 0x2015, '-' }, { 0x202a, 0x202e, 0 },	  { 0x202f, 0x202f, ' ' },
	{ 0x205f, 0x205f, ' ' }, { 0x2060, 0x2069, 0 },	  { 0x2212, 0x2212, '-' },
	{ 0x2e3a, 0x2e3b, '-' }, { 0x3000, 0x3000, ' ' }, { 0x301c, 0x301c, '-' },
	{ 0xfe58, 0xfe58, '-' }, { 0xfe63, 0xfe63, '-' }, { 0xfeff, 0xfeff, 0 },
	{ 0xff0d, 0xff0d, '-' }, { 0xff1a, 0xff1a, ':' }, { 0xff5e, 0xff5e, '-' },
};

void copy_plain(char *to, const char *from)
{
	while (*from) {
		const char *start = from;
		uint32_t code = utf8_next(&from);
		size_t i = 0;

		while (i < ARRAY_SIZE(look_alikes) &&
		       (code < look_alikes[i].first || code > look_alikes[i].last))
			i++;
		if (i == ARRAY_SIZE(look_alikes))
			to = mempcpy(to, start, from - start);
		else if (look_alikes[i].plain)
			*to++ = look_alikes[i].plain;
	}
	*to = '\0';
}
