// SPDX-License-Identifier: GPL-2.0-or-later
#include "chart.h"

#include "html.h"
#include "util/util.h"

#define CHART_HEIGHT 160
#define TEXT_ROW 20 /* the room for a line of labels */
#define COLUMN_WIDTH_MAX 44
#define CELL_HEIGHT 25
#define WEEKDAY_WIDTH 40

/* The opacity of a cell with any value at all, and the one from which its text is white. */
#define SHADE_MIN 0.08
#define SHADE_DARK 0.76

static void begin_chart(FILE *file, const char *title, int width, int height)
{
	fprintf(file, "<svg class=\"chart\" viewBox=\"0 0 %d %d\" role=\"img\"><title>%s</title>\n",
		width, height, title);
}

static void draw_label(FILE *file, const char *class, double x, double y, const char *text)
{
	fprintf(file, "<text class=\"%s\" x=\"%.1f\" y=\"%.1f\">%s</text>\n", class, x, y, text);
}

void chart_columns(FILE *file, const char *title, int width, int decimals,
		   const struct chart_column *columns, int count)
{
	const int base = CHART_HEIGHT - TEXT_ROW;
	double pitch = (double)width / count, bar = min(pitch * 0.74, COLUMN_WIDTH_MAX),
	       highest = 0;

	for (int i = 0; i < count; i++)
		highest = max(highest, columns[i].value);
	begin_chart(file, title, width, CHART_HEIGHT);
	for (int i = 0; i < count; i++) {
		const struct chart_column *column = &columns[i];
		double x = (i + 0.5) * pitch, height;
		struct caption value;

		draw_label(file, "axis", x, CHART_HEIGHT - 4, column->label);
		if (column->value <= 0)
			continue;
		height = max(column->value / highest * (base - TEXT_ROW), 1);
		fprintf(file,
			"<rect class=\"%s\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"2\"/>",
			column->marked ? "second" : "first", x - bar / 2, base - height, bar,
			height);
		snprintf(value.text, sizeof(value.text), "%.*f", decimals, column->value);
		draw_label(file, "value", x, base - height - 5, value.text);
	}
	fprintf(file, "<path class=\"rule\" d=\"M0 %d.5H%d\"/></svg>\n", base, width);
}

static void draw_cell(FILE *file, double x, int y, double width, int64_t value, int64_t highest)
{
	double shade = value ? SHADE_MIN + (1 - SHADE_MIN) * (double)value / (double)highest : 1;

	fprintf(file,
		"<rect class=\"%s\" x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\" rx=\"3\" opacity=\"%.2f\"/>",
		value ? "first" : "none", x + 1, y + 1, width - 2, CELL_HEIGHT - 2, shade);
	if (value)
		draw_label(file, shade > SHADE_DARK ? "value light" : "value", x + width / 2,
			   y + CELL_HEIGHT * 0.66, caption_number(value).text);
}

void chart_week(FILE *file, const char *title, const int64_t values[WEEKDAYS][HOURS_PER_DAY],
		int first, int end)
{
	static const char names[WEEKDAYS][4] = { "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun" };
	const int height = WEEKDAYS * CELL_HEIGHT + TEXT_ROW;
	double pitch = (double)(CHART_WIDE - WEEKDAY_WIDTH) / (end - first);
	int64_t highest = 0;

	for (int day = 0; day < WEEKDAYS; day++)
		for (int hour = first; hour < end; hour++)
			highest = max(highest, values[day][hour]);
	begin_chart(file, title, CHART_WIDE, height);
	for (int day = 0; day < WEEKDAYS; day++)
		draw_label(file, "axis", WEEKDAY_WIDTH * 0.4, (day + 0.66) * CELL_HEIGHT,
			   names[day]);
	for (int hour = first; hour < end; hour++) {
		double x = WEEKDAY_WIDTH + (hour - first) * pitch;
		struct caption time;

		for (int day = 0; day < WEEKDAYS; day++)
			draw_cell(file, x, day * CELL_HEIGHT, pitch, values[day][hour], highest);
		snprintf(time.text, sizeof(time.text), "%d:00", hour);
		draw_label(file, "axis", x + pitch / 2, height - 4, time.text);
	}
	fputs("</svg>\n", file);
}

void chart_bar(FILE *file, int64_t part, int64_t whole, int64_t full)
{
	double scale = 100.0 / (double)max(full, 1);

	fprintf(file,
		"<svg class=\"bar\" aria-hidden=\"true\">"
		"<rect class=\"pale\" width=\"%.1f%%\" height=\"100%%\" rx=\"2\"/>"
		"<rect class=\"first\" width=\"%.1f%%\" height=\"100%%\" rx=\"2\"/></svg>",
		scale * (double)whole, scale * (double)max(part, 0));
}
