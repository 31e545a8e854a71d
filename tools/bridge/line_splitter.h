/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Cuts a stream of bytes into commands, at each CR, LF and NUL. */
#ifndef GAMEBOARD_BRIDGE_LINE_SPLITTER_H
#define GAMEBOARD_BRIDGE_LINE_SPLITTER_H

#include "tools/command/request.h"

/* Set @found, and zero the rest. */
struct line_splitter {
	/* For each line that is not blank. One that is too long is cut, but is still too long. */
	void (*found)(struct line_splitter *splitter, const char *line, size_t length);
	size_t length;
	char line[REQUEST_LINE_MAX + 2];
};

void line_splitter_feed(struct line_splitter *splitter, const char *bytes, size_t size);

/* The end of a datagram or a connection ends a line too. */
void line_splitter_end(struct line_splitter *splitter);

#endif
