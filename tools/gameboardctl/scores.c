// SPDX-License-Identifier: GPL-2.0-or-later
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "client.h"
#include "command.h"
#include "store/records.h"
#include "table.h"

static const struct column columns[] = {
	{ "game", "GAME" },   { "mode", "MODE" },	  { "eased", "EASED" }, { "rank", "RANK" },
	{ "score", "SCORE" }, { "initials", "INITIALS" }, { "time", "TIME" },
};

struct listing {
	struct leaderboard wanted;
	struct table table;
};

static int read_score(sd_bus_message *reply, void *context)
{
	struct listing *listing = context;
	const struct leaderboard *wanted = &listing->wanted;
	struct table *table = &listing->table;
	const char *game, *mode, *initials;
	int flash_limited, rank, points;
	int64_t wall_s;
	int ret = sd_bus_message_read(reply, "(" SCORE_RECORD_TYPES ")", &game, &mode,
				      &flash_limited, &rank, &points, &initials, &wall_s);

	if (ret <= 0 || (*wanted->game && strcmp(game, wanted->game) != 0) ||
	    (*wanted->mode && strcasecmp(mode, wanted->mode) != 0))
		return ret;
	table_text(table, game);
	table_text(table, mode);
	table_flag(table, flash_limited);
	table_number(table, rank);
	table_number(table, points);
	table_text(table, initials);
	table_time(table, wall_s);
	return ret;
}

static int list(const struct leaderboard *wanted, enum table_format format)
{
	struct listing listing = { *wanted, TABLE(columns) };
	sd_bus_message *reply;
	int status = client_call("GetScores", &reply, "");

	status = status ?: client_read_records(reply, read_score, &listing);
	return table_finish(&listing.table, format, status);
}

static int scores(int argc, char **argv)
{
	static const struct option options[] = {
		{ "json", no_argument, NULL, TABLE_JSON },
		{ "csv", no_argument, NULL, TABLE_CSV },
		{ "reset", no_argument, NULL, 'r' },
		{ 0 },
	};
	enum table_format format = TABLE_TEXT;
	struct leaderboard wanted;
	struct error err;
	bool reset = false;
	int option;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option == 'r')
			reset = true;
		else if (option == TABLE_JSON || option == TABLE_CSV)
			format = option;
		else
			return command_usage();
	}
	argc -= optind;
	argv += optind;
	if (argc > 2)
		return command_usage();
	/* A script's unset variable must not come to mean every game. */
	if (reset && (!argc || !*argv[0] || !*argv[argc - 1]))
		return command_misused("say whose scores to reset: a game, or 'all'");
	if (argc == 1 && strcasecmp(argv[0], "all") == 0)
		argc = 0;
	if (leaderboard_name_find(argc > 0 ? argv[0] : "", argc > 1 ? argv[1] : "", &wanted, &err))
		return command_misused("%s", err.text);
	if (reset)
		return client_call("ResetScores", NULL, "ss", wanted.game, wanted.mode);
	return list(&wanted, format);
}

const struct command scores_command = {
	.name = "scores",
	.arguments = "[--json | --csv | --reset] [GAME [MODE] | all]",
	.summary = "List or reset the high scores",
	.details = "  --json, --csv  print for a script or a spreadsheet\n"
		   "  --reset        forget the scores of a game, a mode, or all; counts stay\n"
		   "\n"
		   "A mode that the flash limit makes easier keeps those scores apart, as eased.\n",
	.run = scores,
};
