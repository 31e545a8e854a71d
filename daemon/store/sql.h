/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Running SQL. Everything here returns SQLite's extended result codes. */
#ifndef GAMEBOARD_STORE_SQL_H
#define GAMEBOARD_STORE_SQL_H

#include <sqlite3.h>
#include <stdint.h>

/* A list of them ends with a NULL name. */
struct sql_value {
	const char *name;
	const char *text; /* NULL for a number */
	int64_t number;
};

/* Anything but SQLITE_OK ends the work, and is returned. */
typedef int sql_reader(sqlite3_stmt *row, void *context);
typedef int sql_writer(sqlite3 *db, const void *context);

/* A failure leaves @db NULL. */
int sql_open(const char *path, sqlite3 **db);

/* A database in memory, from an @image that sqlite3_malloc64() gave. It frees that in any case. */
int sql_open_image(unsigned char *image, sqlite3_int64 size, sqlite3 **db);

/* A copy in memory of all of @from, as one moment saw it. */
int sql_open_snapshot(sqlite3 *from, sqlite3 **db);

/* Write a database that is in memory to @path, as file_replace() does. */
int sql_save(sqlite3 *db, const char *path);

/* The code for @error, which is 0 or the negative errno value of a failed write. */
int sql_code_of(int error);

/* Run each statement of @script with those of @values, if any, that it names. */
int sql_read(sqlite3 *db, const char *script, const struct sql_value *values, sql_reader *read,
	     void *context);
int sql_run(sqlite3 *db, const char *script, const struct sql_value *values);

/* All of it or nothing. Once this has succeeded, no power cut undoes it. */
int sql_transaction(sqlite3 *db, sql_writer *write, const void *context);

/* SQLITE_CORRUPT unless every page of @db is sound. */
int sql_check(sqlite3 *db);

#endif
