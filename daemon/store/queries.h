/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What is read from the tables. Each returns an SQLite code; the caller frees an answer's rows. */
#ifndef GAMEBOARD_STORE_QUERIES_H
#define GAMEBOARD_STORE_QUERIES_H

#include <sqlite3.h>

#include "store/store.h"

int query_score_lists(sqlite3 *db, struct scores *scores);

int query_plays(sqlite3 *db, const char *day, struct store_plays *plays);

/* Leaves @volume alone if none was kept. */
int query_volume(sqlite3 *db, struct saved_volume *volume);

int query_scores(sqlite3 *db, struct store_answer *answer);
int query_totals(sqlite3 *db, struct store_answer *answer);
int query_days(sqlite3 *db, const char *after_day, struct store_answer *answer);

#endif
