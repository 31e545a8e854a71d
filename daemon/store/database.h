/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The database file, and what stands in for it. When the file fails, work goes on in a
 * copy in memory, and every later change tries to return to the file. It all blocks.
 */
#ifndef GAMEBOARD_STORE_DATABASE_H
#define GAMEBOARD_STORE_DATABASE_H

#include <limits.h>
#include <stdbool.h>

#include "loop/health.h"
#include "store/sql.h"

#define DATABASE_NAME "gameboard.db"

struct database {
	sqlite3 *db; /* the file, or else the copy */
	bool in_memory;
	/* The copy stands for all of the file. Otherwise it holds only what is to be added. */
	bool copy_is_whole;
	/* Rows came or went that no change accounts for. The user of this clears it. */
	bool upheaval;
	int fault; /* why the file is not in use: an SQLite code */
	int aside_number; /* of the damaged file that was last set aside, or 0 */
	char directory[PATH_MAX], path[PATH_MAX + sizeof(DATABASE_NAME)];
};

/* With no memory, @db stays NULL, and everything done with it fails. */
void database_open(struct database *database, const char *directory);
void database_close(struct database *database);

/* Returns SQLITE_OK once the change is safe from a power cut. If not, it may be in the copy. */
int database_write(struct database *database, sql_writer *write, const void *context);

/* Likewise, with the rows of @from in place of ours. */
int database_replace(struct database *database, sqlite3 *from);

struct health database_health(const struct database *database);

#endif
