// SPDX-License-Identifier: GPL-2.0-or-later
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

#include "table.h"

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
