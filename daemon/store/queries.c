// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/queries.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "store/sql.h"

/* An answer is put on the bus by the loop, so it must stay small. */
#define DAYS_PER_ANSWER 16
#define ROWS_MAX (LEADERBOARDS_MAX * DAYS_PER_ANSWER)

#define QUESTIONS_PER_ANSWER 250

#define IS_DATE "(day IS date(day, '+0 days') AND day >= '1900')"

/* For columns that hold ASCII. The file may have been edited, and the bus refuses bad UTF-8. */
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

/* An operator's text, which may be in any script. */
static void read_utf8(sqlite3_stmt *row, int column, char *to, size_t size)
{
	copy_printable(to, size, (const char *)sqlite3_column_text(row, column) ?: "");
}

/* The leaderboard is the first three columns of a row. */
static void read_leaderboard(sqlite3_stmt *row, struct leaderboard *name)
{
	const char *mode = (const char *)sqlite3_column_text(row, 1) ?: "";

	*name = (struct leaderboard){ 0 };
	read_text(row, 0, name->game, sizeof(name->game));
	if (mode_name_is_valid(mode))
		utf8_copy(name->mode, sizeof(name->mode), mode, SIZE_MAX);
	else
		read_text(row, 1, name->mode, sizeof(name->mode));
	leaderboard_set_variant(name, sqlite3_column_int(row, 2));
}

struct listing {
	struct scores *scores;
	int64_t today_s, tomorrow_s;
};

static bool is_today(const struct listing *listing, int64_t wall_s)
{
	return wall_s >= listing->today_s && wall_s < listing->tomorrow_s;
}

static int list_score(sqlite3_stmt *row, void *context)
{
	const struct listing *listing = context;
	struct score score = { .points = read_int(row, 3, INT_MAX),
			       .wall_s = sqlite3_column_int64(row, 4),
			       .won_ms = read_int(row, 5, INT_MAX) };
	struct leaderboard leaderboard;

	read_leaderboard(row, &leaderboard);
	leaderboard.less_is_better = sqlite3_column_int(row, 6);
	read_text(row, 7, score.initials, sizeof(score.initials));
	if (is_today(listing, score.wall_s))
		scores_add(listing->scores, &leaderboard, &score);
	else
		scores_add_earlier(listing->scores, &leaderboard, &score);
	return SQLITE_OK;
}

static int list_result(sqlite3_stmt *row, void *context)
{
	const struct listing *listing = context;
	struct leaderboard leaderboard;

	read_leaderboard(row, &leaderboard);
	scores_add_result(listing->scores, &leaderboard, read_int(row, 3, INT_MAX),
			  is_today(listing, sqlite3_column_int64(row, 4)));
	return SQLITE_OK;
}

