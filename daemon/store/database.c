// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/database.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/schema.h"
#include "store/tables.h"

#define ASIDE_PATH_SIZE (PATH_MAX + 64)
#define TUNING "PRAGMA cache_size = -256; PRAGMA temp_store = MEMORY"

static int primary(int code)
{
	return code & 0xff;
}

/* Our SQL is fixed, so a plain error means that the tables are not as we made them. */
static bool is_damage(int code)
{
	return primary(code) == SQLITE_CORRUPT || primary(code) == SQLITE_NOTADB ||
	       primary(code) == SQLITE_ERROR || code == SCHEMA_FOREIGN;
}

/* A failure may leave @db open, for what can still be read. */
static int open_checked(const char *path, sqlite3 **db)
{
	int code = sql_open(path, db);

	code = code ?: sql_run(*db, TUNING, NULL);
	code = code ?: sql_check(*db);
	return code ?: schema_migrate(*db, &store_schema);
}

/* Its journal goes with it, or that would be played into the next file. */
static bool set_aside(struct database *database)
{
	char from[ASIDE_PATH_SIZE], to[ASIDE_PATH_SIZE];
	int number = 0;

	do
		snprintf(to, sizeof(to), "%s.damaged-%d", database->path, ++number);
	while (access(to, F_OK) == 0);
	if (rename(database->path, to))
		return false;

	snprintf(from, sizeof(from), "%s-journal", database->path);
	snprintf(to, sizeof(to), "%s.damaged-%d-journal", database->path, number);
	rename(from, to);
	database->aside_number = number;
	return true;
}

struct copying {
	sqlite3 *from;
	bool replace;
};

static int copy_rows(sqlite3 *db, const void *context)
{
	const struct copying *copying = context;
	int code = copying->replace ? tables_empty(db) : SQLITE_OK;

	return code ?: tables_merge(db, copying->from);
}

static int rescue_rows(sqlite3 *db, const void *context)
{
	copy_rows(db, context);
	return SQLITE_OK;
}

/* Returns whether @db now stands for the file. */
static bool take_copy(sqlite3 *db, sqlite3 *file, int fault)
{
	struct copying copying = { .from = file };

	/* Someone has put another file in its place, or this one is not ours to rewrite. */
	if (!db || !file || fault == SQLITE_READONLY_DBMOVED || fault == SCHEMA_TOO_NEW)
		return false;
	if (!is_damage(fault))
		return sql_transaction(db, copy_rows, &copying) == SQLITE_OK;

	/* Without this, SQLite reads nothing of a file that has lost its end. */
	sql_run(file, "PRAGMA writable_schema = ON", NULL);
	return sql_transaction(db, rescue_rows, &copying) == SQLITE_OK;
}

static void leave_file(struct database *database, int fault)
{
	sqlite3 *file = database->db;

	open_checked(":memory:", &database->db);
	database->in_memory = true;
	database->fault = fault;
	database->copy_is_whole = take_copy(database->db, file, fault);
	sqlite3_close(file);
	if (is_damage(fault)) {
		database->upheaval = true;
		set_aside(database);
	}
}

static int open_file(struct database *database, sqlite3 **file)
{
	mkdir(database->directory, 0755);
	return open_checked(database->path, file);
}

static int return_to_file(struct database *database)
{
	struct copying copying = { .from = database->db, .replace = database->copy_is_whole };
	sqlite3 *file;
	int code = open_file(database, &file);

	if (is_damage(code) && set_aside(database)) {
		sqlite3_close(file);
		code = open_file(database, &file);
	}
	database->fault = code ?: sql_transaction(file, copy_rows, &copying);
	if (database->fault) {
		sqlite3_close(file);
		return database->fault;
	}
	sqlite3_close(database->db);
	database->db = file;
	database->in_memory = false;
	database->upheaval |= !database->copy_is_whole;
	return SQLITE_OK;
}

void database_open(struct database *database, const char *directory)
{
	int code;

	*database = (struct database){ 0 };
	snprintf(database->directory, sizeof(database->directory), "%s", directory);
	snprintf(database->path, sizeof(database->path), "%s/" DATABASE_NAME, database->directory);

	code = open_file(database, &database->db);
	/* Found out without writing, so that it is known before the first score. */
	if (!code && (sqlite3_db_readonly(database->db, "main") || eaccess(directory, W_OK)))
		code = SQLITE_READONLY;
	if (code)
		leave_file(database, code);
	if (database->aside_number)
		return_to_file(database);
}

void database_close(struct database *database)
{
	sqlite3_close(database->db);
	database->db = NULL;
}

int database_write(struct database *database, sql_writer *write, const void *context)
{
	int code;

	if (!database->in_memory) {
		code = sql_transaction(database->db, write, context);
		if (!code)
			return SQLITE_OK;
		leave_file(database, code);
	}
	code = sql_transaction(database->db, write, context);
	return code ?: return_to_file(database);
}

int database_replace(struct database *database, sqlite3 *from)
{
	struct copying copying = { .from = from, .replace = true };
	int code;

	/* Our own file's rows must not be added back to these. */
	database->copy_is_whole = true;
	database->upheaval = true;
	code = database_write(database, copy_rows, &copying);
	if (!code)
		database->aside_number = 0;
	return code;
}

static const char *hint_for(int fault, const char **cause)
{
	*cause = sqlite3_errstr(fault);
	if (fault == SCHEMA_TOO_NEW) {
		*cause = "a newer gameboard wrote it";
		return "Install the newer version again, or move the file away.";
	}
	if (is_damage(fault)) {
		*cause = "it is damaged, and cannot be set aside";
		return "Make its folder writable.";
	}
	switch (primary(fault)) {
	case SQLITE_FULL:
		*cause = "the disk is full";
		return "Free some space. The next game then saves everything.";
	case SQLITE_READONLY:
	case SQLITE_CANTOPEN:
		*cause = "it or its folder is read-only or out of reach";
		return "Make both writable for the service. The next game then saves everything.";
	case SQLITE_BUSY:
		return "Close the program that is using it.";
	default:
		return "Run 'gameboardctl backup' now, then check or replace the SD card.";
	}
}

struct health database_health(const struct database *database)
{
	struct health health = { .state = HEALTH_FAULTY, .hint = "" };
	const char *cause;

	if (database->in_memory) {
		health.hint = hint_for(database->fault, &cause);
		snprintf(health.detail, sizeof(health.detail),
			 "scores are not being saved in %.150s: %s", database->path, cause);
	} else if (database->aside_number) {
		health.hint = "What could be read was kept. 'gameboardctl restore' loads a backup.";
		snprintf(health.detail, sizeof(health.detail),
			 "the database was damaged, and is set aside as %.150s.damaged-%d",
			 database->path, database->aside_number);
	} else {
		health.state = HEALTH_OK;
		snprintf(health.detail, sizeof(health.detail), "%.200s", database->path);
	}
	return health;
}
