// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/tables.h"

#include <stdio.h>
#include <string.h>

#include "store/sql.h"

#define ADD_COUNTS                                                               \
	" ON CONFLICT DO UPDATE SET plays = plays + excluded.plays,"             \
	" won = won + excluded.won, abandoned = abandoned + excluded.abandoned," \
	" seconds = seconds + excluded.seconds;"

#define ADD_FIGURE \
	" ON CONFLICT DO UPDATE SET count = count + excluded.count, amount = amount + excluded.amount;"
#define ADD_ANSWERS \
	" ON CONFLICT DO UPDATE SET asked = asked + excluded.asked, correct = correct + excluded.correct;"
#define ADD_CREDIT                                                         \
	" ON CONFLICT DO UPDATE SET unspent = unspent + excluded.unspent," \
	" counter = iif(excluded.pulses, excluded.counter, counter),"      \
	" pulses = iif(excluded.pulses, excluded.pulses, pulses);"

/* The day on which summer time ends is the longest. */
#define LONGEST_DAY_S (25 * 3600)

/* Each leaderboard keeps its first rows, and those that may be of the same day as the newest. */
#define TRIM(table, order, kept)                                                                \
	"DELETE FROM " table " WHERE id IN (SELECT id FROM (SELECT id, time, row_number()"      \
	" OVER (PARTITION BY game, mode, eased ORDER BY " order ") AS place FROM " table "),"   \
	" (SELECT max(id) AS newest, time AS latest FROM " table ") WHERE place > " kept " AND" \
	" (time NOT BETWEEN latest - :day_s AND latest + :day_s OR id <= newest - :day_rows));"

/* In the order of struct score_table. */
#define TRIM_SCORES                                                                   \
	TRIM("score", "iif(less_is_better, points, -points), won_ms = 0, won_ms, id", \
	     ":scores_kept")
#define TRIM_RECENT TRIM("recent", "id DESC", ":recent_kept")

/*
 * The newest days are kept however old they are, so that a wrong clock erases nothing.
 * OFFSET would be shorter, but beside DISTINCT in a subquery SQLite 3.40 gets it wrong.
 */
#define TRIM_DAYS(table)                                          \
	"DELETE FROM " table " WHERE day < (SELECT min(day) FROM" \
	" (SELECT DISTINCT day FROM " table " ORDER BY day DESC LIMIT :days_kept));"

#define TRIM_QUESTIONS                                               \
	"DELETE FROM question WHERE month < (SELECT min(month) FROM" \
	" (SELECT month FROM question ORDER BY month DESC LIMIT :questions_kept));"

#define SCORE_VALUES "NULL, :game, :mode, :eased, :points, :initials, :time, :won_ms, :less"
#define NAMED " WHERE :game IN (game, '') AND :mode COLLATE NOCASE IN (mode, '');"
#define SAME_SCORE "(game, mode, eased, points, time) = (:game, :mode, :eased, :points, :time)"

/* clang-format off */
static const char *const scripts[] = {
	[CHANGE_RESULT] =
		"INSERT INTO daily VALUES (:day, :game, :mode, :eased, 1, :won, :abandoned, :seconds)"
		ADD_COUNTS
		"INSERT INTO total VALUES (:game, :mode, :eased, 1, :won, :abandoned, :seconds)"
		ADD_COUNTS
		"INSERT INTO recent SELECT NULL, :game, :mode, :eased, :points, :time"
		" WHERE NOT :abandoned;" TRIM_RECENT TRIM_DAYS("daily"),
	[CHANGE_SCORE] = "INSERT INTO score VALUES (" SCORE_VALUES ");" TRIM_SCORES,
	/* The insert is for a row that a reset or a restore removed while the visitor typed. */
	[CHANGE_INITIALS] =
		"UPDATE score SET initials = :initials WHERE id ="
		" (SELECT max(id) FROM score WHERE " SAME_SCORE ");"
		"INSERT INTO score SELECT " SCORE_VALUES " WHERE changes() = 0;" TRIM_SCORES,
	[CHANGE_ANSWER] =
		"INSERT INTO question VALUES (substr(:day, 1, 7), :game, :mode, :question, 1, :correct)"
		ADD_ANSWERS,
	[CHANGE_BATCH] =
		"INSERT INTO credit SELECT 0, :credit, :counter, :pulses WHERE :credit OR :pulses"
		ADD_CREDIT,
	[CHANGE_VOLUME] = "REPLACE INTO volume VALUES (0, :chosen, :configured);",
	[CHANGE_RESET_SCORES] = "DELETE FROM score" NAMED "DELETE FROM recent" NAMED,
	/* The initials only break a tie, as those of an edited file are listed with changes. */
	[CHANGE_DELETE_SCORE] =
		"DELETE FROM score WHERE id = (SELECT id FROM score WHERE " SAME_SCORE
		" ORDER BY initials != :initials LIMIT 1);",
};

