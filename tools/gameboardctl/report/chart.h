/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The report's charts, as inline SVG. page_style says how they look. */
#ifndef GAMEBOARD_GAMEBOARDCTL_REPORT_CHART_H
#define GAMEBOARD_GAMEBOARDCTL_REPORT_CHART_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define DAYS_PER_MONTH_MAX 31
#define HOURS_PER_DAY 24
#define WEEKDAYS 7

/* The widths of charts that span the page, or half of it. Type is as large in both. */
#define CHART_WIDE 880
#define CHART_NARROW 420

struct chart_column {
	char label[8];
	double value;
	bool marked; /* it has the second colour */
};

/* Each column shows its value, with @decimals places. @title is for those who cannot see it. */
void chart_columns(FILE *file, const char *title, int width, int decimals,
		   const struct chart_column *columns, int count);

/* Weekdays from Monday against the hours from @first to before @end, darker where there is more. */
void chart_week(FILE *file, const char *title, const int64_t values[WEEKDAYS][HOURS_PER_DAY],
		int first, int end);

/* A bar in a table's cell, which @full would fill: @part in colour, and the rest of @whole pale. */
void chart_bar(FILE *file, int64_t part, int64_t whole, int64_t full);

#endif
