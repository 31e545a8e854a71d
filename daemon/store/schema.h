/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The database's tables, and the way from each old version of them to the next. */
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

/*
 * Bring @db up to date in one transaction; an empty one is at version 0. One that is up
 * to date is not written to. Returns an SQLite code, or one of the two above.
 */
int schema_migrate(sqlite3 *db, const struct schema *schema);

#endif
