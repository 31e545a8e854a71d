// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/spreadsheet.h"

#include <csv.h>
#include <errno.h>
#include <glib.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "util/utf8.h"

/* The headings must lie in the first block. */
#define BLOCK_BYTES 65536
#define FILE_BYTES_MAX ((int64_t)SPREADSHEET_MIB_MAX << 20)
#define BYTE_ORDER_MARK 0xfeff
#define ZERO_WIDTH_SPACE 0x200b

struct reader {
	const struct spreadsheet *sheet;
	struct csv_parser parser;
	struct spreadsheet_row row;
	bool after_return; /* the last row ended with '\r', so a '\n' may follow */
	int result; /* libcsv cannot be stopped, so once this is set its cells are ignored */
};

int spreadsheet_fail(const struct spreadsheet *sheet, int row, const char *format, ...)
{
	char cause[sizeof(sheet->err->text)];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(cause, sizeof(cause), format, arguments);
	va_end(arguments);
	return error_set(sheet->err, -EINVAL, "%s: row %d: %s", sheet->name, row, cause);
}

static bool is_blank(gunichar c)
{
	return g_unichar_isspace(c) || g_unichar_iscntrl(c) || c == BYTE_ORDER_MARK ||
	       c == ZERO_WIDTH_SPACE;
}

/* Trim @text, and replace its control characters. Word pastes a line break as '\v'. */
static void tidy(char *text)
{
	char *to = text, *end = text;

	for (const char *from = text, *next; *from; from = next) {
		gunichar c = g_utf8_get_char(from);

		next = g_utf8_next_char(from);
		if ((to == text && is_blank(c)) || (c == '\r' && *next == '\n'))
			continue;
		if (g_unichar_iscntrl(c))
			*to++ = c == '\n' || c == '\r' || c == '\v' ? '\n' : ' ';
		else
			to = (char *)memmove(to, from, next - from) + (next - from);
		if (!is_blank(c))
			end = to;
	}
	*end = '\0';
}

static int add_cell(struct reader *reader, char *text, size_t length)
{
	struct spreadsheet_row *row = &reader->row;
	int column = row->width++;

	if (!length)
		return 0;
	if (!g_utf8_validate_len(text, length, NULL)) {
		spreadsheet_fail(reader->sheet, row->number, "this is not UTF-8; " SAVE_AS_CSV);
		return -EILSEQ;
	}
	tidy(text);
	if (!*text)
		return 0;
	if (column >= SPREADSHEET_COLUMNS_MAX)
		return spreadsheet_fail(reader->sheet, row->number,
					"there are more than %d columns", SPREADSHEET_COLUMNS_MAX);
	row->used = column + 1;
	row->cells[column] = strdup(text);
	return row->cells[column] ? 0 : spreadsheet_fail(reader->sheet, row->number, "%m");
}

static void on_cell(void *text, size_t length, void *context)
{
	struct reader *reader = context;

	reader->result = reader->result ?: add_cell(reader, text, length);
}

static void clear_row(struct spreadsheet_row *row)
{
	for (int i = 0; i < row->used; i++) {
		free(row->cells[i]);
		row->cells[i] = NULL;
	}
	row->width = row->used = 0;
}

static void on_row_end(int ending, void *context)
{
	struct reader *reader = context;
	struct spreadsheet_row *row = &reader->row;

	if (!reader->result && row->used)
		reader->result = reader->sheet->take_row(reader->sheet->context, row);
	row->number += row->width || ending != '\n' || !reader->after_return;
	reader->after_return = ending == '\r';
	clear_row(row);
}

static void reader_open(struct reader *reader, const struct spreadsheet *sheet, char separator)
{
	*reader = (struct reader){ .sheet = sheet, .row.number = 1 };
	csv_init(&reader->parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL | CSV_APPEND_NULL);
	csv_set_delim(&reader->parser, separator);
}

static void reader_close(struct reader *reader)
{
	clear_row(&reader->row);
	csv_free(&reader->parser);
}

static int fail(struct reader *reader, const char *cause)
{
	return reader->result ?: spreadsheet_fail(reader->sheet, reader->row.number, "%s", cause);
}

/*
 * Parsing is strict, because a quoted cell that goes wrong would swallow the rows after it. But a
 * quote in the middle of a plain cell, as people type one, can only mean itself.
 */
