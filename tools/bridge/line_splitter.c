// SPDX-License-Identifier: GPL-2.0-or-later
#include "line_splitter.h"

void line_splitter_end(struct line_splitter *splitter)
{
	size_t length = splitter->length;

	splitter->length = 0;
	splitter->line[length] = '\0';
	if (length)
		splitter->found(splitter, splitter->line, length);
}

void line_splitter_feed(struct line_splitter *splitter, const char *bytes, size_t size)
{
	for (const char *c = bytes; c < bytes + size; c++) {
		bool leading_blank = !splitter->length && (*c == ' ' || *c == '\t');

		if (*c == '\r' || *c == '\n' || *c == '\0')
			line_splitter_end(splitter);
		else if (!leading_blank && splitter->length <= REQUEST_LINE_MAX)
			splitter->line[splitter->length++] = *c;
	}
}
