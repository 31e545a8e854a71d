/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The database file, under one rule: the last good copy of a row is never given up.
 *
 * A change is first made to a database in memory, whose rows are then added to the file. While
 * the file cannot take them they wait there, so memory never replaces what is on the disk. Rows
 * leave the file only once a numbered copy has them. Every call blocks, and gives an SQLite code.
 */
#ifndef GAMEBOARD_STORE_DATABASE_H
#define GAMEBOARD_STORE_DATABASE_H

#include <limits.h>
#include <stdbool.h>

#include "loop/health.h"
#include "store/sql.h"
#include "store/tables.h"
#include "util/error.h"

#define DATABASE_NAME "gameboard.db"
/* This file beside the database says what was lost, until a restore or an acknowledgement. */
#define DATABASE_LOSS_SUFFIX ".lost"

struct database {
	char directory[PATH_MAX], path[PATH_MAX + sizeof(DATABASE_NAME)];

	sqlite3 *pending; /* rows that the file has yet to take */
	bool has_pending;
	bool last_score_in_file;
	bool has_initials;
	struct change initials; /* for that score, which @pending no longer holds */

	enum { FILE_PRESENT, FILE_ABSENT, FILE_DAMAGED } condition;
	bool was_present; /* at some time since the start */
	bool verified; /* every page was sound when last checked; clear it to check again */
	int fault; /* why the last flush failed, or SQLITE_OK */
	char *loss; /* the text of the loss file, or NULL */
};

/* Touches no file. Close it even after a failure. */
int database_open(struct database *database, const char *directory);
void database_close(struct database *database);

/* Make or rescue the file if need be, and add what is pending. Writes nothing if all is well. */
int database_flush(struct database *database);

/* SQLITE_OK once @change is safe from a power cut. Otherwise it waits for a later flush. */
int database_write(struct database *database, const struct change *change);

/* @read sees the file's rows and the pending ones, or is not called. It may be called twice. */
int database_read(struct database *database, int (*read)(sqlite3 *db, void *context),
		  void *context);

/*
 * Run @write, which removes rows, once a copy of @kind holds all that there were. It never waits
 * for a later flush: it is done when this returns 0, and otherwise @err says why not.
 */
int database_replace(struct database *database, const char *kind, sql_writer *write,
		     const void *context, struct error *err);

/* End the fault that lost data leaves. Returns 0, or a negative errno value with @err. */
int database_acknowledge(struct database *database, struct error *err);

struct health database_health(const struct database *database);

/* What a failure's @code means to an operator. */
const char *database_cause(int code);

#endif
