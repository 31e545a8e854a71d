// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/database.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/copies.h"
#include "store/rescue.h"
#include "store/schema.h"
#include "util/file.h"

/* How long to wait for another program's lock: at first, and after such a wait has failed. */
#define LOCK_TIMEOUT_MS 2000
#define LOCK_RETRY_TIMEOUT_MS 100

#define TUNING "PRAGMA cache_size = -256; PRAGMA temp_store = MEMORY"

#define with_suffix(path, suffix) join((char[COPY_PATH_SIZE + 16]){ "" }, path, suffix)

static const char *join(char *buffer, const char *path, const char *suffix)
{
	stpcpy(stpcpy(buffer, path), suffix);
	return buffer;
}

static int primary(int code)
{
	return code & 0xff;
}

/* A mistake in our own SQL gives these codes too, so only an integrity check proves damage. */
static bool may_be_damage(int code)
{
	return primary(code) == SQLITE_CORRUPT || primary(code) == SQLITE_NOTADB ||
	       primary(code) == SQLITE_ERROR || code == SCHEMA_FOREIGN;
}

/* The sync of the folder comes last, so its failure leaves the change made, if not yet safe. */
static bool is_committed(int code)
{
	return !code || code == SQLITE_IOERR_DIR_FSYNC;
}

/* The file is opened for each use, so that one that was moved, emptied or replaced is noticed. */
static int open_file(struct database *database, sqlite3 **file)
{
	int code;

	*file = NULL;
	if (access(database->path, F_OK) && (errno == ENOENT || errno == ENOTDIR)) {
		database->condition = FILE_ABSENT;
		return SQLITE_CANTOPEN;
	}
	database->was_present = true;
	code = sql_open(database->path, file);
	code = code  ?:
		       sqlite3_busy_timeout(*file, primary(database->fault) == SQLITE_BUSY ?
							   LOCK_RETRY_TIMEOUT_MS :
							   LOCK_TIMEOUT_MS);
	code = code ?: sql_run(*file, TUNING, NULL);
	code = code ?: schema_identify(*file);
	if (!code && !database->verified)
		code = sql_check(*file)				    ?:
			       schema_migrate(*file, &store_schema) ?:
								      tables_check(*file);
	database->verified = !code;
	database->condition = may_be_damage(code) ? FILE_DAMAGED : FILE_PRESENT;
	return code;
}

static int add_pending(sqlite3 *db, const void *context)
{
	const struct database *database = context;
	int code = database->has_initials ? tables_change(db, &database->initials) : SQLITE_OK;

	return code ?: tables_merge(db, database->pending, TABLES_ALL);
}

static int write_pending(struct database *database)
{
	sqlite3 *file;
	int code = open_file(database, &file);

	/* A read-only folder is found without writing, and reported before the first score. */
	if (!code && (sqlite3_db_readonly(file, "main") || eaccess(database->directory, W_OK)))
		code = SQLITE_READONLY;
	if (!code && database->has_pending) {
		code = sql_transaction(file, add_pending, database);
		if (is_committed(code)) {
			tables_empty(database->pending, TABLES_ALL);
			database->has_pending = false;
			database->has_initials = false;
			database->last_score_in_file = true;
		}
	}
	sqlite3_close(file);
	return code;
}

static int record_loss(struct database *database, const char *cause, const char *path)
{
	char text[COPY_PATH_SIZE + 80];
	int length = snprintf(text, sizeof(text), "%s %s\n", cause, path);

	return file_replace(with_suffix(database->path, DATABASE_LOSS_SUFFIX), text, length);
}

/* Move a damaged file aside with its journal, which SQLite would otherwise apply to the new one. */
static int quarantine(struct database *database)
{
	static const char *const suffixes[] = { "-journal", "-wal", "" };
	char path[COPY_PATH_SIZE];
	int ret = copies_next(database->path, "damaged", path);

	ret = ret ?: record_loss(database, "the database was damaged, and is set aside as", path);
	for (size_t i = 0; i < ARRAY_SIZE(suffixes) && (!ret || ret == -ENOENT); i++)
		ret = file_rename(with_suffix(database->path, suffixes[i]),
				  with_suffix(path, suffixes[i]));
	return ret;
}

