/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * One printer for people, scripts and spreadsheets. Whatever a cell holds stays text: it
 * cannot steer a terminal, break out of JSON or CSV, or become a spreadsheet's formula.
 */
#ifndef GAMEBOARD_GAMEBOARDCTL_TABLE_H
#define GAMEBOARD_GAMEBOARDCTL_TABLE_H

#include <json.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "util/util.h"

#define TABLE_COLUMNS_MAX 16

/* Each may be given to getopt_long() as the value of its option. */
enum table_format { TABLE_TEXT = 't', TABLE_JSON = 'j', TABLE_CSV = 'c' };

/* For a command whose only options are --json and --csv. Returns false at any other. */
bool table_parse_options(int argc, char **argv, enum table_format *format);

struct column {
	const char *key; /* in JSON and CSV */
	const char *heading; /* for people; NULL hides the column from them */
};

/* Start from TABLE(columns), and add cells from left to right, row after row. */
struct table {
	const struct column *columns;
	size_t column_count;

	size_t cell_count;
	json_object *rows;
};

#define TABLE(array) ((struct table){ .columns = (array), .column_count = ARRAY_SIZE(array) })

void table_text(struct table *table, const char *text);
void table_number(struct table *table, int64_t number);
void table_number_if(struct table *table, bool known, int64_t number);
void table_flag(struct table *table, bool flag);
void table_null(struct table *table);

/* A Unix time, as local time in the form of RFC 3339. */
void table_time(struct table *table, int64_t wall_s);

/* Print and empty the table. Its JSON is an array with an object for each row. */
void table_print(struct table *table, enum table_format format, FILE *file);

/* Print it on the standard output if @status is 0, empty it either way, and return @status. */
int table_finish(struct table *table, enum table_format format, int status);

/* Empty the table into that array, to be part of a larger document or to be released. */
json_object *table_take(struct table *table);

/* Print @value on one line, and release it. */
void print_json(json_object *value, FILE *file);

#endif
