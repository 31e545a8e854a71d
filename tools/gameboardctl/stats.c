// SPDX-License-Identifier: GPL-2.0-or-later
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "report/usage.h"
#include "table.h"

struct listing {
	const struct topic *topic;
	struct period period;
	enum table_format format;
	struct usage usage;
};

struct topic {
	const char *name;
	int (*print)(struct listing *listing);
	/* For print_figures(): the kind, and the columns of its key, count and amount. */
	const char *kind;
	struct column columns[3];
	bool numeric_key;
};

/* The first of @columns is the day, which a table that adds days up has no use for. */
static struct table table_of(const struct column *columns, size_t count, bool by_day)
{
	return (struct table){ .columns = columns + !by_day, .column_count = count - !by_day };
}

static int print_counts(struct listing *listing, bool scripted)
{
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
	struct usage *usage = &listing->usage;
	struct table table = table_of(columns, ARRAY_SIZE(columns), !listing->period.total);
	int status = usage_fetch_counts(usage, &listing->period, scripted);

	for (size_t i = 0; i < usage->count_count; i++) {
		const struct count_record *row = &usage->counts[i];

		if (!listing->period.total)
			table_text(&table, row->day);
		table_text(&table, row->leaderboard.game);
		table_text(&table, row->leaderboard.mode);
		table_flag(&table, row->leaderboard.flash_limited);
		table_number(&table, row->plays);
		table_number(&table, row->won);
		table_number(&table, row->abandoned);
		table_number(&table, row->seconds);
	}
	return table_finish(&table, listing->format, status);
}

static int print_plays(struct listing *listing)
{
	return print_counts(listing, false);
}

static int print_scripted(struct listing *listing)
{
	return print_counts(listing, true);
}

/* The table of days lacks the last of these columns, and the summary lacks the first. */
static const struct column summary_columns[] = {
	{ "day", "DAY" },
	{ "visits", "VISITS" },
	{ "median_seconds", "MEDIAN (s)" },
	{ "plays", "PLAYS" },
	{ "finished", "FINISHED" },
	{ "service_seconds", "IN SERVICE (s)" },
	{ "coins", "COINS" },
	{ "takings", "TAKINGS" },
	{ "spent", "SPENT" },
	{ "credit", "CREDIT NOW" },
};

static void add_summary(struct table *table, const struct usage *usage)
{
	struct summary summary = usage_summary(usage);

	table_number(table, summary.visits);
	table_number_if(table, summary.visits, summary.median_s);
	table_number(table, summary.plays);
	table_number(table, summary.finished);
	table_number(table, summary.service_s);
	table_number(table, summary.coins);
	table_number(table, summary.takings);
	table_number(table, summary.spent);
}

/* The counts have been fetched already. */
static int summarise(struct listing *listing)
{
	struct table table = table_of(summary_columns, ARRAY_SIZE(summary_columns), false);
	struct usage life = { 0 };
	int status = usage_fetch_figures(&listing->usage, &listing->period);

	status = status ?: usage_fetch_figures(&life, &(struct period){ "", "", true });
	add_summary(&table, &listing->usage);
	table_number(&table, usage_sum(&life, FIGURE_CREDIT, NULL).amount);
	usage_free(&life);
	return table_finish(&table, listing->format, status);
}

static int print_summary(struct listing *listing)
{
	return usage_fetch_counts(&listing->usage, &listing->period, false) ?: summarise(listing);
}

/* The earlier day of the next count and the next figure. "~" sorts after every day. */
static const char *next_day(const struct usage *usage, size_t count, size_t figure)
{
	const char *of_count = count < usage->count_count ? usage->counts[count].day : "~";
	const char *of_figure = figure < usage->figure_count ? usage->figures[figure].day : "~";

	return strcmp(of_figure, of_count) < 0 ? of_figure : of_count;
}

static int print_days(struct listing *listing)
{
	struct table table = table_of(summary_columns, ARRAY_SIZE(summary_columns) - 1, true);
	const struct usage *usage = &listing->usage;
	size_t count = 0, figure = 0;
	int status;

	if (listing->period.total)
		return print_summary(listing);
	status = usage_fetch_counts(&listing->usage, &listing->period, false);
	status = status ?: usage_fetch_figures(&listing->usage, &listing->period);
	while (!status && (count < usage->count_count || figure < usage->figure_count)) {
		const char *day = next_day(usage, count, figure);
		struct usage part = usage_in(usage, day);

		table_text(&table, day);
		add_summary(&table, &part);
		while (count < usage->count_count && !strcmp(usage->counts[count].day, day))
			count++;
		while (figure < usage->figure_count && !strcmp(usage->figures[figure].day, day))
			figure++;
	}
	return table_finish(&table, listing->format, status);
}

static int print_figures(struct listing *listing)
{
	const struct topic *topic = listing->topic;
	struct table table = TABLE(topic->columns);
	int status = usage_fetch_figures(&listing->usage, &listing->period);
	GArray *sums = usage_by_key(&listing->usage, topic->kind);

	table.column_count -= !topic->columns[2].key;
	for (size_t i = 0; i < sums->len; i++) {
		const struct figure_record *sum = &g_array_index(sums, struct figure_record, i);

		if (topic->numeric_key)
			table_number(&table, strtol(sum->key, NULL, 10));
		else
			table_text(&table, sum->key);
		table_number(&table, sum->count);
		if (topic->columns[2].key)
			table_number(&table, sum->amount);
	}
	g_array_unref(sums);
	return table_finish(&table, listing->format, status);
}

