/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What is written to the tables. Call these within a transaction; they return SQLite's codes. */
#ifndef GAMEBOARD_STORE_TABLES_H
#define GAMEBOARD_STORE_TABLES_H

#include <sqlite3.h>

#include "cabinet/cabinet.h"
#include "store/meters.h"
#include "store/records.h"

/* How many days with play keep rows of their own. Older days count only in the totals. */
#define DAYS_KEPT 1100

/* How many rows, each for one question in one month, are kept. Old months are deleted whole. */
#define QUESTIONS_KEPT 10000

enum change_kind {
	CHANGE_RESULT,
	CHANGE_SCORE,
	CHANGE_INITIALS, /* of the last CHANGE_SCORE, whose other members it repeats */
	CHANGE_ANSWER,
	CHANGE_BATCH,
	CHANGE_VOLUME,
	CHANGE_RESET_SCORES,
	CHANGE_DELETE_SCORE, /* SQLITE_NOTFOUND if there is none with those points and that time */
};

struct change {
	enum change_kind kind;
	struct leaderboard leaderboard; /* to a reset, an empty name is every one */
	struct score score;
	enum game_outcome outcome;
	int64_t seconds;
	int64_t wall_s;
	char day[RECORD_DAY_SIZE];
	char question[QUESTION_TEXT_SIZE];
	bool correct;
	struct batch batch;
	struct saved_volume volume;
};

/* An sql_writer whose @context is a struct change. */
int tables_change(sqlite3 *db, const void *context);

/* @groups is a mask of enum table_group. */
int tables_empty(sqlite3 *db, unsigned int groups);

/* Add the rows that @from has in those groups' tables. */
int tables_merge(sqlite3 *db, sqlite3 *from, unsigned int groups);

/* Fails unless @db has every table and column. */
int tables_check(sqlite3 *db);

/*
 * Insert the values of @row, a record from a page whose table is not known, into the table
 * whose columns have their types. Any other record is passed over.
 */
int tables_adopt(sqlite3 *db, sqlite3_stmt *row);

#endif
