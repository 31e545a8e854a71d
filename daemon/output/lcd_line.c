// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/lcd_line.h"

#include <glib.h>
#include <string.h>

#include "util/unicode.h"
#include "util/util.h"

/* Appends what stands for @character, such as "fi" for the ligature. False for a lost letter. */
static bool append(GString *text, uint32_t character)
{
	gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH] = { character };
	size_t count = 1;

	if (!lcd_can_show(character))
		count = g_unichar_fully_decompose(character, true, parts, ARRAY_SIZE(parts));
	for (size_t i = 0; i < count; i++) {
		if (lcd_can_show(parts[i]))
			g_string_append_unichar(text, parts[i]);
		else if (g_unichar_isalnum(parts[i]))
			return false;
	}
	return true;
}

/* Whole words go, with the spaces after them, because what was left of one would mislead. */
static bool keep_readable_words(struct lcd_line *line, const char *source)
{
	char *plain = g_strdelimit(unicode_normalise(source), "\n", ' ');
	bool all_kept = true, any_word = false;
	GString *text = g_string_new(NULL);
	const char *rest = plain;

	while (*rest) {
		const char *end = strchrnul(rest, ' ');
		bool readable = true, is_word = false;
		size_t start = text->len;

		end += strspn(end, " ");
		while (rest < end) {
			uint32_t character = utf8_next(&rest);

			readable &= append(text, character);
			is_word |= g_unichar_isalnum(character);
		}
		if (!readable)
			g_string_truncate(text, start);
		all_kept &= readable;
		any_word |= readable && is_word;
	}
	utf8_copy(line->text, sizeof(line->text), all_kept || any_word ? g_strchomp(text->str) : "",
		  SIZE_MAX);
	g_string_free(text, true);
	g_free(plain);
	return all_kept;
}

void lcd_line_set(struct lcd_line *line, const char *text, const char *english, int64_t now_us)
{
	if (strcmp(line->source, text) == 0)
		return;
	g_strlcpy(line->source, text, sizeof(line->source));
	if (!keep_readable_words(line, text) && english)
		keep_readable_words(line, english);
	line->cells = (int)g_utf8_strlen(line->text, -1);
	line->since_us = now_us;
}

/* The text rests, steps along until its end shows, rests, and starts again. */
static int first_cell(const struct lcd_line *line, int columns, int64_t now_us, int64_t *next_us)
{
	int steps = line->cells - columns, first;
	int64_t period_us = 2 * LCD_REST_US + (steps - 1) * LCD_STEP_US, phase_us, change_us;

	if (steps <= 0)
		return 0;
	phase_us = (now_us - line->since_us) % period_us;
	first = phase_us < LCD_REST_US ? 0 : 1 + (phase_us - LCD_REST_US) / LCD_STEP_US;
	change_us = first < steps ? LCD_REST_US + first * LCD_STEP_US : period_us;
	*next_us = min(*next_us, now_us - phase_us + change_us);
	return min(first, steps);
}

/* Fills @starts with the first cell of each row, and then the end. Returns how many rows. */
static int wrap(const uint32_t *text, int length, int columns, int *starts)
{
	int rows = 0, start = 0;

	while (start < length) {
		int end = min(start + columns, length), space = end;

		while (end < length && space > start && text[space] != ' ')
			space--;
		starts[rows++] = start;
		start = space > start ? space : end;
		while (start < length && text[start] == ' ')
			start++;
	}
	starts[rows] = length;
	return rows;
}

static int first_row(const struct lcd_line *line, int rows, int rows_shown, int64_t now_us,
		     int64_t *next_us)
{
	int64_t page_us = rows_shown * LCD_ROW_US, turns = (now_us - line->since_us) / page_us;

	if (rows <= rows_shown)
		return 0;
	*next_us = min(*next_us, line->since_us + (turns + 1) * page_us);
	return turns % ((rows + rows_shown - 1) / rows_shown) * rows_shown;
}

static void copy_row(uint32_t *cells, int columns, const uint32_t *text, int length)
{
	memcpy(cells, text, min(length, columns) * sizeof(*cells));
}

int lcd_line_fit(const struct lcd_line *line, struct lcd_shape room, uint32_t *cells,
		 int64_t now_us, int64_t *next_us)
{
	int starts[PANEL_LCD_BYTES + 1], rows, first;
	const char *rest = line->text;
	uint32_t text[PANEL_LCD_BYTES];

	for (int i = 0; i < line->cells; i++)
		text[i] = utf8_next(&rest);
	if (room.rows == 1) {
		copy_row(cells, room.columns,
			 text + first_cell(line, room.columns, now_us, next_us), line->cells);
		return line->cells > 0;
	}
	rows = wrap(text, line->cells, room.columns, starts);
	first = first_row(line, rows, room.rows, now_us, next_us);
	for (int row = first; row < min(rows, first + room.rows); row++, cells += room.columns)
		copy_row(cells, room.columns, text + starts[row], starts[row + 1] - starts[row]);
	return min(rows, room.rows);
}
