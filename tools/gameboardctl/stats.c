// SPDX-License-Identifier: GPL-2.0-or-later
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "client.h"
#include "command.h"
#include "store/records.h"
#include "table.h"

/* Totals have all but the first. */
static const struct column columns[] = {
	{ "day", "DAY" },
	{ "game", "GAME" },
	{ "mode", "MODE" },
	{ "eased", "EASED" },
	{ "plays", "PLAYS" },
	{ "won", "WON" },
	{ "abandoned", "ABANDONED" },
	{ "seconds", "SECONDS" },
};

struct listing {
	const char *since; /* NULL for totals */
	char last_day[RECORD_DAY_SIZE];
	struct table table;
};

static int read_count(sd_bus_message *reply, void *context)
{
	struct listing *listing = context;
	struct table *table = &listing->table;
	struct count_record count;
	const char *day, *game, *mode;
	int flash_limited;
	int ret = sd_bus_message_read(reply, "(" COUNT_RECORD_TYPES ")", &day, &game, &mode,
				      &flash_limited, &count.plays, &count.won, &count.abandoned,
				      &count.seconds);

	if (ret <= 0)
		return ret;
	if (listing->since) {
		if (day_is_valid(day))
			snprintf(listing->last_day, sizeof(listing->last_day), "%s", day);
		if (strcmp(day, listing->since) < 0)
			return ret;
		table_text(table, day);
	}
	table_text(table, game);
	table_text(table, mode);
	table_flag(table, flash_limited);
	table_number(table, count.plays);
	table_number(table, count.won);
	table_number(table, count.abandoned);
	table_number(table, count.seconds);
	return ret;
}

static int list_totals(enum table_format format)
{
	struct listing listing = { .table = TABLE(columns) };
	sd_bus_message *reply;
	int status = client_call("GetTotals", &reply, "");

	listing.table.columns++;
	listing.table.column_count--;
	status = status ?: client_read_records(reply, read_count, &listing);
	return table_finish(&listing.table, format, status);
}

static int list_days(const char *since, enum table_format format)
{
	struct listing listing = { .since = since, .table = TABLE(columns) };
	char after[RECORD_DAY_SIZE];
	sd_bus_message *reply;
	int status;

	do {
		memcpy(after, listing.last_day, sizeof(after));
		status = client_call("GetDays", &reply, "s", after);
		status = status ?: client_read_records(reply, read_count, &listing);
	} while (!status && strcmp(listing.last_day, after) > 0);
	return table_finish(&listing.table, format, status);
}

static int stats(int argc, char **argv)
{
	static const struct option options[] = {
		{ "json", no_argument, NULL, TABLE_JSON },
		{ "csv", no_argument, NULL, TABLE_CSV },
		{ "since", required_argument, NULL, 's' },
		{ "total", no_argument, NULL, 'T' },
		{ 0 },
	};
	enum table_format format = TABLE_TEXT;
	const char *since = NULL;
	bool total = false;
	int option;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option == 's')
			since = optarg;
		else if (option == 'T')
			total = true;
		else if (option == TABLE_JSON || option == TABLE_CSV)
			format = option;
		else
			return command_usage();
	}
	if (optind < argc || (total && since))
		return command_usage();
	if (since && !day_is_valid(since))
		return command_misused("'%s' is not a day, written YYYY-MM-DD", since);
	return total ? list_totals(format) : list_days(since ?: "", format);
}

const struct command stats_command = {
	.name = "stats",
	.arguments = "[--json | --csv] [--since DAY | --total]",
	.summary = "Count the plays of each game, day by day",
	.details = "  --json, --csv  print for a script or a spreadsheet\n"
		   "  --since DAY    from that day on, written YYYY-MM-DD\n"
		   "  --total        over the cabinet's whole life\n",
	.run = stats,
};
