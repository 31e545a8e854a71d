// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/tables.h"

#include <stdio.h>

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
 * The newest days are kept however old they are, so that a wrong clock erases nothing.
 * OFFSET would be shorter, but beside DISTINCT in a subquery SQLite 3.40 gets it wrong.
 */
#define TRIM_DAYS                                             \
	"DELETE FROM daily WHERE day < (SELECT min(day) FROM" \
	" (SELECT DISTINCT day FROM daily ORDER BY day DESC LIMIT :days_kept));"

#define SCORE_VALUES "NULL, :game, :mode, :eased, :points, :initials, :time"
#define NAMED " WHERE :game IN (game, '') AND :mode COLLATE NOCASE IN (mode, '');"

/* clang-format off */
static const char *const scripts[] = {
	[CHANGE_RESULT] =
		"INSERT INTO daily VALUES (:day, :game, :mode, :eased, 1, :won, :abandoned, :seconds)"
		ADD_COUNTS
		"INSERT INTO total VALUES (:game, :mode, :eased, 1, :won, :abandoned, :seconds)"
		ADD_COUNTS
		"INSERT INTO recent SELECT NULL, :game, :mode, :eased, :points WHERE NOT :abandoned;"
		TRIM_RECENT TRIM_DAYS,
	[CHANGE_SCORE] = "INSERT INTO score VALUES (" SCORE_VALUES ");" TRIM_SCORES,
	/* The insert is for a row that a reset or a restore removed while the visitor typed. */
	[CHANGE_INITIALS] =
		"UPDATE score SET initials = :initials WHERE id = (SELECT max(id) FROM score WHERE"
		" (game, mode, eased, points, time) = (:game, :mode, :eased, :points, :time));"
		"INSERT INTO score SELECT " SCORE_VALUES " WHERE changes() = 0;" TRIM_SCORES,
	[CHANGE_VOLUME] = "REPLACE INTO volume VALUES (0, :chosen, :configured);",
	[CHANGE_RESET_SCORES] = "DELETE FROM score" NAMED "DELETE FROM recent" NAMED,
};

static const struct table {
	const char *name;
	enum table_group group;
	const char *types; /* of its columns: Text or Integer */
	const char *select, *insert;
} tables[] = {
	{ "score", TABLES_SCORES, "ITTIITI",
	  "SELECT NULL, game, mode, eased, points, initials, time FROM score ORDER BY id",
	  "INSERT INTO score VALUES (?, ?, ?, ?, ?, ?, ?)" },
	{ "recent", TABLES_SCORES, "ITTII",
	  "SELECT NULL, game, mode, eased, points FROM recent ORDER BY id",
	  "INSERT INTO recent VALUES (?, ?, ?, ?, ?)" },
	{ "daily", TABLES_COUNTS, "TTTIIIII",
	  "SELECT day, game, mode, eased, plays, won, abandoned, seconds FROM daily",
	  "INSERT INTO daily VALUES (?, ?, ?, ?, ?, ?, ?, ?)" ADD_COUNTS },
	{ "total", TABLES_COUNTS, "TTIIIII",
	  "SELECT game, mode, eased, plays, won, abandoned, seconds FROM total",
	  "INSERT INTO total VALUES (?, ?, ?, ?, ?, ?, ?)" ADD_COUNTS },
	{ "volume", TABLES_VOLUME, "III",
	  "SELECT 0, chosen, configured FROM volume",
	  "REPLACE INTO volume VALUES (?, ?, ?)" },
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

#define for_each_table(table) \
	for (const struct table *table = tables; table < tables + ARRAY_SIZE(tables); table++)

int tables_empty(sqlite3 *db, unsigned int groups)
{
	int code = SQLITE_OK;
	char script[32];

	for_each_table(table) {
		snprintf(script, sizeof(script), "DELETE FROM %s", table->name);
		if (table->group & groups)
			code = code ?: sql_run(db, script, NULL);
	}
	return code;
}

static int insert_row(sqlite3_stmt *row, void *insert)
{
	for (int i = 0; i < sqlite3_bind_parameter_count(insert); i++)
		sqlite3_bind_value(insert, i + 1, sqlite3_column_value(row, i));
	sqlite3_step(insert);
	return sqlite3_reset(insert);
}

int tables_merge(sqlite3 *db, sqlite3 *from, unsigned int groups)
{
	int code = SQLITE_OK;

	for_each_table(table) {
		sqlite3_stmt *insert;

		if (code || !(table->group & groups))
			continue;
		code = sqlite3_prepare_v2(db, table->insert, -1, &insert, NULL);
		code = code ?: sql_read(from, table->select, NULL, insert_row, insert);
		sqlite3_finalize(insert);
	}
	return code ?: run_script(db, TRIM_SCORES TRIM_RECENT TRIM_DAYS, &(struct change){ 0 });
}

int tables_check(sqlite3 *db)
{
	int code = SQLITE_OK;

	for_each_table(table)
		code = code ?: sql_run(db, table->select, NULL);
	return code;
}

/* A record that is shorter than @row has nulls in the columns past its end. */
static bool has_types(sqlite3_stmt *row, const char *types)
{
	for (int i = 0; i < sqlite3_column_count(row); i++) {
		int type = *types == 'T' ? SQLITE_TEXT :
			   *types == 'I' ? SQLITE_INTEGER :
					   SQLITE_NULL;

		if (sqlite3_column_type(row, i) != type)
			return false;
		types += *types != '\0';
	}
	return true;
}

int tables_adopt(sqlite3 *db, sqlite3_stmt *row)
{
	int code = SQLITE_OK;

	for_each_table(table) {
		sqlite3_stmt *insert;

		if (!has_types(row, table->types))
			continue;
		code = sqlite3_prepare_v2(db, table->insert, -1, &insert, NULL);
		code = code ?: insert_row(row, insert);
		sqlite3_finalize(insert);
	}
	return code;
}
