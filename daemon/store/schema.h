/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The database's tables, and the migration from each version of them to the next. */
#ifndef GAMEBOARD_STORE_SCHEMA_H
#define GAMEBOARD_STORE_SCHEMA_H

#include <sqlite3.h>

/* Neither is a code of SQLite's own. */
#define SCHEMA_TOO_NEW 200
#define SCHEMA_FOREIGN 201

struct schema {
	const char *const *steps; /* the SQL of step N leads from version N to N + 1 */
	int version;
};

extern const struct schema store_schema;

/* SCHEMA_FOREIGN unless @db is one of ours, which an empty file is not; or SCHEMA_TOO_NEW. */
int schema_identify(sqlite3 *db);

/* Identify @db, and bring it up to date in one transaction, unless it is. */
int schema_migrate(sqlite3 *db, const struct schema *schema);

/* A database in memory, with the tables and no rows. The caller closes it in any case. */
int schema_open_empty(sqlite3 **db);

#endif
