// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/sql.h"

#include <errno.h>
#include <stddef.h>
#include <string.h>

#include "util/file.h"

/* In the file's header: two bytes that are 2 in write-ahead mode, and 1 otherwise. */
#define JOURNAL_MODE_OFFSET 18

int sql_open(const char *path, sqlite3 **db)
{
	int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_EXRESCODE;
	int code = sqlite3_open_v2(path, db, flags, NULL);

	if (code) {
		sqlite3_close(*db);
		*db = NULL;
		return code;
	}
	/* Triggers and views would let a file from elsewhere run SQL of its own. */
	sqlite3_db_config(*db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
	sqlite3_db_config(*db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
	return SQLITE_OK;
}

int sql_open_image(unsigned char *image, sqlite3_int64 size, sqlite3 **db)
{
	int code = sql_open(":memory:", db);

	if (code || !image) {
		sqlite3_free(image);
		return code ?: SQLITE_NOMEM;
	}
	/* SQLite cannot open an image that is in write-ahead mode. */
	if (size > JOURNAL_MODE_OFFSET + 1)
		memset(image + JOURNAL_MODE_OFFSET, 1, 2);
	return sqlite3_deserialize(*db, "main", image, size, size,
				   SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
}

int sql_open_snapshot(sqlite3 *from, sqlite3 **db)
{
	/* The read takes the lock, whose failure sqlite3_serialize() would not explain. */
	int code = sql_run(from, "SAVEPOINT snapshot; SELECT 1 FROM sqlite_schema", NULL);
	sqlite3_int64 size = 0;
	unsigned char *image = code ? NULL : sqlite3_serialize(from, "main", &size, 0);

	sql_run(from, "RELEASE snapshot", NULL);
	*db = NULL;
	code = code ?: sql_open_image(image, size, db);
	/* sqlite3_serialize() puts zeros in place of a page that it cannot read. */
	return code ?: sql_check(*db);
}

int sql_code_of(int error)
{
	switch (-error) {
	case 0:
		return SQLITE_OK;
	case ENOSPC:
	case EDQUOT:
	case EFBIG:
		return SQLITE_FULL;
	case EACCES:
	case EPERM:
	case EROFS:
	case ENOENT:
	case ENOTDIR:
		return SQLITE_READONLY;
	default:
		return SQLITE_IOERR;
	}
}

int sql_save(sqlite3 *db, const char *path)
{
	sqlite3_int64 size;
	void *image = sqlite3_serialize(db, "main", &size, 0);
	int code = image ? sql_code_of(file_replace(path, image, size)) : SQLITE_NOMEM;

	sqlite3_free(image);
	return code;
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

/*
 * Deleting the journal is what commits, and only EXTRA waits until that is on the disk.
 * secure_delete keeps a rescue from finding rows that were deleted.
 */
int sql_transaction(sqlite3 *db, sql_writer *write, const void *context)
{
	int code = sql_run(
		db, "PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON; BEGIN EXCLUSIVE", NULL);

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
