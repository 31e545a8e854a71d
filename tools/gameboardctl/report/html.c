// SPDX-License-Identifier: GPL-2.0-or-later
#include "html.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

#include "util/utf8.h"
#include "util/util.h"

struct caption caption_number(int64_t number)
{
	struct caption caption = { "" };
	char digits[24], *to = caption.text;
	int count = snprintf(digits, sizeof(digits), "%" PRId64, max(number, 0));

	for (int i = 0; i < count; i++) {
		if (i && (count - i) % 3 == 0)
			*to++ = ',';
		*to++ = digits[i];
	}
	return caption;
}

struct caption caption_duration(int64_t seconds)
{
	struct caption caption;

	if (seconds < 60)
		snprintf(caption.text, sizeof(caption.text), "%d s", (int)seconds);
	else if (seconds < 3600)
		snprintf(caption.text, sizeof(caption.text), "%d min %d s", (int)seconds / 60,
			 (int)seconds % 60);
	else
		snprintf(caption.text, sizeof(caption.text), "%" PRId64 " h %d min", seconds / 3600,
			 (int)(seconds / 60 % 60));
	return caption;
}

struct caption caption_share(int64_t part, int64_t whole)
{
	struct caption caption = { "–" };

	if (whole > 0)
		snprintf(caption.text, sizeof(caption.text), "%.0f%%",
			 100.0 * (double)part / (double)whole);
	return caption;
}

void html_text(FILE *file, const char *text)
{
	size_t size = strlen(text) + 1;
	char *printable = g_malloc(size), *escaped;

	copy_printable(printable, size, text);
	escaped = g_markup_escape_text(printable, -1);
	fputs(escaped, file);
	g_free(escaped);
	g_free(printable);
}