static int print_questions(struct listing *listing)
{
	static const struct column columns[] = {
		{ "month", "MONTH" }, { "quiz", "QUIZ" },	  { "answers", "ANSWERS" },
		{ "right", "RIGHT" }, { "question", "QUESTION" },
	};
	struct usage *usage = &listing->usage;
	struct table table = TABLE(columns);
	int status = usage_fetch_questions(usage, &listing->period);

	for (size_t i = 0; i < usage->question_count; i++) {
		const struct question_record *row = &usage->questions[i];

		table_text(&table, row->month);
		table_text(&table, row->leaderboard.mode);
		table_number(&table, row->asked);
		table_number(&table, row->correct);
		table_text(&table, row->text);
	}
	return table_finish(&table, listing->format, status);
}

/* With no table named, a script gets the plays, and a person their summary too. */
static int print_overview(struct listing *listing)
{
	int status = print_plays(listing);

	if (status || listing->format != TABLE_TEXT)
		return status;
	putchar('\n');
	return summarise(listing);
}

/* clang-format off */
#define VISITS { "visits", "VISITS" }, { "seconds", "SECONDS" }
/* clang-format on */

static const struct topic overview = { "", print_overview }, topics[] = {
	{ "plays", print_plays },
	{ "summary", print_summary },
	{ "days", print_days },
	{ "hours", print_figures, FIGURE_HOUR, { { "hour", "HOUR" }, VISITS }, true },
	{ "lengths",
	  print_figures,
	  FIGURE_LENGTH,
	  { { "from_seconds", "FROM (s)" }, VISITS },
	  true },
	{ "languages", print_figures, FIGURE_LANGUAGE, { { "language", "LANGUAGE" }, VISITS } },
	{ "assists",
	  print_figures,
	  FIGURE_ASSIST,
	  { { "assist", "ASSIST" }, { "plays", "PLAYS" } } },
	{ "buttons",
	  print_figures,
	  FIGURE_BUTTON,
	  { { "colour", "COLOUR" }, { "presses", "PRESSES" }, { "faults", "FAULTS" } } },
	{ "questions", print_questions },
	{ "scripted", print_scripted },
};

static const struct topic *find_topic(const char *name)
{
	for (size_t i = 0; i < ARRAY_SIZE(topics); i++)
		if (strcasecmp(topics[i].name, name) == 0)
			return &topics[i];
	return NULL;
}

static int parse_options(int argc, char **argv, struct listing *listing)
{
	static const struct option options[] = {
		{ "json", no_argument, NULL, TABLE_JSON },
		{ "csv", no_argument, NULL, TABLE_CSV },
		{ "since", required_argument, NULL, 's' },
		{ "until", required_argument, NULL, 'u' },
		{ "total", no_argument, NULL, 'T' },
		{ 0 },
	};
	struct period *period = &listing->period;
	int option;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if ((option == 's' || option == 'u') && !day_is_valid(optarg))
			return command_misused("'%s' is not a day, written YYYY-MM-DD", optarg);
		if (option == 's')
			period->since = optarg;
		else if (option == 'u')
			period->until = optarg;
		else if (option == 'T')
			period->total = true;
		else if (option == TABLE_JSON || option == TABLE_CSV)
			listing->format = option;
		else
			return command_usage();
	}
	if (argc - optind > 1 || (period->total && (*period->since || *period->until)))
		return command_usage();
	if (*period->until && strcmp(period->until, period->since) < 0)
		return command_misused("%s is before %s", period->until, period->since);
	return EXIT_SUCCESS;
}

static int stats(int argc, char **argv)
{
	struct listing listing = { &overview, { "", "" }, TABLE_TEXT };
	int status = parse_options(argc, argv, &listing);

	if (status)
		return status;
	if (optind < argc)
		listing.topic = find_topic(argv[optind]);
	if (!listing.topic)
		return command_misused("there is no table '%s'; --help lists them", argv[optind]);
	status = listing.topic->print(&listing);
	usage_free(&listing.usage);
	return status;
}

const struct command stats_command = {
	.name = "stats",
	.arguments = "[--json | --csv] [[--since DAY] [--until DAY] | --total] [TABLE]",
	.summary = "Count plays, visits, answers and takings",
	.details = "  --json, --csv  print for a script or a spreadsheet\n"
		   "  --since DAY    from that day on, written YYYY-MM-DD\n"
		   "  --until DAY    up to that day, which is included\n"
		   "  --total        over the cabinet's whole life\n"
		   "\n"
		   "TABLE is one of:\n"
		   "  plays      of each game, day by day; the default\n"
		   "  summary    visits, their median length, plays, time in service, and money\n"
		   "  days       that summary for each day\n"
		   "  hours      visits by the hour in which they began\n"
		   "  lengths    visits by their length\n"
		   "  languages  visits by language\n"
		   "  assists    plays at a slower pace, and with one button\n"
		   "  buttons    presses, and the glitches and dropouts among them\n"
		   "  questions  each quiz question's right answers, by whole months\n"
		   "  scripted   the plays that were started or played over the bus\n"
		   "\n"
		   "Money is in the currency's smallest unit.\n",
	.run = stats,
};
