// SPDX-License-Identifier: GPL-2.0-or-later
#include "page.h"

#include <limits.h>
#include <stdarg.h>

#include "cabinet/credits.h"
#include "html.h"

#define CHANGE_SHOWN_MAX 10 /* a month with this many times the last one's is not compared */

static struct caption caption_date(const GDate *date, const char *format)
{
	struct caption caption = { "" };

	g_date_strftime(caption.text, sizeof(caption.text), format, date);
	return caption;
}

static bool is_current(const struct report *report)
{
	return g_date_get_year(&report->month) == g_date_get_year(&report->today) &&
	       g_date_get_month(&report->month) == g_date_get_month(&report->today);
}

bool section_begin(FILE *file, const char *heading, bool is_empty, const char *format, ...)
{
	va_list arguments;

	fprintf(file, "<h2>%s</h2>\n", heading);
	if (is_empty) {
		fputs("<p class=\"empty\">Nothing was recorded in this month.</p>\n", file);
		return false;
	}
	fputs("<p>", file);
	va_start(arguments, format);
	vfprintf(file, format, arguments);
	va_end(arguments);
	fputs("</p>\n", file);
	return true;
}

static void write_heading(FILE *file, const struct report *report)
{
	static const char *const colours[] = { "#ffcf33", "#ff5a64", "#35d98b", "#45a6ff" };
	struct caption month = caption_date(&report->month, "%B %Y");

	fputs("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
	      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
	      "<meta http-equiv=\"Content-Security-Policy\""
	      " content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<title>",
	      file);
	html_text(file, report->name);
	fprintf(file, ", %s</title>\n<style>\n%s</style>\n</head>\n<body>\n", month.text,
		page_style);

	fputs("<header><svg viewBox=\"0 0 100 22\" aria-hidden=\"true\">", file);
	for (size_t i = 0; i < ARRAY_SIZE(colours); i++)
		fprintf(file, "<circle cx=\"%zu\" cy=\"11\" r=\"10\" fill=\"%s\"/>", 11 + 26 * i,
			colours[i]);
	fprintf(file, "</svg>\n<p>Visitor report · %s%s</p>\n<h1><bdi>", month.text,
		is_current(report) ? ", so far" : "");
	html_text(file, report->name);
	fputs("</bdi></h1></header>\n", file);
}

/* A month that has not ended is not compared with a whole one. */
static struct caption caption_change(const struct report *report, int64_t now, int64_t before)
{
	struct caption caption = { "" };
	GDate month = report->month;

	if (is_current(report) || !now || now >= CHANGE_SHOWN_MAX * before)
		return caption;
	g_date_subtract_months(&month, 1);
	snprintf(caption.text, sizeof(caption.text), "%s%.8s on %.12s", now < before ? "−" : "+",
		 caption_share(ABS(now - before), before).text, caption_date(&month, "%B").text);
	return caption;
}

static void write_headline(FILE *file, const char *name, struct caption value, const char *before,
			   const char *after)
{
	fprintf(file, "<div><dt>%s</dt><dd>", name);
	html_text(file, value.text);
	fprintf(file, "</dd><dd>%s%s</dd></div>\n", before, after);
}

static struct caption caption_money(const struct report *report, int64_t amount)
{
	struct amount_text money = amount_text(report->currency, (int)min(amount, INT_MAX));
	struct caption caption;

	g_strlcpy(caption.text, money.text, sizeof(caption.text));
	return caption;
}

static void write_headlines(FILE *file, const struct report *report)
{
	const struct summary *now = &report->summary, *before = &report->summary_before;

	fputs("<dl>\n", file);
	write_headline(file, "Visits", caption_number(now->visits),
		       caption_change(report, now->visits, before->visits).text, "");
	if (now->visits)
		write_headline(file, "Median visit", caption_duration(now->median_s),
			       caption_duration(now->visit_s).text, " in all");
	write_headline(file, "Games played", caption_number(now->plays),
		       caption_change(report, now->plays, before->plays).text, "");
	if (now->plays)
		write_headline(file, "Finished", caption_share(now->finished, now->plays),
			       caption_number(now->finished).text, " won or lost");
	write_headline(file, "Hours in service", caption_number((now->service_s + 1800) / 3600), "",
		       "");
	if (now->coins)
		write_headline(file, "Takings", caption_money(report, now->takings),
			       caption_number(now->coins).text,
			       now->coins == 1 ? " coin" : " coins");
	fputs("</dl>\n", file);
}

static void write_footer(FILE *file, const struct report *report)
{
	fprintf(file,
		"<footer>A visit lasts from the press that wakes the cabinet until the visitor's "
		"last, so a group that takes turns is one visit. Games that staff or a show "
		"controller started remotely are left out. Only sums are kept: nothing here "
		"identifies a visitor. Made on %s by gameboard " GAMEBOARD_VERSION ".</footer>\n"
		"</body>\n</html>\n",
		caption_date(&report->today, "%-d %B %Y").text);
}

typedef void section_writer(FILE *file, const struct report *report);

static void write_section(FILE *file, const struct report *report, section_writer *write)
{
	fputs(write == section_questions ? "<section class=\"long\">\n" : "<section>\n", file);
	write(file, report);
	fputs("</section>\n", file);
}

static void write_pair(FILE *file, const struct report *report, section_writer *first,
		       section_writer *second)
{
	fputs("<div class=\"pair\">\n", file);
	write_section(file, report, first);
	write_section(file, report, second);
	fputs("</div>\n", file);
}

void page_write(FILE *file, const struct report *report)
{
	write_heading(file, report);
	write_headlines(file, report);
	write_section(file, report, section_days);
	if (report->summary.visits) {
		write_pair(file, report, section_hours, section_lengths);
		write_section(file, report, section_week);
	}
	write_section(file, report, section_service);
	write_section(file, report, section_games);
	if (report->summary.visits)
		write_pair(file, report, section_languages, section_assists);
	if (report->usage.question_count)
		write_section(file, report, section_questions);
	write_section(file, report, section_buttons);
	write_footer(file, report);
}
