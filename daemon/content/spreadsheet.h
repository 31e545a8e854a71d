/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The rows of a CSV file, as Excel, LibreOffice and Google Sheets save one. Memory is bounded. */
#ifndef GAMEBOARD_CONTENT_SPREADSHEET_H
#define GAMEBOARD_CONTENT_SPREADSHEET_H

#include <stdbool.h>
#include <stdio.h>

#include "util/error.h"

#define SPREADSHEET_MIB_MAX 32
#define SPREADSHEET_COLUMNS_MAX 256
#define SPREADSHEET_CELL_BYTES_MAX 65536

#define SAVE_AS_CSV "save it as \"CSV UTF-8\""

struct spreadsheet_row {
	int number; /* as a spreadsheet shows it, whatever line breaks its cells hold */
	int width; /* in cells, empty ones too */
	int used; /* up to the last cell that is not empty */
	/* Trimmed UTF-8 whose only control character is '\n'. NULL if empty. */
	char *cells[SPREADSHEET_COLUMNS_MAX];
};

struct spreadsheet {
	const char *name;
	/* The separator is the one under which a row near the top passes this test. */
	bool (*is_headings)(const struct spreadsheet_row *row);
	/* For each row with anything in it. Any result but 0 ends the reading, and is its result. */
	int (*take_row)(void *context, const struct spreadsheet_row *row);
	void *context;
	struct error *err;
};

/* -ENOMSG if no row has the headings, for the caller to put in words. Other errors fill @err. */
int spreadsheet_read(const struct spreadsheet *sheet, FILE *file);

/* Say "NAME: row N: cause" in the sheet's error. Returns -EINVAL. */
int spreadsheet_fail(const struct spreadsheet *sheet, int row, const char *format, ...)
	PRINTF_LIKE(3, 4);

#endif
