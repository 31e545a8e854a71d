// SPDX-License-Identifier: GPL-2.0-or-later
#include <getopt.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "client.h"
#include "command.h"
#include "store/records.h"
#include "table.h"
#include "util/lines.h"

enum { COLUMN_SLOWER = 7, COLUMN_ONE_BUTTON, COLUMN_LESS_IS_BETTER, COLUMN_WON_MS };

/* The last four show for people only where a row has something to say in them. */
static const struct column all_columns[] = {
	{ "game", "GAME" },
	{ "mode", "MODE" },
	{ "eased", "EASED" },
	{ "rank", "RANK" },
	{ "score", "SCORE" },
	{ "initials", "INITIALS" },
	{ "time", "TIME" },
	[COLUMN_SLOWER] = { "slower" },
	[COLUMN_ONE_BUTTON] = { "one_button" },
	[COLUMN_LESS_IS_BETTER] = { "less_is_better" },
	[COLUMN_WON_MS] = { "won_ms" },
};

struct listing {
	struct leaderboard wanted;
	unsigned int variant;
	bool today;
	GArray *records; /* of struct score_record */
};

static bool is_wanted(const struct listing *listing, const struct leaderboard *leaderboard)
{
	const struct leaderboard *wanted = &listing->wanted;
	unsigned int variant = leaderboard_variant(leaderboard);

	return (!*wanted->game || strcmp(leaderboard->game, wanted->game) == 0) &&
	       (!*wanted->mode || strcasecmp(leaderboard->mode, wanted->mode) == 0) &&
	       (variant & (listing->variant | VARIANT_SCRIPTED)) == listing->variant;
}

static int read_score(sd_bus_message *reply, void *context)
{
	struct listing *listing = context;
	struct score_record row = { 0 };
	const char *game, *mode, *initials;
	unsigned int variant;
	int less_is_better;
	int ret = sd_bus_message_read(reply, "(" PLACE_RECORD_TYPES ")", &game, &mode, &variant,
				      &less_is_better, &row.rank, &row.score.points, &initials,
				      &row.score.wall_s, &row.score.won_ms);

	if (ret <= 0)
		return ret;
	g_strlcpy(row.leaderboard.game, game, sizeof(row.leaderboard.game));
	g_strlcpy(row.leaderboard.mode, mode, sizeof(row.leaderboard.mode));
	g_strlcpy(row.score.initials, initials, sizeof(row.score.initials));
	leaderboard_set_variant(&row.leaderboard, variant);
	row.leaderboard.less_is_better = less_is_better;
	if (is_wanted(listing, &row.leaderboard))
		g_array_append_val(listing->records, row);
	return ret;
}

static int fetch(struct listing *listing)
{
	sd_bus_message *reply;

	g_array_set_size(listing->records, 0);
	return client_call("GetScoreTables", &reply, "b", listing->today) ?:
		       client_read_records(reply, read_score, listing);
}

static void print_scores(const struct score_record *rows, size_t count, enum table_format format)
{
	struct column columns[ARRAY_SIZE(all_columns)];
	struct table table = TABLE(columns);

	memcpy(columns, all_columns, sizeof(columns));
	for (const struct score_record *row = rows; count--; row++) {
		table_text(&table, row->leaderboard.game);
		table_text(&table, row->leaderboard.mode);
		table_flag(&table, row->leaderboard.flash_limited);
		table_number(&table, row->rank);
		table_number(&table, row->score.points);
		table_text(&table, row->score.initials);
		table_time(&table, row->score.wall_s);
		table_flag(&table, row->leaderboard.slower);
		table_flag(&table, row->leaderboard.one_button);
		table_flag(&table, row->leaderboard.less_is_better);
		table_number_if(&table, row->score.won_ms, row->score.won_ms);
		if (row->leaderboard.slower)
			columns[COLUMN_SLOWER].heading = "SLOWER";
		if (row->leaderboard.one_button)
			columns[COLUMN_ONE_BUTTON].heading = "ONE BUTTON";
		if (row->leaderboard.less_is_better)
			columns[COLUMN_LESS_IS_BETTER].heading = "LESS IS BETTER";
		if (row->score.won_ms)
			columns[COLUMN_WON_MS].heading = "WON IN (ms)";
	}
	table_print(&table, format, stdout);
}

/* A person gets today's tables under those of all time. */
static int list(struct listing *listing, enum table_format format)
{
	GArray *records = listing->records;
	int status = fetch(listing);

	if (status)
		return status;
	print_scores((void *)records->data, records->len, format);
	if (format != TABLE_TEXT || listing->today)
		return EXIT_SUCCESS;
	listing->today = true;
	status = fetch(listing);
	if (!status && records->len) {
		puts("\nToday:");
		print_scores((void *)records->data, records->len, format);
	}
	return status;
}

