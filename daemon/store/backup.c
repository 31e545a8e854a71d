// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/backup.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/schema.h"
#include "store/tables.h"

int backup_make(struct database *database, struct error *err)
{
	int code = sql_check(database->db), fd;
	sqlite3_int64 size;
	void *image;

	if (code)
		return error_set(err, -EIO, "cannot read the database: %s", sqlite3_errstr(code));
	if (database->in_memory && !database->copy_is_whole && access(database->path, F_OK) == 0)
		return error_set(err, -EIO, "%s", database_health(database).detail);

	image = sqlite3_serialize(database->db, "main", &size, 0);
	fd = memfd_create("gameboard-backup", MFD_CLOEXEC);
	if (fd >= 0 && (!image || pwrite(fd, image, size, 0) != size)) {
		close(fd);
		fd = -1;
	}
	sqlite3_free(image);
	return fd >= 0 ? fd : error_set(err, -ENOMEM, "there is no memory for a backup");
}

/* Into memory, so that the caller's file is neither migrated nor changed under us. */
static int load(int fd, sqlite3 *db, struct error *err)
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
	if (!image || pread(fd, image, status.st_size, 0) != status.st_size) {
		sqlite3_free(image);
		return error_set(err, -EIO, "cannot read the backup");
	}
	if (sqlite3_deserialize(db, "main", image, status.st_size, status.st_size,
				SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE))
		return error_set(err, -ENOMEM, "there is no memory for the backup");
	return 0;
}

static int merge_from(sqlite3 *db, const void *from)
{
	return tables_merge(db, (sqlite3 *)from);
}

/* An empty database would otherwise be migrated into an empty backup. */
static int expect_version(sqlite3_stmt *row, void *context)
{
	return sqlite3_column_int(row, 0) ? SQLITE_OK : SCHEMA_FOREIGN;
}

/* Copying its rows into tables of our own making shows that they will fit. */
static int check(sqlite3 *backup, sqlite3 *clean, struct error *err)
{
	int code = sql_check(backup);

	code = code ?: sql_read(backup, "PRAGMA user_version", NULL, expect_version, NULL);
	code = code ?: schema_migrate(backup, &store_schema);
	code = code ?: schema_migrate(clean, &store_schema);
	code = code ?: sql_transaction(clean, merge_from, backup);
	/* The volume belongs to the room that this cabinet stands in. */
	code = code ?: sql_run(clean, "DELETE FROM volume", NULL);

	switch (code) {
	case SQLITE_OK:
		return 0;
	case SCHEMA_TOO_NEW:
		return error_set(err, -EBADMSG, "the backup is from a newer gameboard");
	case SCHEMA_FOREIGN:
	case SQLITE_NOTADB:
		return error_set(err, -EBADMSG, "this is not a gameboard backup");
	default:
		return error_set(err, -EBADMSG, "the backup is damaged: %s", sqlite3_errstr(code));
	}
}

/* For whoever restores the wrong file. A failure here is met again by the restore itself. */
static void keep_what_is_replaced(struct database *database)
{
	char path[sizeof(database->path) + sizeof(".before-restore")];
	const struct sql_value values[] = { { ":path", .text = path }, { 0 } };

	snprintf(path, sizeof(path), "%s.before-restore", database->path);
	unlink(path);
	sql_run(database->db, "VACUUM INTO :path", values);
}

static int replace(struct database *database, sqlite3 *clean, struct error *err)
{
	keep_what_is_replaced(database);
	if (database_replace(database, clean))
		return error_set(err, -EIO, "restored only until the next restart, as %s",
				 database_health(database).detail);
	return 0;
}

int backup_restore(struct database *database, int fd, struct error *err)
{
	sqlite3 *backup = NULL, *clean = NULL;
	int ret = 0;

	if (sql_open(":memory:", &backup) || sql_open(":memory:", &clean))
		ret = error_set(err, -ENOMEM, "there is no memory for the backup");
	ret = ret ?: load(fd, backup, err);
	ret = ret ?: check(backup, clean, err);
	ret = ret ?: replace(database, clean, err);
	sqlite3_close(backup);
	sqlite3_close(clean);
	return ret;
}
