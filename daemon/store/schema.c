// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/schema.h"

#include <stdio.h>

#include "store/sql.h"
#include "util/util.h"

#define APPLICATION_ID 0x67627264 /* "gbrd" */

#define LEADERBOARD "game TEXT NOT NULL, mode TEXT NOT NULL, eased INTEGER NOT NULL"
#define COUNTS                                           \
	"plays INTEGER NOT NULL, won INTEGER NOT NULL, " \
	"abandoned INTEGER NOT NULL, seconds INTEGER NOT NULL"
#define FIGURE \
	"kind TEXT NOT NULL, key TEXT NOT NULL, count INTEGER NOT NULL, amount INTEGER NOT NULL"

/* A released step never changes. Add one, and a database of the new version to tests/fixtures. */
static const char *const steps[] = {
	"CREATE TABLE score (id INTEGER PRIMARY KEY, " LEADERBOARD ", points INTEGER NOT NULL,"
	" initials TEXT NOT NULL, time INTEGER NOT NULL) STRICT;"
	"CREATE TABLE recent (id INTEGER PRIMARY KEY, " LEADERBOARD
	", points INTEGER NOT NULL) STRICT;"
	"CREATE TABLE daily (day TEXT NOT NULL, " LEADERBOARD ", " COUNTS ","
	" PRIMARY KEY (day, game, mode, eased)) STRICT, WITHOUT ROWID;"
	"CREATE TABLE total (" LEADERBOARD ", " COUNTS ","
	" PRIMARY KEY (game, mode, eased)) STRICT, WITHOUT ROWID;"
	"CREATE TABLE volume (id INTEGER PRIMARY KEY CHECK (id = 0),"
	" chosen INTEGER NOT NULL, configured INTEGER NOT NULL) STRICT;",

	"ALTER TABLE score ADD won_ms INTEGER NOT NULL DEFAULT 0;"
	"ALTER TABLE score ADD less_is_better INTEGER NOT NULL DEFAULT 0;"
	"ALTER TABLE recent ADD time INTEGER NOT NULL DEFAULT 0;"
	"CREATE TABLE figure (day TEXT NOT NULL, " FIGURE ","
	" PRIMARY KEY (day, kind, key)) STRICT, WITHOUT ROWID;"
	"CREATE TABLE figure_total (" FIGURE ", PRIMARY KEY (kind, key)) STRICT, WITHOUT ROWID;"
	"CREATE TABLE question (month TEXT NOT NULL, game TEXT NOT NULL, mode TEXT NOT NULL,"
	" text TEXT NOT NULL, asked INTEGER NOT NULL, correct INTEGER NOT NULL,"
	" PRIMARY KEY (month, game, mode, text)) STRICT, WITHOUT ROWID;"
	"CREATE TABLE credit (id INTEGER PRIMARY KEY CHECK (id = 0),"
	" unspent INTEGER NOT NULL, counter TEXT NOT NULL, pulses INTEGER NOT NULL) STRICT;",
};

const struct schema store_schema = { steps, ARRAY_SIZE(steps) };

struct migration {
	const struct schema *schema;
	int version, application_id, objects;
};

static int read_marks(sqlite3_stmt *row, void *context)
{
	struct migration *migration = context;

	migration->version = sqlite3_column_int(row, 0);
	migration->application_id = sqlite3_column_int(row, 1);
	migration->objects = sqlite3_column_int(row, 2);
	return SQLITE_OK;
}

static int take_steps(sqlite3 *db, const void *context)
{
	const struct migration *migration = context;
	const struct schema *schema = migration->schema;
	char marks[80];
	int code = SQLITE_OK;

	for (int step = migration->version; !code && step < schema->version; step++)
		code = sql_run(db, schema->steps[step], NULL);
	snprintf(marks, sizeof(marks), "PRAGMA user_version = %d; PRAGMA application_id = %d",
		 schema->version, APPLICATION_ID);
	return code ?: sql_run(db, marks, NULL);
}

static int identify(sqlite3 *db, struct migration *migration)
{
	int code =
		sql_read(db,
			 "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)"
			 " FROM pragma_user_version, pragma_application_id",
			 NULL, read_marks, migration);

	if (code)
		return code;
	if (!migration->objects || migration->application_id != APPLICATION_ID ||
	    migration->version < 1)
		return SCHEMA_FOREIGN;
	return migration->version > migration->schema->version ? SCHEMA_TOO_NEW : SQLITE_OK;
}

int schema_identify(sqlite3 *db)
{
	return identify(db, &(struct migration){ .schema = &store_schema });
}

int schema_migrate(sqlite3 *db, const struct schema *schema)
{
	struct migration migration = { .schema = schema };
	int code = identify(db, &migration);

	if (code || migration.version == schema->version)
		return code;
	return sql_transaction(db, take_steps, &migration);
}

int schema_open_empty(sqlite3 **db)
{
	return sql_open(":memory:", db) ?:
					  sql_transaction(*db, take_steps,
							  &(struct migration){ .schema = &store_schema });
}
