// SPDX-License-Identifier: GPL-2.0-or-later
#include "segments.h"

#include <linux/errno.h>
#include <linux/map_to_7segment.h>

static const SEG7_DEFAULT_MAP(font);

static void append(struct segments_text *text, unsigned char character)
{
	if (character != '.')
		text->masks[text->count++] = font.table[character];
	else if (text->count && !(text->masks[text->count - 1] & SEGMENTS_POINT))
		text->masks[text->count - 1] |= SEGMENTS_POINT;
	else
		text->masks[text->count++] = SEGMENTS_POINT;
}

int segments_parse(struct segments_text *text, const char *ascii, size_t length)
{
	if (length > SEGMENTS_TEXT_MAX)
		return -EMSGSIZE;
	for (size_t i = 0; i < length; i++)
		if (ascii[i] < ' ' || ascii[i] > '~')
			return -EINVAL;

	text->count = 0;
	for (size_t i = 0; i < length; i++)
		append(text, ascii[i]);
	return 0;
}

void segments_window(const struct segments_text *text, unsigned int position, __u8 *digits,
		     unsigned int digit_count)
{
	for (unsigned int i = 0; i < digit_count; i++) {
		if (text->count > digit_count)
			digits[i] = text->masks[(position + i) % text->count];
		else
			digits[i] = i < text->count ? text->masks[i] : 0;
	}
}
