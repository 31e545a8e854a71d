// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/sql.h"

#include <stddef.h>

/* For someone who is reading the file with the sqlite3 program. */
#define LOCK_TIMEOUT_MS 2000

int sql_open(const char *path, sqlite3 **db)
{
	int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_EXRESCODE;
	int code = sqlite3_open_v2(path, db, flags, NULL);

	if (code) {
		sqlite3_close(*db);
		*db = NULL;
		return code;
	}
	sqlite3_busy_timeout(*db, LOCK_TIMEOUT_MS);
	/* We have neither, and a file from elsewhere is data, not a program. */
	sqlite3_db_config(*db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
	sqlite3_db_config(*db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
	return SQLITE_OK;
}

static void bind_values(sqlite3_stmt *statement, const struct sql_value *value)
{
	for (; value && value->name; value++) {
		int index = sqlite3_bind_parameter_index(statement, value->name);

		if (index && value->text)
			sqlite3_bind_text(statement, index, value->text, -1, SQLITE_STATIC);
		else if (index)
			sqlite3_bind_int64(statement, index, value->number);
	}
}

static int step_through(sqlite3_stmt *statement, sql_reader *read, void *context)
{
	int code;

	while ((code = sqlite3_step(statement)) == SQLITE_ROW) {
		code = read ? read(statement, context) : SQLITE_OK;
		if (code)
			return code;
	}
	return code == SQLITE_DONE ? SQLITE_OK : code;
}

int sql_read(sqlite3 *db, const char *script, const struct sql_value *values, sql_reader *read,
	     void *context)
{
	int code = SQLITE_OK;

	while (!code && *script) {
		sqlite3_stmt *statement;

		code = sqlite3_prepare_v2(db, script, -1, &statement, &script);
		if (!statement)
			break;
		bind_values(statement, values);
		code = step_through(statement, read, context);
		sqlite3_finalize(statement);
	}
	return code;
}

int sql_run(sqlite3 *db, const char *script, const struct sql_value *values)
{
	return sql_read(db, script, values, NULL, NULL);
}

/* Deleting the journal is what commits, and only EXTRA waits until that is on the disk. */
int sql_transaction(sqlite3 *db, sql_writer *write, const void *context)
{
	int code = sql_run(db, "PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE", NULL);

	code = code ?: write(db, context);
	code = code ?: sql_run(db, "COMMIT", NULL);
	if (!sqlite3_get_autocommit(db))
		sql_run(db, "ROLLBACK", NULL);
	return code;
}

static int expect_ok(sqlite3_stmt *row, void *context)
{
	return sqlite3_stricmp((const char *)sqlite3_column_text(row, 0), "ok") ? SQLITE_CORRUPT :
										  SQLITE_OK;
}

int sql_check(sqlite3 *db)
{
	return sql_read(db, "PRAGMA integrity_check(1)", NULL, expect_ok, NULL);
}
