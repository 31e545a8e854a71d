/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What is written to the tables. Call these within a transaction; they return SQLite's codes. */
#ifndef GAMEBOARD_STORE_TABLES_H
#define GAMEBOARD_STORE_TABLES_H

#include <sqlite3.h>

#include "cabinet/cabinet.h"
#include "store/records.h"

/* Days with play in them. Older ones live on in the totals. */
#define DAYS_KEPT 1100

enum change_kind { CHANGE_RESULT, CHANGE_HIGH_SCORE, CHANGE_VOLUME, CHANGE_RESET_SCORES };

struct change {
	enum change_kind kind;
	struct leaderboard leaderboard; /* to a reset, an empty name is every one */
	struct score score;
	enum game_outcome outcome;
	int64_t seconds;
	int64_t wall_s;
	char day[RECORD_DAY_SIZE];
	struct saved_volume volume;
};

/* An sql_writer for a struct change. */
int tables_change(sqlite3 *db, const void *change);

/* Of everything but the volume. */
int tables_empty(sqlite3 *db);

/* Add the rows of @from. After a failure, whatever could be read has still been added. */
int tables_merge(sqlite3 *db, sqlite3 *from);

#endif