int query_score_lists(sqlite3 *db, int64_t wall_s, struct scores *scores)
{
	struct listing listing = { scores, day_start_s(wall_s, 0), day_start_s(wall_s, 1) };
	int code =
		sql_read(db,
			 "SELECT game, mode, eased, points, time, won_ms, less_is_better, initials"
			 " FROM score ORDER BY game, mode, eased, id",
			 NULL, list_score, &listing);

	if (code)
		return code;
	return sql_read(db, "SELECT game, mode, eased, points, time FROM recent ORDER BY id", NULL,
			list_result, &listing);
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
	const struct sql_value values[] = {
		{ ":day", .text = day },
		{ ":scripted", .number = VARIANT_SCRIPTED },
		{ 0 },
	};

	return sql_read(
		db,
		"SELECT (SELECT sum(plays) FROM daily WHERE day = :day AND NOT eased & :scripted),"
		" (SELECT sum(plays) FROM total WHERE NOT eased & :scripted)",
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

static int read_credit(sqlite3_stmt *row, void *credit)
{
	int64_t unspent = sqlite3_column_int64(row, 0);

	*(int64_t *)credit = clamp(unspent, INT_MIN, INT_MAX);
	return SQLITE_OK;
}

int query_credit(sqlite3 *db, int64_t *credit)
{
	*credit = 0;
	return sql_read(db, "SELECT unspent FROM credit", NULL, read_credit, credit);
}

static int read_pulses(sqlite3_stmt *row, void *context)
{
	struct pulse_count *counted = context;

	snprintf(counted->id, sizeof(counted->id), "%s",
		 (const char *)sqlite3_column_text(row, 0) ?: "");
	counted->count = sqlite3_column_int64(row, 1);
	return SQLITE_OK;
}

int query_pulses(sqlite3 *db, struct pulse_count *counted)
{
	return sql_read(db, "SELECT counter, pulses FROM credit", NULL, read_pulses, counted);
}

static void add_places(struct store_answer *answer, const struct score_list *list, bool today)
{
	const struct score_table *table = today ? &list->today : &list->all_time;

	for (int i = 0; i < table->count; i++)
		answer->scores[answer->count++] =
			(struct score_record){ list->leaderboard, today, i + 1, table->best[i] };
}

/* From the lists that the cabinet is given, so that both have the same ranks. */
static int query_scores(sqlite3 *db, bool today, int64_t wall_s, struct store_answer *answer)
{
	struct scores scores = { 0 };
	int code = query_score_lists(db, wall_s, &scores);

	answer->scores = calloc(scores.count * SCORES_KEPT + 1, sizeof(*answer->scores));
	for (size_t i = 0; answer->scores && i < scores.count; i++)
		add_places(answer, &scores.lists[i], today);
	scores_clear(&scores);
	return answer->scores ? code : SQLITE_NOMEM;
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

static int add_figure(sqlite3_stmt *row, void *context)
{
	struct store_answer *answer = context;
	struct figure_record *record = &answer->figures[answer->count++];

	read_text(row, 0, record->day, sizeof(record->day));
	read_text(row, 1, record->kind, sizeof(record->kind));
	read_text(row, 2, record->key, sizeof(record->key));
	record->count = sqlite3_column_int64(row, 3);
	record->amount = sqlite3_column_int64(row, 4);
	return SQLITE_OK;
}

static int add_question(sqlite3_stmt *row, void *context)
{
	struct store_answer *answer = context;
	struct question_record *record = &answer->questions[answer->count++];

	read_leaderboard(row, &record->leaderboard);
	read_text(row, 3, record->month, sizeof(record->month));
	read_utf8(row, 4, record->text, sizeof(record->text));
	record->asked = sqlite3_column_int64(row, 5);
	record->correct = sqlite3_column_int64(row, 6);
	return SQLITE_OK;
}

/* Of a mode's variants, the counts tell only the flash limit apart. */
#define COUNTS \
	"game, mode, eased & :limited AS limited, sum(plays), sum(won), sum(abandoned), sum(seconds)"
#define WANTED "eased & :scripted = :variant"

/* A hand-edited day that is no date cannot start a page, so it comes with the first page. */
#define NEXT_DAYS(table, condition)                                                   \
	"(day IN (SELECT DISTINCT day FROM " table " WHERE day > :day AND " condition \
	" AND " IS_DATE " ORDER BY day LIMIT :days) OR (:day = '' AND NOT " IS_DATE "))"

/* clang-format off */
static const struct query {
	const char *select; /* of at most :rows */
	sql_reader *add;
	size_t row_size;
	int rows;
} queries[] = {
	[STORE_READ_TOTALS] = {
		"SELECT " COUNTS ", '' FROM total WHERE " WANTED
		" GROUP BY game, mode, limited ORDER BY game, mode, limited LIMIT :rows",
		add_count, sizeof(struct count_record), ROWS_MAX },
	[STORE_READ_DAYS] = {
		"SELECT " COUNTS ", day FROM daily WHERE " WANTED " AND " NEXT_DAYS("daily", WANTED)
		" GROUP BY day, game, mode, limited ORDER BY day, game, mode, limited LIMIT :rows",
		add_count, sizeof(struct count_record), ROWS_MAX },
	[STORE_READ_FIGURE_TOTALS] = {
		"SELECT '', kind, key, count, amount FROM figure_total UNION ALL"
		" SELECT '', '" FIGURE_CREDIT "', '', 0, max(unspent, 0) FROM credit LIMIT :rows",
		add_figure, sizeof(struct figure_record), ROWS_MAX },
	[STORE_READ_FIGURES] = {
		"SELECT day, kind, key, count, amount FROM figure WHERE " NEXT_DAYS("figure", "TRUE")
		" ORDER BY day, kind, key LIMIT :rows",
		add_figure, sizeof(struct figure_record), ROWS_MAX },
	[STORE_READ_QUESTIONS] = {
		"SELECT game, mode, 0, month, text, asked, correct FROM question WHERE month >= :day"
		" ORDER BY month, game, mode, text LIMIT :rows OFFSET :skip",
		add_question, sizeof(struct question_record), QUESTIONS_PER_ANSWER },
};
/* clang-format on */

static int collect(sqlite3 *db, const struct query *query, const struct store_request *request,
		   struct store_answer *answer)
{
	const struct sql_value values[] = {
		{ ":day", .text = request->day },
		{ ":days", .number = DAYS_PER_ANSWER },
		{ ":rows", .number = query->rows },
		{ ":skip", .number = request->number },
		{ ":variant", .number = request->variant },
		{ ":limited", .number = VARIANT_FLASH_LIMITED },
		{ ":scripted", .number = VARIANT_SCRIPTED },
		{ 0 },
	};

	answer->rows = reallocarray(NULL, query->rows, query->row_size);
	return answer->rows ? sql_read(db, query->select, values, query->add, answer) :
			      SQLITE_NOMEM;
}

int query_rows(sqlite3 *db, const struct store_request *request, int64_t wall_s,
	       struct store_answer *answer)
{
	if (request->kind == STORE_READ_SCORES)
		return query_scores(db, request->today, wall_s, answer);
	return collect(db, &queries[request->kind], request, answer);
}
