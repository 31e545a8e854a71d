// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/backup.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/schema.h"

static int write_image(sqlite3 *db, void *context)
{
	sqlite3_int64 size = 0;
	void *image = NULL;
	sqlite3 *copy;
	int code = sql_open_snapshot(db, &copy);

	if (!code)
		image = sqlite3_serialize(copy, "main", &size, 0);
	if (!code && (!image || pwrite(*(int *)context, image, size, 0) != size))
		code = SQLITE_NOMEM;
	sqlite3_free(image);
	sqlite3_close(copy);
	return code;
}

int backup_make(struct database *database, struct error *err)
{
	int fd = memfd_create("gameboard-backup", MFD_CLOEXEC);
	int code = fd < 0 ? SQLITE_NOMEM : database_read(database, write_image, &fd);
	struct health health = database_health(database);

	/* A backup with rows missing could overwrite the last one that has them. */
	if (database->loss || database->condition != FILE_PRESENT)
		error_set(err, 0, "no backup was made, as %s. %s", database->loss ?: health.detail,
			  health.hint);
	else if (code)
		error_set(err, 0, "no backup was made, as %s", database_cause(code));
	else
		return fd;
	close(fd);
	return -EIO;
}

/* The backup is read into memory, so that the caller's file is not migrated and cannot change. */
static int load(int fd, sqlite3 **db, struct error *err)
{
	unsigned char *image;
	struct stat status;

	if (fstat(fd, &status) || !S_ISREG(status.st_mode))
		return error_set(err, -EBADMSG, "the backup is not a regular file");
	if (!status.st_size)
		return error_set(err, -EBADMSG, "the backup is empty");
	if (status.st_size > BACKUP_BYTES_MAX)
		return error_set(err, -EFBIG, "a backup has at most %d MiB",
				 BACKUP_BYTES_MAX >> 20);

	image = sqlite3_malloc64(status.st_size);
	if (image && pread(fd, image, status.st_size, 0) != status.st_size) {
		sqlite3_free(image);
		return error_set(err, -EIO, "cannot read the backup");
	}
	if (sql_open_image(image, status.st_size, db))
		return error_set(err, -ENOMEM, "there is no memory for the backup");
	return 0;
}

struct restore {
	sqlite3 *from;
	unsigned int groups;
};

static int replace_rows(sqlite3 *db, const void *context)
{
	const struct restore *restore = context;

	return tables_empty(db, restore->groups) ?:
						   tables_merge(db, restore->from, restore->groups);
}

static int check_day(sqlite3_stmt *row, void *err)
{
	const char *day = (const char *)sqlite3_column_text(row, 0);

	if (day && day_is_valid(day))
		return SQLITE_OK;
	return error_set(err, -EBADMSG,
			 "the backup's table '%s' has the day '%.40s', for %.40s %.40s; "
			 "a day is written YYYY-MM-DD",
			 sqlite3_column_text(row, 3), day ?: "",
			 sqlite3_column_text(row, 1) ?: (const unsigned char *)"",
			 sqlite3_column_text(row, 2) ?: (const unsigned char *)"");
}

/* Copying the rows into tables of our own making shows that they will fit. */
static int check(const struct restore *restore, struct error *err)
{
	sqlite3 *trial = NULL;
	int code = schema_identify(restore->from);

	code = code ?: sql_check(restore->from);
	code = code ?: schema_migrate(restore->from, &store_schema);
	code = code ?: schema_open_empty(&trial);
	code = code ?: sql_transaction(trial, replace_rows, restore);
	sqlite3_close(trial);
	if (!code && restore->groups & TABLES_COUNTS)
		code = sql_read(restore->from,
				"SELECT day, game, mode, 'daily' FROM daily;"
				"SELECT day, kind, key, 'figure' FROM figure GROUP BY day",
				NULL, check_day, err);

	switch (code) {
	case SQLITE_OK:
	case -EBADMSG:
		return code;
	case SCHEMA_TOO_NEW:
		return error_set(err, -EBADMSG, "the backup is from a newer gameboard");
	case SCHEMA_FOREIGN:
	case SQLITE_NOTADB:
		return error_set(err, -EBADMSG, "this is not a gameboard backup");
	default:
		return error_set(err, -EBADMSG, "the backup is damaged: %s", sqlite3_errstr(code));
	}
}

int backup_restore(struct database *database, int fd, unsigned int groups, struct error *err)
{
	struct restore restore = { .groups = groups };
	int ret = load(fd, &restore.from, err) ?: check(&restore, err);

	ret = ret ?: database_replace(database, "before-restore", replace_rows, &restore, err);
	if (!ret && database_acknowledge(database, err))
		ret = error_set(err, -EIO, "it is restored, but %s" DATABASE_LOSS_SUFFIX " stays",
				database->path);
	sqlite3_close(restore.from);
	return ret;
}

static int read_summary(sqlite3_stmt *row, void *summary)
{
	*(struct backup_summary *)summary = (struct backup_summary){ sqlite3_column_int64(row, 0),
								     sqlite3_column_int64(row, 1) };
	return SQLITE_OK;
}

struct backup_summary backup_summarise(const void *bytes, size_t size)
{
	struct backup_summary summary = { 0 };
	unsigned char *image = sqlite3_malloc64(size);
	sqlite3 *db;

	if (sql_open_image(image ? memcpy(image, bytes, size) : NULL, size, &db) == SQLITE_OK)
		sql_read(db, "SELECT (SELECT count(*) FROM score), (SELECT sum(plays) FROM total)",
			 NULL, read_summary, &summary);
	sqlite3_close(db);
	return summary;
}
