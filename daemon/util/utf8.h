/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_UTIL_UTF8_H
#define GAMEBOARD_UTIL_UTF8_H

#include <stddef.h>
#include <stdint.h>

#define UTF8_BYTES_MAX 4
#define UTF8_REPLACEMENT 0xfffd

/* Step over one character. Gives 0 at the end, and UTF8_REPLACEMENT for a malformed byte. */
uint32_t utf8_next(const char **text);

/* How many bytes of @text are a byte-order mark at its start: 3 or 0. */
size_t utf8_bom_length(const char *text);

/* Copy as many whole characters as fit in @size with a terminator, and at most @characters. */
void utf8_copy(char *to, size_t size, const char *from, size_t characters);

/* Copy whole characters of good UTF-8, with a space for each control character. */
void copy_printable(char *to, size_t size, const char *from);

/* Copy with ASCII in place of each kind of space, dash and colon. @to has room for @from. */
void copy_plain(char *to, const char *from);

#endif
