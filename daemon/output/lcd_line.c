// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/lcd_line.h"

#include <glib.h>
#include <string.h>

#include "output/lcd_text.h"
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

static void begin(struct lcd_line *line, const struct panel *panel, int64_t now_us)
{
	memcpy(line->source, panel->lcd, sizeof(line->source));
	if (!keep_readable_words(line, panel->lcd) && panel->lcd_english)
		keep_readable_words(line, panel->lcd_english);
	line->cells = (int)g_utf8_strlen(line->text, -1);
	line->since_us = now_us;
}

/* The text rests, steps along until its end shows, rests, and starts again. */
static int64_t find_first_cell(const struct lcd_line *line, int64_t now_us, int *first)
{
	int steps = line->cells - PANEL_LCD_COLUMNS;
	int64_t period_us = 2 * LCD_REST_US + (steps - 1) * LCD_STEP_US;
	int64_t phase_us = (now_us - line->since_us) % period_us;

	*first = phase_us < LCD_REST_US ? 0 : 1 + (phase_us - LCD_REST_US) / LCD_STEP_US;
	*first = min(*first, steps);
	return now_us - phase_us +
	       (*first < steps ? LCD_REST_US + *first * LCD_STEP_US : period_us);
}

int64_t lcd_line_fit(struct lcd_line *line, struct panel *panel, int64_t now_us)
{
	int64_t next_us = TIME_NEVER;
	int first = 0;

	if (strcmp(line->source, panel->lcd) != 0)
		begin(line, panel, now_us);
	if (line->cells > PANEL_LCD_COLUMNS)
		next_us = find_first_cell(line, now_us, &first);
	memset(panel->lcd, 0, sizeof(panel->lcd));
	utf8_copy(panel->lcd, sizeof(panel->lcd), g_utf8_offset_to_pointer(line->text, first),
		  PANEL_LCD_COLUMNS);
	return next_us;
}
