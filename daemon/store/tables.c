// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/tables.h"

#include "store/sql.h"

#define ADD_COUNTS                                                               \
	" ON CONFLICT DO UPDATE SET plays = plays + excluded.plays,"             \
	" won = won + excluded.won, abandoned = abandoned + excluded.abandoned," \
	" seconds = seconds + excluded.seconds;"

#define TRIM(table, order, kept)                                                     \
	"DELETE FROM " table " WHERE id IN (SELECT id FROM (SELECT id, row_number()" \
	" OVER (PARTITION BY game, mode, eased ORDER BY " order ") AS place"         \
	" FROM " table ") WHERE place > " kept ");"

#define TRIM_SCORES TRIM("score", "points DESC, id", ":scores_kept")
#define TRIM_RECENT TRIM("recent", "id DESC", ":recent_kept")

/*
 * By their number and not their age, so that a clock that is wrong for once erases nothing.
 * OFFSET would be shorter, but beside DISTINCT in a subquery SQLite 3.40 gets it wrong.
 */
#define TRIM_DAYS                                             \
	"DELETE FROM daily WHERE day < (SELECT min(day) FROM" \
	" (SELECT DISTINCT day FROM daily ORDER BY day DESC LIMIT :days_kept));"

#define NAMED " WHERE :game IN (game, '') AND :mode IN (mode, '');"

/* clang-format off */
static const char *const scripts[] = {
	[CHANGE_RESULT] =
		"INSERT INTO daily VALUES (:day, :game, :mode, :eased, 1, :won, :abandoned, :seconds)"
		ADD_COUNTS
		"INSERT INTO total VALUES (:game, :mode, :eased, 1, :won, :abandoned, :seconds)"
		ADD_COUNTS
		"INSERT INTO recent SELECT NULL, :game, :mode, :eased, :points WHERE NOT :abandoned;"
		TRIM_RECENT TRIM_DAYS,
	[CHANGE_HIGH_SCORE] =
		"INSERT INTO score VALUES (NULL, :game, :mode, :eased, :points, :initials, :time);"
		TRIM_SCORES,
	[CHANGE_VOLUME] = "REPLACE INTO volume VALUES (0, :chosen, :configured);",
	[CHANGE_RESET_SCORES] = "DELETE FROM score" NAMED "DELETE FROM recent" NAMED,
};

static const struct {
	const char *select, *insert;
} copies[] = {
	{ "SELECT game, mode, eased, points, initials, time FROM score ORDER BY id",
	  "INSERT INTO score VALUES (NULL, ?, ?, ?, ?, ?, ?)" },
	{ "SELECT game, mode, eased, points FROM recent ORDER BY id",
	  "INSERT INTO recent VALUES (NULL, ?, ?, ?, ?)" },
	{ "SELECT day, game, mode, eased, plays, won, abandoned, seconds FROM daily",
	  "INSERT INTO daily VALUES (?, ?, ?, ?, ?, ?, ?, ?)" ADD_COUNTS },
	{ "SELECT game, mode, eased, plays, won, abandoned, seconds FROM total",
	  "INSERT INTO total VALUES (?, ?, ?, ?, ?, ?, ?)" ADD_COUNTS },
	{ "SELECT chosen, configured FROM volume", "REPLACE INTO volume VALUES (0, ?, ?)" },
};
/* clang-format on */

static int run_script(sqlite3 *db, const char *script, const struct change *change)
{
	const struct sql_value values[] = {
		{ ":game", .text = change->leaderboard.game },
		{ ":mode", .text = change->leaderboard.mode },
		{ ":eased", .number = change->leaderboard.flash_limited },
		{ ":points", .number = change->score.points },
		{ ":initials", .text = change->score.initials },
		{ ":won", .number = change->outcome == OUTCOME_WON },
		{ ":abandoned", .number = change->outcome == OUTCOME_ABANDONED },
		{ ":seconds", .number = change->seconds },
		{ ":time", .number = change->wall_s },
		{ ":day", .text = change->day },
		{ ":chosen", .number = change->volume.chosen },
		{ ":configured", .number = change->volume.configured },
		{ ":scores_kept", .number = SCORES_KEPT },
		{ ":recent_kept", .number = RECENT_SCORES },
		{ ":days_kept", .number = DAYS_KEPT },
		{ 0 },
	};

	return sql_run(db, script, values);
}

int tables_change(sqlite3 *db, const void *change)
{
	return run_script(db, scripts[((const struct change *)change)->kind], change);
}

int tables_empty(sqlite3 *db)
{
	return sql_run(
		db, "DELETE FROM score; DELETE FROM recent; DELETE FROM daily; DELETE FROM total",
		NULL);
}

static int insert_row(sqlite3_stmt *row, void *insert)
{
	for (int i = 0; i < sqlite3_column_count(row); i++)
		sqlite3_bind_value(insert, i + 1, sqlite3_column_value(row, i));
	sqlite3_step(insert);
	return sqlite3_reset(insert);
}

int tables_merge(sqlite3 *db, sqlite3 *from)
{
	int failure = SQLITE_OK, code;

	for (size_t i = 0; i < ARRAY_SIZE(copies); i++) {
		sqlite3_stmt *insert;

		code = sqlite3_prepare_v2(db, copies[i].insert, -1, &insert, NULL);
		code = code ?: sql_read(from, copies[i].select, NULL, insert_row, insert);
		sqlite3_finalize(insert);
		/* After some failures SQLite rolls back, and the rest would be committed alone. */
		if (code && sqlite3_get_autocommit(db))
			return code;
		failure = failure ?: code;
	}
	code = run_script(db, TRIM_SCORES TRIM_RECENT TRIM_DAYS, &(struct change){ 0 });
	return failure ?: code;
}
