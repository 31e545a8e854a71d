// SPDX-License-Identifier: GPL-2.0-or-later
#include "table.h"

#include <assert.h>
#include <getopt.h>
#include <glib.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "terminal.h"

struct layout {
	int width;
	bool numeric;
};

bool table_parse_options(int argc, char **argv, enum table_format *format)
{
	static const struct option options[] = {
		{ "json", no_argument, NULL, TABLE_JSON },
		{ "csv", no_argument, NULL, TABLE_CSV },
		{ 0 },
	};
	int option;

	*format = TABLE_TEXT;
	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1 && option != '?')
		*format = option;
	return option == -1;
}

static void add_cell(struct table *table, json_object *cell)
{
	size_t row = table->cell_count / table->column_count;
	size_t column = table->cell_count++ % table->column_count;

	if (!table->rows)
		table->rows = json_object_new_array();
	if (!column)
		json_object_array_add(table->rows, json_object_new_object());
	json_object_object_add(json_object_array_get_idx(table->rows, row),
			       table->columns[column].key, cell);
}

void table_text(struct table *table, const char *text)
{
	char *valid = g_utf8_make_valid(text, -1);

	add_cell(table, json_object_new_string(valid));
	g_free(valid);
}

void table_number(struct table *table, int64_t number)
{
	add_cell(table, json_object_new_int64(number));
}

void table_number_if(struct table *table, bool known, int64_t number)
{
	add_cell(table, known ? json_object_new_int64(number) : NULL);
}

void table_flag(struct table *table, bool flag)
{
	add_cell(table, json_object_new_boolean(flag));
}

void table_null(struct table *table)
{
	add_cell(table, NULL);
}

void table_time(struct table *table, int64_t wall_s)
{
	time_t time = wall_s;
	struct tm local;
	char text[40], with_colon[sizeof(text) + 1];
	int length;

	if (!localtime_r(&time, &local)) {
		table_null(table);
		return;
	}
	/* strftime() has no form of the zone with a colon. */
	length = (int)strftime(text, sizeof(text), "%F %T%z", &local);
	snprintf(with_colon, sizeof(with_colon), "%.*s:%s", length - 2, text, text + length - 2);
	table_text(table, with_colon);
}

json_object *table_take(struct table *table)
{
	json_object *rows = table->rows ?: json_object_new_array();

	assert(table->cell_count % table->column_count == 0);
	table->rows = NULL;
	table->cell_count = 0;
	return rows;
}

void print_json(json_object *value, FILE *file)
{
	fprintf(file, "%s\n",
		json_object_to_json_string_ext(value, JSON_C_TO_STRING_NOSLASHESCAPE));
	json_object_put(value);
}

static json_object *cell_at(const struct table *table, json_object *rows, size_t row, size_t column)
{
	return json_object_object_get(json_object_array_get_idx(rows, row),
				      table->columns[column].key);
}

static const char *readable(json_object *cell)
{
	if (json_object_is_type(cell, json_type_boolean))
		return json_object_get_boolean(cell) ? "yes" : "no";
	return cell ? json_object_get_string(cell) : "-";
}

static struct layout lay_out(const struct table *table, json_object *rows, size_t column)
{
	struct layout layout = { .width = text_columns(table->columns[column].heading ?: "") };

	for (size_t row = 0; row < json_object_array_length(rows); row++) {
		json_object *cell = cell_at(table, rows, row, column);
		int width = text_columns(readable(cell));

		layout.width = max(layout.width, width);
		layout.numeric |= json_object_is_type(cell, json_type_int);
	}
	return layout;
}

/* Line 0 is the headings. Spaces wait for the next text, so that none ends a line. */
static void print_line(const struct table *table, json_object *rows, size_t line,
		       const struct layout *layouts, FILE *file)
{
	int spaces = 0;

	for (size_t i = 0; i < table->column_count; i++) {
		const char *text = table->columns[i].heading;
		int padding;

		if (!text)
			continue;
		if (line)
			text = readable(cell_at(table, rows, line - 1, i));
		padding = layouts[i].width - text_columns(text);
		spaces += layouts[i].numeric ? padding : 0;
		if (*text) {
			fprintf(file, "%*s", spaces, "");
			print_text(text, file);
			spaces = 0;
		}
		spaces += 2 + (layouts[i].numeric ? 0 : padding);
	}
	fputc('\n', file);
}

static void print_aligned(const struct table *table, json_object *rows, FILE *file)
{
	/* wcwidth() knows wide characters only in a UTF-8 locale. */
	locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), before = uselocale(utf8);
	struct layout layouts[TABLE_COLUMNS_MAX];

	assert(table->column_count <= TABLE_COLUMNS_MAX);
	for (size_t i = 0; i < table->column_count; i++)
		layouts[i] = lay_out(table, rows, i);
	for (size_t line = 0; line <= json_object_array_length(rows); line++)
		print_line(table, rows, line, layouts, file);
	uselocale(before);
	if (utf8)
		freelocale(utf8);
}

/* An apostrophe keeps a spreadsheet from running text as a formula. */
static void print_csv_text(const char *text, FILE *file)
{
	const char *first = text + strspn(text, " \t\r\n");
	bool formula = *first && strchr("=+-@", *first);
	const char *quote = formula || strpbrk(text, "\",;\t\r\n") ? "\"" : "";

	fprintf(file, "%s%s", quote, formula ? "'" : "");
	for (; *text; text++) {
		if (*text == '"')
			fputc('"', file);
		fputc(*text, file);
	}
	fputs(quote, file);
}

static void print_csv(const struct table *table, json_object *rows, FILE *file)
{
	for (size_t line = 0; line <= json_object_array_length(rows); line++) {
		for (size_t i = 0; i < table->column_count; i++) {
			json_object *cell = line ? cell_at(table, rows, line - 1, i) : NULL;

			if (!line)
				fputs(table->columns[i].key, file);
			else if (json_object_is_type(cell, json_type_string))
				print_csv_text(json_object_get_string(cell), file);
			else if (cell)
				fputs(json_object_get_string(cell), file);
			fputc(i + 1 < table->column_count ? ',' : '\n', file);
		}
	}
}

void table_print(struct table *table, enum table_format format, FILE *file)
{
	json_object *rows = table_take(table);

	switch (format) {
	case TABLE_TEXT:
		print_aligned(table, rows, file);
		break;
	case TABLE_JSON:
		print_json(json_object_get(rows), file);
		break;
	case TABLE_CSV:
		print_csv(table, rows, file);
		break;
	}
	json_object_put(rows);
}

int table_finish(struct table *table, enum table_format format, int status)
{
	if (status)
		json_object_put(table_take(table));
	else
		table_print(table, format, stdout);
	return status;
}
