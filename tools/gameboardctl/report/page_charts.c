// SPDX-License-Identifier: GPL-2.0-or-later
/* The report's sections about time. */
#include <stdlib.h>
#include <string.h>

#include "chart.h"
#include "html.h"
#include "page.h"

#define HOURS_SHOWN_MIN 6

/* A column for each day: the count of the figures of @kind, or else their amount in hours. */
static int fill_days(const struct report *report, const char *kind, bool in_hours,
		     struct chart_column columns[DAYS_PER_MONTH_MAX])
{
	GDate date = report->month;
	int count = g_date_get_days_in_month(g_date_get_month(&date), g_date_get_year(&date));

	for (int i = 0; i < count; i++, g_date_add_days(&date, 1)) {
		char day[RECORD_DAY_SIZE];
		struct figure_record sum;
		struct usage part;

		g_date_strftime(day, sizeof(day), "%F", &date);
		part = usage_in(&report->usage, day);
		sum = usage_sum(&part, kind, NULL);
		columns[i].value = in_hours ? (double)sum.amount / 3600 : (double)sum.count;
		columns[i].marked = g_date_get_weekday(&date) >= G_DATE_SATURDAY;
		g_date_strftime(columns[i].label, sizeof(columns[i].label), "%-d", &date);
	}
	return count;
}

void section_days(FILE *file, const struct report *report)
{
	struct chart_column columns[DAYS_PER_MONTH_MAX] = { 0 };
	int count = fill_days(report, FIGURE_HOUR, false, columns), busiest = 0;
	GDate date = report->month;
	struct caption name;

	for (int i = 0; i < count; i++)
		if (columns[i].value > columns[busiest].value)
			busiest = i;
	g_date_add_days(&date, busiest);
	g_date_strftime(name.text, sizeof(name.text), "%A %-d %B", &date);
	if (section_begin(file, "Visits by day", !report->summary.visits,
			  "The busiest was %s. Saturdays and Sundays are amber.", name.text))
		chart_columns(file, "Visits on each day", CHART_WIDE, 0, columns, count);
}

void section_service(FILE *file, const struct report *report)
{
	struct chart_column columns[DAYS_PER_MONTH_MAX] = { 0 };
	int count = fill_days(report, FIGURE_SERVICE, true, columns), days = 0;

	for (int i = 0; i < count; i++)
		days += columns[i].value > 0;
	if (section_begin(file, "Hours in service", !days,
			  "Switched on and open to visitors, on %d of the month's %d days.", days,
			  count))
		chart_columns(file, "Hours in service on each day", CHART_WIDE, 1, columns, count);
}

struct week {
	int64_t visits[WEEKDAYS][HOURS_PER_DAY];
	int first, end; /* the hours that are shown */
};

static struct week fold_into_week(const struct report *report)
{
	struct week week = { .first = HOURS_PER_DAY - 1 };

	for (size_t i = 0; i < report->usage.figure_count; i++) {
		const struct figure_record *figure = &report->usage.figures[i];
		long hour = strtol(figure->key, NULL, 10);
		GDate date = report->month;

		if (strcmp(figure->kind, FIGURE_HOUR) != 0 || hour < 0 || hour >= HOURS_PER_DAY ||
		    !day_is_valid(figure->day))
			continue;
		g_date_set_day(&date, strtol(figure->day + RECORD_MONTH_SIZE, NULL, 10));
		week.visits[g_date_get_weekday(&date) - G_DATE_MONDAY][hour] += figure->count;
		week.first = min(week.first, (int)hour);
		week.end = max(week.end, (int)hour + 1);
	}
	week.first = min(week.first, HOURS_PER_DAY - HOURS_SHOWN_MIN);
	week.end = max(week.end, week.first + HOURS_SHOWN_MIN);
	return week;
}

void section_hours(FILE *file, const struct report *report)
{
	struct chart_column columns[HOURS_PER_DAY] = { 0 };
	struct week week = fold_into_week(report);
	int busiest = week.first;

	for (int hour = week.first; hour < week.end; hour++) {
		snprintf(columns[hour].label, sizeof(columns[hour].label), "%u", hour % 24U);
		for (int day = 0; day < WEEKDAYS; day++)
			columns[hour].value += (double)week.visits[day][hour];
		if (columns[hour].value > columns[busiest].value)
			busiest = hour;
	}
	columns[busiest].marked = true;
	section_begin(file, "Visits by hour", false, "The busiest began at %d:00.", busiest);
	chart_columns(file, "Visits in each hour of the day", CHART_NARROW, 0, columns + week.first,
		      week.end - week.first);
}

void section_week(FILE *file, const struct report *report)
{
	const struct week week = fold_into_week(report);

	section_begin(file, "Through the week", false,
		      "The month's visits by weekday and hour. Darker is busier.");
	chart_week(file, "Visits by weekday and hour", week.visits, week.first, week.end);
}

/* Each limit is also the start of one of the store's ranges. */
void section_lengths(FILE *file, const struct report *report)
{
	static const int limits_s[] = { 30, 60, 120, 180, 300, 600 };
	struct chart_column columns[ARRAY_SIZE(limits_s) + 1] = {
		{ "0–½" }, { "½–1" }, { "1–2" }, { "2–3" }, { "3–5" }, { "5–10" }, { "10+" },
	};
	size_t median = 0;

	for (size_t i = 0; i < report->usage.figure_count; i++) {
		const struct figure_record *figure = &report->usage.figures[i];
		size_t column = 0;

		if (strcmp(figure->kind, FIGURE_LENGTH) != 0)
			continue;
		while (column < ARRAY_SIZE(limits_s) &&
		       strtol(figure->key, NULL, 10) >= limits_s[column])
			column++;
		columns[column].value += (double)figure->count;
	}
	while (median < ARRAY_SIZE(limits_s) && report->summary.median_s >= limits_s[median])
		median++;
	columns[median].marked = true;
	section_begin(file, "Length of a visit", false, "In minutes. The median is %s.",
		      caption_duration(report->summary.median_s).text);
	chart_columns(file, "Visits by their length in minutes", CHART_NARROW, 0, columns,
		      ARRAY_SIZE(columns));
}
