/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What is read from the tables. Each returns an SQLite code; the caller frees an answer's rows. */
#ifndef GAMEBOARD_STORE_QUERIES_H
#define GAMEBOARD_STORE_QUERIES_H

#include <sqlite3.h>

#include "store/store.h"

/* Today is the day of @wall_s. */
int query_score_lists(sqlite3 *db, int64_t wall_s, struct scores *scores);

int query_plays(sqlite3 *db, const char *day, struct store_plays *plays);

/* Leaves @volume alone if none was kept. */
int query_volume(sqlite3 *db, struct saved_volume *volume);

int query_credit(sqlite3 *db, int64_t *credit);
int query_pulses(sqlite3 *db, struct pulse_count *counted);

/* For any of the STORE_READ_ requests. */
int query_rows(sqlite3 *db, const struct store_request *request, int64_t wall_s,
	       struct store_answer *answer);

#endif
