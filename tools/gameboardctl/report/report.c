// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "tools/gameboardctl/client.h"
#include "tools/gameboardctl/command.h"
#include "page.h"

static int fetch_month(struct usage *usage, const GDate *month, bool with_questions)
{
	char since[RECORD_DAY_SIZE], until[RECORD_DAY_SIZE];
	struct period period = { since, until };
	int status;

	g_date_strftime(since, sizeof(since), "%Y-%m-01", month);
	g_date_strftime(until, sizeof(until), "%Y-%m-31", month);
	status = usage_fetch_counts(usage, &period, false);
	status = status ?: usage_fetch_figures(usage, &period);
	return status || !with_questions ? status : usage_fetch_questions(usage, &period);
}

static int fetch(struct report *report)
{
	struct usage before = { 0 };
	GDate month_before = report->month;
	sd_bus_message *reply;
	int status;

	g_date_subtract_months(&month_before, 1);
	status = fetch_month(&report->usage, &report->month, true);
	status = status ?: fetch_month(&before, &month_before, false);
	report->summary = usage_summary(&report->usage);
	report->summary_before = usage_summary(&before);
	usage_free(&before);

	status = status ?: client_call("GetButtons", &reply, "");
	if (status)
		return status;
	report->buttons = bus_json_read(reply);
	sd_bus_message_unref(reply);
	return report->buttons ? EXIT_SUCCESS : client_bad_reply(-EBADMSG);
}

static int save(const struct report *report, const char *path)
{
	struct blob page = { 0 };
	FILE *file = open_memstream(&page.bytes, &page.size);
	int status;

	if (file)
		page_write(file, report);
	if (!file || fclose(file))
		status = command_failed("cannot hold the page in memory: %s", strerror(errno));
	else
		status = blob_save(path, &page);
	free(page.bytes);
	return status;
}

static int choose_month(struct report *report, const char *text)
{
	g_date_set_time_t(&report->today, time(NULL));
	report->month = report->today;
	g_date_set_day(&report->month, 1);
	if (!text)
		return EXIT_SUCCESS;
	if (strcmp(text, "last") == 0)
		g_date_subtract_months(&report->month, 1);
	else if (month_is_valid(text))
		g_date_set_dmy(&report->month, 1, strtol(strchr(text, '-') + 1, NULL, 10),
			       strtol(text, NULL, 10));
	else
		return command_misused("'%s' is not a month, written YYYY-MM, or 'last'", text);
	return EXIT_SUCCESS;
}

static int make_report(int argc, char **argv)
{
	static const struct option options[] = { { "month", required_argument, NULL, 'm' }, { 0 } };
	struct report report = { 0 };
	json_object *properties = NULL;
	const char *month = NULL;
	int option, status;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option != 'm')
			return command_usage();
		month = optarg;
	}
	if (argc - optind != 1)
		return command_usage();
	status = choose_month(&report, month);
	status = status ?: client_properties(&properties);
	status = status ?: fetch(&report);
	report.name = json_text_of(properties, "name");
	report.currency = json_text_of(properties, "currency");
	status = status ?: save(&report, argv[optind]);
	usage_free(&report.usage);
	json_object_put(report.buttons);
	json_object_put(properties);
	return status;
}

const struct command report_command = {
	.name = "report",
	.arguments = "[--month YYYY-MM] OUT.html",
	.summary = "Chart a month's visits on one page",
	.details =
		"  --month YYYY-MM  that month, or with 'last' the one before; by default this one\n"
		"\n"
		"The page needs no other file, and identifies no visitor. An OUT.html of - is the\n"
		"standard output.\n",
	.run = make_report,
};
