// SPDX-License-Identifier: GPL-2.0-or-later
#include "line_splitter.h"

#include "util/utf8.h"

void line_splitter_end(struct line_splitter *splitter)
{
	size_t length = splitter->length, mark;

	splitter->length = 0;
	splitter->line[length] = '\0';
	/* A line that was cut keeps its byte-order mark, so that it is still too long. */
	mark = length > REQUEST_LINE_MAX ? 0 : utf8_bom_length(splitter->line);
	if (length > mark)
		splitter->found(splitter, splitter->line + mark, length - mark);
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