/* Recordings show that there was a database, even if it went while the daemon was stopped. */
static bool has_vanished(const struct database *database)
{
	return database->was_present ||
	       access(with_suffix(database->directory, "/recordings/"), F_OK) == 0;
}

/* The rows that can still be read from a file that is absent or damaged. */
static int open_remains(struct database *database, sqlite3 **db)
{
	return database->condition == FILE_DAMAGED ? rescue_open(database->path, db) :
						     schema_open_empty(db);
}

/*
 * The new file is whole and the loss is recorded before the damaged file is moved. So after a
 * power cut the rescue either starts again, or needs only the last rename.
 */
static int rebuild_file(struct database *database)
{
	const char *draft = with_suffix(database->path, ".new");
	bool absent = database->condition == FILE_ABSENT;
	sqlite3 *db = NULL;
	int code = SQLITE_OK;

	mkdir(database->directory, 0755);
	if (absent && !database->loss && has_vanished(database))
		code = sql_code_of(record_loss(database, "the database has vanished from",
					       database->directory));
	if (!code && !(absent && access(draft, F_OK) == 0))
		code = open_remains(database, &db) ?: sql_save(db, draft);
	sqlite3_close(db);
	if (!code && !absent)
		code = sql_code_of(quarantine(database));
	return code ?: sql_code_of(file_rename(draft, database->path));
}

static void read_loss(struct database *database)
{
	free(database->loss);
	database->loss = file_read_text(with_suffix(database->path, DATABASE_LOSS_SUFFIX));
	if (database->loss)
		database->loss[strcspn(database->loss, "\n")] = '\0';
}

int database_flush(struct database *database)
{
	int code = write_pending(database);

	if (may_be_damage(code) && database->verified) {
		database->verified = false;
		code = write_pending(database);
	}
	if (database->condition != FILE_PRESENT) {
		read_loss(database);
		code = rebuild_file(database) ?: write_pending(database);
	}
	database->fault = code;
	read_loss(database);
	return code;
}

int database_write(struct database *database, const struct change *change)
{
	int code = SQLITE_OK;

	if (change->kind == CHANGE_SCORE)
		database->last_score_in_file = false;
	if (change->kind == CHANGE_INITIALS && database->last_score_in_file) {
		database->initials = *change;
		database->has_initials = true;
	} else {
		code = sql_transaction(database->pending, tables_change, change);
	}
	database->has_pending = true;
	if (code)
		database->fault = code;
	return code ?: database_flush(database);
}

/* The file itself if it is up to date, and otherwise a copy with the pending rows added. */
static int open_view(struct database *database, sqlite3 **view)
{
	sqlite3 *file;
	int code = open_file(database, &file);

	*view = NULL;
	if (!code && !database->has_pending) {
		*view = file;
		return SQLITE_OK;
	}
	if (!code || primary(code) == SQLITE_READONLY)
		code = sql_open_snapshot(file, view) ?: schema_migrate(*view, &store_schema);
	sqlite3_close(file);
	/* After a flush that went well this is new damage, which the next flush must rescue. */
	if (database->condition != FILE_PRESENT && database->fault)
		code = open_remains(database, view);
	return code ?: sql_transaction(*view, add_pending, database);
}

static int read_view(struct database *database, int (*read)(sqlite3 *, void *), void *context)
{
	sqlite3 *view;
	int code = open_view(database, &view) ?: read(view, context);

	sqlite3_close(view);
	return code;
}

int database_read(struct database *database, int (*read)(sqlite3 *db, void *context), void *context)
{
	int code = read_view(database, read, context);

	if (code && primary(code) != SQLITE_BUSY) {
		database->verified = false;
		database_flush(database);
		code = read_view(database, read, context);
	}
	return code;
}

struct replacement {
	const char *copy_path;
	sql_writer *write;
	const void *context;
};

static int write_after_copy(sqlite3 *file, const void *context)
{
	const struct replacement *replacement = context;
	int changes = sqlite3_total_changes(file);
	sqlite3 *copy;
	int code = sql_open_snapshot(file, &copy) ?: replacement->write(file, replacement->context);

	/* A change that removes nothing needs no copy, which would push out an older one. */
	if (!code && sqlite3_total_changes(file) != changes)
		code = sql_save(copy, replacement->copy_path);
	sqlite3_close(copy);
	return code;
}