/* A rescue tells the tables' rows apart by their types, so no two may have the same. */
static const struct table {
	const char *name;
	enum table_group group;
	const char *types; /* of its columns: Text or Integer, and i for one that old rows lack */
	const char *select, *insert;
	const char *trim; /* for after rows were added, or NULL */
} tables[] = {
	{ "score", TABLES_SCORES, "ITTIITIii",
	  "SELECT NULL, game, mode, eased, points, initials, time, won_ms, less_is_better"
	  " FROM score ORDER BY id",
	  "INSERT INTO score VALUES (?, ?, ?, ?, ?, ?, ?, ifnull(?, 0), ifnull(?, 0))", TRIM_SCORES },
	{ "recent", TABLES_SCORES, "ITTIIi",
	  "SELECT NULL, game, mode, eased, points, time FROM recent ORDER BY id",
	  "INSERT INTO recent VALUES (?, ?, ?, ?, ?, ifnull(?, 0))", TRIM_RECENT },
	{ "daily", TABLES_COUNTS, "TTTIIIII",
	  "SELECT day, game, mode, eased, plays, won, abandoned, seconds FROM daily",
	  "INSERT INTO daily VALUES (?, ?, ?, ?, ?, ?, ?, ?)" ADD_COUNTS, TRIM_DAYS("daily") },
	{ "total", TABLES_COUNTS, "TTIIIII",
	  "SELECT game, mode, eased, plays, won, abandoned, seconds FROM total",
	  "INSERT INTO total VALUES (?, ?, ?, ?, ?, ?, ?)" ADD_COUNTS },
	{ "figure", TABLES_COUNTS, "TTTII",
	  "SELECT day, kind, key, count, amount FROM figure",
	  "INSERT INTO figure VALUES (?, ?, ?, ?, ?)" ADD_FIGURE, TRIM_DAYS("figure") },
	{ "figure_total", TABLES_COUNTS, "TTII",
	  "SELECT kind, key, count, amount FROM figure_total",
	  "INSERT INTO figure_total VALUES (?, ?, ?, ?)" ADD_FIGURE },
	{ "question", TABLES_COUNTS, "TTTTII",
	  "SELECT month, game, mode, text, asked, correct FROM question",
	  "INSERT INTO question VALUES (?, ?, ?, ?, ?, ?)" ADD_ANSWERS, TRIM_QUESTIONS },
	{ "volume", TABLES_CABINET, "III",
	  "SELECT 0, chosen, configured FROM volume",
	  "REPLACE INTO volume VALUES (?, ?, ?)" },
	{ "credit", TABLES_CABINET, "IITI",
	  "SELECT 0, unspent, counter, pulses FROM credit",
	  "INSERT INTO credit VALUES (?, ?, ?, ?)" ADD_CREDIT },
};
/* clang-format on */