static int parse(struct reader *reader, const char *bytes, size_t length)
{
	struct csv_parser *parser = &reader->parser;
	int options = csv_get_opts(parser);
	size_t done = 0;

	while ((done += csv_parse(parser, bytes + done, length - done, on_cell, on_row_end,
				  reader)) < length) {
		if (csv_error(parser) != CSV_EPARSE)
			return fail(reader, strerror(ENOMEM));
		if (parser->quoted)
			return fail(reader, "a cell goes on after its closing quote; "
					    "put all of it in quotes, and double those inside");
		csv_set_opts(parser, options & ~CSV_STRICT);
		done += csv_parse(parser, bytes + done, 1, on_cell, on_row_end, reader);
		csv_set_opts(parser, options);
	}
	if (csv_get_buffer_size(parser) > SPREADSHEET_CELL_BYTES_MAX)
		return fail(reader, "a cell is far too long, or has no closing quote");
	return reader->result;
}

static int finish(struct reader *reader)
{
	if (csv_fini(&reader->parser, on_cell, on_row_end, reader))
		return fail(reader, "a cell has no closing quote");
	return reader->result;
}

static int stop_at_headings(void *sheet, const struct spreadsheet_row *row)
{
	return ((const struct spreadsheet *)sheet)->is_headings(row);
}

/* The first of @candidates that gives headings in @block, or an error. */
static int find_separator(const struct spreadsheet *sheet, const char *candidates,
			  const char *block, size_t length)
{
	struct spreadsheet trial = { sheet->name, NULL, stop_at_headings, (void *)sheet };
	int failure = -ENOMSG;
	struct error err;

	trial.err = &err;
	for (; *candidates; candidates++) {
		struct reader reader;
		int ret;

		reader_open(&reader, &trial, *candidates);
		ret = parse(&reader, block, length);
		if (!ret && length < BLOCK_BYTES / 2)
			ret = finish(&reader);
		reader_close(&reader);
		if (ret > 0)
			return (unsigned char)*candidates;
		if (ret == -EILSEQ) {
			*sheet->err = err;
			failure = ret;
		}
	}
	return failure;
}

/* Excel takes a first line "sep=;" for the separator, and does not show it as a row. */
static const char *skip_preamble(const char *block, char *separator)
{
	const char *line;

	block += utf8_bom_length(block);
	line = block + (*block == '"');
	if (strncasecmp(line, "sep=", 4) != 0 || strchr("\r\n", line[4]))
		return block;
	*separator = line[4];
	line += strcspn(line, "\r\n");
	return line + (g_str_has_prefix(line, "\r\n") ? 2 : *line != '\0');
}

static int too_large(const struct spreadsheet *sheet)
{
	return error_set(sheet->err, -EFBIG, "%s: the file is past the limit of %d MiB",
			 sheet->name, SPREADSHEET_MIB_MAX);
}

static int read_blocks(const struct spreadsheet *sheet, FILE *file, char *block)
{
	size_t length = fread(block, 1, BLOCK_BYTES, file);
	char candidates[] = ",,;\t";
	int64_t total = (int64_t)length;
	struct reader reader;
	const char *start;
	int ret;

	block[length] = '\0';
	if (ferror(file))
		return error_set(sheet->err, -EIO, "%s: %m", sheet->name);
	/* UTF-16 and a renamed workbook both have a zero byte near the start. */
	if (strlen(block) < min(length, 64))
		return spreadsheet_fail(sheet, 1, "this is not UTF-8 text; " SAVE_AS_CSV);
	start = skip_preamble(block, candidates);
	length -= start - block;
	ret = find_separator(sheet, candidates, start, length);
	if (ret < 0)
		return ret;

	reader_open(&reader, sheet, (char)ret);
	ret = parse(&reader, start, length);
	while (!ret && (length = fread(block, 1, BLOCK_BYTES, file))) {
		total += (int64_t)length;
		ret = total > FILE_BYTES_MAX ? too_large(sheet) : parse(&reader, block, length);
	}
	if (!ret)
		ret = ferror(file) ? fail(&reader, strerror(errno)) : finish(&reader);
	reader_close(&reader);
	return ret;
}

int spreadsheet_read(const struct spreadsheet *sheet, FILE *file)
{
	struct stat status;
	char *block;
	int ret;

	if (fstat(fileno(file), &status) == 0 && status.st_size > FILE_BYTES_MAX)
		return too_large(sheet);
	block = malloc(BLOCK_BYTES + 1);
	if (!block)
		return error_set(sheet->err, -ENOMEM, "%s: %m", sheet->name);
	ret = read_blocks(sheet, file, block);
	free(block);
	return ret;
}
