// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/queries.h"

#include <limits.h>
#include <stdlib.h>

#include "store/sql.h"

/* An answer is put on the bus by the loop, so it must stay small. */
#define DAYS_PER_ANSWER 16
#define ROWS_MAX (LEADERBOARDS_MAX * DAYS_PER_ANSWER)

#define IS_DATE "(day IS date(day, '+0 days') AND day >= '1900')"

/* For what we write in ASCII: the file may have been edited, and the bus refuses bad UTF-8. */
static void read_text(sqlite3_stmt *row, int column, char *to, size_t size)
{
	const char *from = (const char *)sqlite3_column_text(row, column) ?: "";

	while (--size && *from) {
		uint32_t c = utf8_next(&from);

		*to++ = (char)(c >= ' ' && c <= '~' ? c : '?');
	}
	*to = '\0';
}

static int read_int(sqlite3_stmt *row, int column, int high)
{
	int64_t number = sqlite3_column_int64(row, column);

	return (int)clamp(number, 0, high);
}

/* The leaderboard is the first three columns of a row. */
static void read_leaderboard(sqlite3_stmt *row, struct leaderboard *name)
{
	const char *mode = (const char *)sqlite3_column_text(row, 1) ?: "";

	read_text(row, 0, name->game, sizeof(name->game));
	if (mode_name_is_valid(mode))
		utf8_copy(name->mode, sizeof(name->mode), mode, SIZE_MAX);
	else
		read_text(row, 1, name->mode, sizeof(name->mode));
	name->flash_limited = sqlite3_column_int(row, 2);
}

static struct score read_score(sqlite3_stmt *row)
{
	struct score score = { .points = read_int(row, 3, INT_MAX) };

	read_text(row, 4, score.initials, sizeof(score.initials));
	return score;
}

static int list_score(sqlite3_stmt *row, void *scores)
{
	struct score score = read_score(row);
	struct leaderboard leaderboard;

	read_leaderboard(row, &leaderboard);
	scores_add(scores, &leaderboard, &score);
	return SQLITE_OK;
}

static int list_result(sqlite3_stmt *row, void *scores)
{
	struct leaderboard leaderboard;

	read_leaderboard(row, &leaderboard);
	scores_add_result(scores, &leaderboard, read_int(row, 3, INT_MAX));
	return SQLITE_OK;
}

int query_score_lists(sqlite3 *db, struct scores *scores)
{
	int code = sql_read(db, "SELECT game, mode, eased, points, initials FROM score ORDER BY id",
			    NULL, list_score, scores);

	if (code)
		return code;
	return sql_read(db, "SELECT game, mode, eased, points FROM recent ORDER BY id", NULL,
			list_result, scores);
}

static int read_plays(sqlite3_stmt *row, void *context)
{
	struct store_plays *plays = context;

	plays->today = sqlite3_column_int64(row, 0);
	plays->total = sqlite3_column_int64(row, 1);
	return SQLITE_OK;
}

int query_plays(sqlite3 *db, const char *day, struct store_plays *plays)
{
	const struct sql_value values[] = { { ":day", .text = day }, { 0 } };

	return sql_read(db,
			"SELECT (SELECT sum(plays) FROM daily WHERE day = :day),"
			" (SELECT sum(plays) FROM total)",
			values, read_plays, plays);
}

static int read_volume(sqlite3_stmt *row, void *context)
{
	struct saved_volume *volume = context;

	volume->chosen = read_int(row, 0, VOLUME_MAX);
	volume->configured = read_int(row, 1, VOLUME_MAX);
	return SQLITE_OK;
}

int query_volume(sqlite3 *db, struct saved_volume *volume)
{
	return sql_read(db, "SELECT chosen, configured FROM volume", NULL, read_volume, volume);
}

static int add_score(sqlite3_stmt *row, void *context)
{
	struct store_answer *answer = context;
	struct score_record *record = &answer->scores[answer->count++];

	read_leaderboard(row, &record->leaderboard);
	record->score = read_score(row);
	record->wall_s = sqlite3_column_int64(row, 5);
	record->rank = sqlite3_column_int(row, 6);
	return SQLITE_OK;
}

static int add_count(sqlite3_stmt *row, void *context)
{
	struct store_answer *answer = context;
	struct count_record *record = &answer->counts[answer->count++];

	read_leaderboard(row, &record->leaderboard);
	record->plays = sqlite3_column_int64(row, 3);
	record->won = sqlite3_column_int64(row, 4);
	record->abandoned = sqlite3_column_int64(row, 5);
	record->seconds = sqlite3_column_int64(row, 6);
	read_text(row, 7, record->day, sizeof(record->day));
	return SQLITE_OK;
}

/* @select ends with LIMIT :rows. */
static int collect(sqlite3 *db, const char *select, const char *day, sql_reader *add,
		   size_t row_size, struct store_answer *answer)
{
	const struct sql_value values[] = {
		{ ":day", .text = day },
		{ ":days", .number = DAYS_PER_ANSWER },
		{ ":rows", .number = (int64_t)ROWS_MAX },
		{ 0 },
	};

	answer->rows = reallocarray(NULL, (size_t)ROWS_MAX, row_size);
	return answer->rows ? sql_read(db, select, values, add, answer) : SQLITE_NOMEM;
}

int query_scores(sqlite3 *db, struct store_answer *answer)
{
	return collect(db,
		       "SELECT game, mode, eased, points, initials, time, row_number()"
		       " OVER (PARTITION BY game, mode, eased ORDER BY points DESC, id) AS place"
		       " FROM score ORDER BY game, mode, eased, place LIMIT :rows",
		       "", add_score, sizeof(*answer->scores), answer);
}

int query_totals(sqlite3 *db, struct store_answer *answer)
{
	return collect(db,
		       "SELECT game, mode, eased, plays, won, abandoned, seconds, '' FROM total"
		       " ORDER BY game, mode, eased LIMIT :rows",
		       "", add_count, sizeof(*answer->counts), answer);
}

/* A hand-edited day that is no date cannot start a page, so it comes with the first page. */
int query_days(sqlite3 *db, const char *after_day, struct store_answer *answer)
{
	return collect(db,
		       "SELECT game, mode, eased, plays, won, abandoned, seconds, day FROM daily"
		       " WHERE day IN (SELECT DISTINCT day FROM daily WHERE day > :day AND " IS_DATE
		       " ORDER BY day LIMIT :days) OR (:day = '' AND NOT " IS_DATE ")"
		       " ORDER BY day, game, mode, eased LIMIT :rows",
		       after_day, add_count, sizeof(*answer->counts), answer);
}