/* The flash limit is a setting, so a mode mostly has one of its two tables, and needs no --eased. */
static const struct score_record *find_place(const struct listing *listing, int rank)
{
	const struct score_record *table = NULL;

	for (size_t i = 0; i < listing->records->len; i++) {
		const struct score_record *row =
			&g_array_index(listing->records, struct score_record, i);
		unsigned int variant = leaderboard_variant(&row->leaderboard);

		if (!table && !((variant ^ listing->variant) & ~VARIANT_FLASH_LIMITED))
			table = row;
		if (table && variant == leaderboard_variant(&table->leaderboard) &&
		    row->rank == rank)
			return row;
	}
	return NULL;
}

static int delete_score(struct listing *listing, const char *rank_text, enum table_format format)
{
	const struct score_record *row;
	int64_t rank;
	int status;

	if (!parse_integer(rank_text, 1, SCORES_KEPT, &rank))
		return command_misused("'%s' is not a rank from 1 to %d", rank_text, SCORES_KEPT);
	status = fetch(listing);
	if (status)
		return status;
	row = find_place(listing, (int)rank);
	if (!row)
		return command_failed("that table of %s %s has no rank %d", listing->wanted.game,
				      listing->wanted.mode, (int)rank);
	status = client_call("DeleteScore", NULL, "ssuisx", row->leaderboard.game,
			     row->leaderboard.mode, leaderboard_variant(&row->leaderboard),
			     row->score.points, row->score.initials, row->score.wall_s);
	if (!status)
		print_scores(row, 1, format);
	return status;
}

enum action { ACTION_LIST, ACTION_RESET = 'r', ACTION_DELETE = 'd' };

static int act(enum action action, struct listing *listing, enum table_format format, int argc,
	       char **argv)
{
	struct leaderboard *wanted = &listing->wanted;
	struct error err;

	if (action == ACTION_DELETE ? argc != 3 || !*argv[0] || !*argv[1] : argc > 2)
		return command_usage();
	/* A script's unset variable must not come to mean every game. */
	if (action == ACTION_RESET && (!argc || !*argv[0] || !*argv[argc - 1]))
		return command_misused("say whose scores to reset: a game, or 'all'");
	if (action == ACTION_RESET && (listing->today || listing->variant))
		return command_misused("a reset takes every table of a mode");
	if (argc == 1 && strcasecmp(argv[0], "all") == 0)
		argc = 0;
	if (leaderboard_name_find(argc > 0 ? argv[0] : "", argc > 1 ? argv[1] : "", wanted, &err))
		return command_misused("%s", err.text);
	if (action == ACTION_RESET)
		return client_call("ResetScores", NULL, "ss", wanted->game, wanted->mode);
	return action == ACTION_DELETE ? delete_score(listing, argv[2], format) :
					 list(listing, format);
}

static int scores(int argc, char **argv)
{
	static const struct option options[] = {
		{ "json", no_argument, NULL, TABLE_JSON },
		{ "csv", no_argument, NULL, TABLE_CSV },
		{ "reset", no_argument, NULL, ACTION_RESET },
		{ "delete", no_argument, NULL, ACTION_DELETE },
		{ "today", no_argument, NULL, 'T' },
		{ "eased", no_argument, NULL, VARIANT_FLASH_LIMITED },
		{ "slower", no_argument, NULL, VARIANT_SLOWER },
		{ "one-button", no_argument, NULL, VARIANT_ONE_BUTTON },
		{ "scripted", no_argument, NULL, VARIANT_SCRIPTED },
		{ 0 },
	};
	enum table_format format = TABLE_TEXT;
	enum action action = ACTION_LIST;
	struct listing listing = { 0 };
	int option, status;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option <= VARIANT_SCRIPTED)
			listing.variant |= option;
		else if (option == 'T')
			listing.today = true;
		else if (option == TABLE_JSON || option == TABLE_CSV)
			format = option;
		else if (option != '?' && (!action || (int)action == option))
			action = option;
		else
			return command_usage();
	}
	listing.records = g_array_new(false, false, sizeof(struct score_record));
	status = act(action, &listing, format, argc - optind, argv + optind);
	g_array_unref(listing.records);
	return status;
}

const struct command scores_command = {
	.name = "scores",
	.arguments = "[OPTION...] [GAME [MODE] | all] | --delete [OPTION...] GAME MODE RANK",
	.summary = "List, reset or delete high scores",
	.details = "  --json, --csv  print for a script or a spreadsheet\n"
		   "  --reset        forget the scores of a game, a mode, or all; counts stay\n"
		   "  --delete       remove one score from both its tables, and print it\n"
		   "\n"
		   "These choose the tables to list, or the one that RANK is in:\n"
		   "  --today        today's, and not that of all time\n"
		   "  --eased        made easier by the flash limit\n"
		   "  --slower       played at a slower pace\n"
		   "  --one-button   played with one button\n"
		   "  --scripted     started or played over the bus; listed only when asked for\n"
		   "\n"
		   "What a reset or a deletion removes is first copied, beside the database.\n",
	.run = scores,
};