int database_replace(struct database *database, const char *kind, sql_writer *write,
		     const void *context, struct error *err)
{
	char path[COPY_PATH_SIZE] = "";
	struct replacement replacement = { path, write, context };
	sqlite3 *file = NULL;
	int code;

	database->verified = false;
	code = database_flush(database) ?: sql_code_of(copies_next(database->path, kind, path));
	code = code ?: open_file(database, &file);
	if (code) {
		sqlite3_close(file);
		return error_set(err, -EIO, "nothing was changed, as %s", database_cause(code));
	}
	code = sql_transaction(file, write_after_copy, &replacement);
	sqlite3_close(file);

	if (!is_committed(code)) {
		/* The change failed, so the copy is redundant, and new scores need the space. */
		if (primary(code) == SQLITE_FULL)
			unlink(path);
		return error_set(err, -EIO, "nothing was changed, as %s", database_cause(code));
	}
	if (code)
		return error_set(err, -EIO, "it is done, but a power cut may undo it, as %s",
				 database_cause(code));
	copies_rotate(database->path, kind);
	return 0;
}

int database_acknowledge(struct database *database, struct error *err)
{
	int code = database->condition == FILE_PRESENT ? SQLITE_OK : database->fault;

	code = code ?: sql_code_of(file_remove(with_suffix(database->path, DATABASE_LOSS_SUFFIX)));
	read_loss(database);
	return code ? error_set(err, -EIO, "the fault stands, as %s", database_cause(code)) : 0;
}

int database_open(struct database *database, const char *directory)
{
	*database = (struct database){ 0 };
	snprintf(database->directory, sizeof(database->directory), "%s", directory);
	snprintf(database->path, sizeof(database->path), "%s/" DATABASE_NAME, database->directory);
	return schema_open_empty(&database->pending);
}

void database_close(struct database *database)
{
	sqlite3_close(database->pending);
	free(database->loss);
}

static const struct explanation {
	int code;
	const char *cause, *hint;
} explanations[] = {
	{ SQLITE_FULL, "the disk is full", "Free some space. What was missed is then saved." },
	{ SQLITE_READONLY, "the database or its folder is read-only or out of reach",
	  "Make both writable for the service. What was missed is then saved." },
	{ SQLITE_BUSY, "another program has locked the database",
	  "Close that program. What was missed is then saved." },
	{ SQLITE_NOTFOUND, "there is no such score", "" },
	{ SCHEMA_TOO_NEW, "a newer gameboard wrote the database",
	  "Install the newer version again, or move the file away." },
};

static struct explanation explain(int code)
{
	int wanted = primary(code) == SQLITE_CANTOPEN ? SQLITE_READONLY : primary(code);

	for (size_t i = 0; i < ARRAY_SIZE(explanations); i++)
		if (explanations[i].code == wanted)
			return explanations[i];
	return (struct explanation){
		code, wanted == SQLITE_IOERR ? "the disk has failed" : sqlite3_errstr(code),
		"Run 'gameboardctl backup' now, then check or replace the SD card."
	};
}

const char *database_cause(int code)
{
	return explain(code).cause;
}

struct health database_health(const struct database *database)
{
	struct health health = { .state = HEALTH_FAULTY };

	if (database->fault) {
		health.hint = explain(database->fault).hint;
		snprintf(health.detail, sizeof(health.detail),
			 "scores are not being saved in %.130s: %s%s", database->path,
			 database->condition == FILE_DAMAGED ? "it is damaged, and " : "",
			 database_cause(database->fault));
	} else if (database->loss) {
		health.hint = "What could be read was kept. Run 'gameboardctl restore' with a "
			      "backup, or 'gameboardctl acknowledge' to go on without.";
		snprintf(health.detail, sizeof(health.detail), "%s", database->loss);
	} else {
		health = (struct health){ .state = HEALTH_OK, .hint = "" };
		snprintf(health.detail, sizeof(health.detail), "%.200s", database->path);
	}
	return health;
}