static int run_script(sqlite3 *db, const char *script, const struct change *change)
{
	const struct sql_value values[] = {
		{ ":game", .text = change->leaderboard.game },
		{ ":mode", .text = change->leaderboard.mode },
		{ ":eased", .number = leaderboard_variant(&change->leaderboard) },
		{ ":less", .number = change->leaderboard.less_is_better },
		{ ":points", .number = change->score.points },
		{ ":initials", .text = change->score.initials },
		{ ":won_ms", .number = change->score.won_ms },
		{ ":won", .number = change->outcome == OUTCOME_WON },
		{ ":abandoned", .number = change->outcome == OUTCOME_ABANDONED },
		{ ":seconds", .number = change->seconds },
		{ ":time", .number = change->wall_s },
		{ ":day", .text = change->day },
		{ ":question", .text = change->question },
		{ ":correct", .number = change->correct },
		{ ":credit", .number = change->batch.credit_change },
		{ ":counter", .text = change->batch.counted.id },
		{ ":pulses", .number = change->batch.counted.count },
		{ ":chosen", .number = change->volume.chosen },
		{ ":configured", .number = change->volume.configured },
		{ ":scores_kept", .number = SCORES_KEPT },
		{ ":recent_kept", .number = RECENT_SCORES },
		{ ":days_kept", .number = DAYS_KEPT },
		{ ":questions_kept", .number = QUESTIONS_KEPT },
		{ ":day_s", .number = (int64_t)LONGEST_DAY_S },
		{ ":day_rows", .number = DAY_RESULTS_MAX },
		{ 0 },
	};

	return sql_run(db, script, values);
}

static int add_figure(sqlite3 *db, const struct figure_record *figure)
{
	const struct sql_value values[] = {
		{ ":day", .text = figure->day },	 { ":kind", .text = figure->kind },
		{ ":key", .text = figure->key },	 { ":count", .number = figure->count },
		{ ":amount", .number = figure->amount }, { 0 },
	};

	if (!figure->count && !figure->amount)
		return SQLITE_OK;
	return sql_run(db,
		       "INSERT INTO figure VALUES (:day, :kind, :key, :count, :amount)" ADD_FIGURE
		       "INSERT INTO figure_total VALUES (:kind, :key, :count, :amount)" ADD_FIGURE,
		       values);
}

int tables_change(sqlite3 *db, const void *context)
{
	const struct change *change = context;
	int code = run_script(db, scripts[change->kind], change);

	if (!code && change->kind == CHANGE_DELETE_SCORE && !sqlite3_changes(db))
		return SQLITE_NOTFOUND;
	code = code ?: add_figure(db, &change->batch.coins);
	code = code ?: add_figure(db, &change->batch.spent);
	for (int i = 0; i < change->batch.count; i++)
		code = code ?: add_figure(db, &change->batch.figures[i]);
	return code;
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

struct merge {
	sqlite3 *db;
	const struct table *table;
	sqlite3_stmt *insert; /* prepared at the first row, as most tables have none pending */
};

static int merge_row(sqlite3_stmt *row, void *context)
{
	struct merge *merge = context;
	int code = SQLITE_OK;

	if (!merge->insert)
		code = sqlite3_prepare_v2(merge->db, merge->table->insert, -1, &merge->insert,
					  NULL);
	return code ?: insert_row(row, merge->insert);
}

static int merge_table(sqlite3 *db, sqlite3 *from, const struct table *table)
{
	struct merge merge = { db, table };
	int code = sql_read(from, table->select, NULL, merge_row, &merge);
	bool added = merge.insert;

	sqlite3_finalize(merge.insert);
	if (code || !table->trim || !added)
		return code;
	return run_script(db, table->trim, &(struct change){ 0 });
}

int tables_merge(sqlite3 *db, sqlite3 *from, unsigned int groups)
{
	int code = SQLITE_OK;

	for_each_table(table)
		if (table->group & groups)
			code = code ?: merge_table(db, from, table);
	return code;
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
		int type = sqlite3_column_type(row, i);
		const char *letters = type == SQLITE_TEXT    ? "T" :
				      type == SQLITE_INTEGER ? "Ii" :
							       "";

		if (type == SQLITE_NULL ? *types && *types != 'i' :
					  !*types || !strchr(letters, *types))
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
