// SPDX-License-Identifier: GPL-2.0-or-later
#include "util/lines.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "util/utf8.h"

/* A line that is too long is skipped to its end, unless that is further off than this. */
#define SKIPPED_BYTES_MAX (1 << 20)

#define BLANKS " \t\f\v"

int lines_fail(struct lines *lines, const char *format, ...)
{
	char cause[sizeof(lines->err->text)];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(cause, sizeof(cause), format, arguments);
	va_end(arguments);
	return error_set(lines->err, -EINVAL, "%s:%d: %s", lines->name, max(lines->number, 1),
			 cause);
}

/* Returns the line's length, of which the buffer has as much as fits. */
static size_t take_line(struct lines *lines, int c)
{
	size_t length = 0;

	for (; c != EOF && c != '\n' && c != '\r' && length < SKIPPED_BYTES_MAX; length++) {
		lines->buffer[min(length, LINE_BYTES_MAX)] = (char)c;
		c = getc_unlocked(lines->file);
	}
	if (c == '\r' && (c = getc_unlocked(lines->file)) != '\n')
		ungetc(c, lines->file);
	lines->buffer[min(length, LINE_BYTES_MAX)] = '\0';
	lines->bytes += (int64_t)length + 1;
	return length;
}

static int read_line(struct lines *lines)
{
	int c = getc_unlocked(lines->file);
	bool is_utf16 = !lines->number && (c == 0xff || c == 0xfe);
	size_t length;

	if (c == EOF && !ferror(lines->file))
		return 0;
	lines->number++;
	length = take_line(lines, c);

	lines->broken = is_utf16 || ferror(lines->file) || length == SKIPPED_BYTES_MAX ||
			lines->bytes > lines->bytes_max;
	if (ferror(lines->file))
		return lines_fail(lines, "%s", strerror(errno));
	if (is_utf16 || strlen(lines->buffer) < min(length, LINE_BYTES_MAX))
		return lines_fail(lines, "this is not plain text; save it as UTF-8");
	if (length > LINE_BYTES_MAX)
		return lines_fail(lines, "the line is longer than %d bytes", LINE_BYTES_MAX);
	if (lines->broken)
		return lines_fail(lines, "the file is longer than %lld bytes",
				  (long long)lines->bytes_max);
	return 1;
}

static char *trim(char *text)
{
	size_t length = strlen(text);

	while (length && strchr(BLANKS, text[length - 1]))
		length--;
	text[length] = '\0';
	return text + strspn(text, BLANKS);
}

int lines_next_raw(struct lines *lines)
{
	int ret;

	while ((ret = read_line(lines)) > 0) {
		char *text = lines->buffer;

		/* A byte-order mark is skipped on any line, as people join files together. */
		lines->rest = trim(text + utf8_bom_length(text));
		if (*lines->rest)
			break;
	}
	return ret;
}

int lines_next(struct lines *lines)
{
	int ret;

	while ((ret = lines_next_raw(lines)) > 0) {
		lines->rest[strcspn(lines->rest, "#")] = '\0';
		if (*trim(lines->rest))
			break;
	}
	return ret;
}

char *lines_word(struct lines *lines)
{
	char *word = lines->rest;
	char *end = word + strcspn(word, BLANKS);

	if (end == word)
		return NULL;
	lines->rest = end + strspn(end, BLANKS);
	*end = '\0';
	return word;
}

const char *lines_unescape(struct lines *lines)
{
	char *text = lines->rest, *to = text;

	for (; *lines->rest; to++) {
		const char *from = lines->rest;
		bool escaped = !strncmp(from, "%23", 3) || !strncmp(from, "%25", 3) ||
			       !strncasecmp(from, "%0A", 3);

		*to = escaped ? (char)strtol((char[]){ from[1], from[2], 0 }, NULL, 16) : *from;
		lines->rest += escaped ? 3 : 1;
	}
	*to = '\0';
	return text;
}

void lines_write_escaped(FILE *file, const char *key, const char *text)
{
	fprintf(file, "%s ", key);
	for (; *text; text++)
		fprintf(file, strchr("#%\n", *text) ? "%%%02X" : "%c", *text);
	fputc('\n', file);
}

bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *number)
{
	char *end;

	errno = 0;
	*number = strtoll(text, &end, 10);
	return !errno && end != text && !*end && *number >= low && *number <= high;
}
