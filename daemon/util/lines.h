/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The one reader of text that people type. A byte-order mark, the kind of line end,
 * blank lines and the space around a line make no difference, and memory is fixed.
 */
#ifndef GAMEBOARD_UTIL_LINES_H
#define GAMEBOARD_UTIL_LINES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "util/error.h"

#define LINE_BYTES_MAX 16384

/* Set the first four members, and zero the rest. The caller opens and closes the file. */
struct lines {
	FILE *file;
	const char *name;
	int64_t bytes_max; /* a longer file is refused */
	struct error *err;

	int number;
	int64_t bytes;
	bool broken; /* the last error was the file's; after a line's, reading may go on */
	char *rest; /* what lines_word() has not yet taken of the line */
	char buffer[LINE_BYTES_MAX + 1];
};

/* Read the next line that is not blank into @rest. Returns 1, 0 at the end, or an error. */
int lines_next_raw(struct lines *lines);

/* The same, without everything from a '#' on. */
int lines_next(struct lines *lines);

/* Take the next word of the line, or NULL. */
char *lines_word(struct lines *lines);

/* Take all the rest of the line, with "%23" for '#', "%25" for '%' and "%0A" for a line break. */
const char *lines_unescape(struct lines *lines);

/* A line of @key and @text, which reads back through lines_word() and lines_unescape(). */
void lines_write_escaped(FILE *file, const char *key, const char *text);

/* Say "NAME:LINE: cause" in the reader's error. Returns -EINVAL. */
int lines_fail(struct lines *lines, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether all of @text is a decimal number from @low to @high. */
bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *number);

#endif
