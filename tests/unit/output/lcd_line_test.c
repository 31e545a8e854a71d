// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "core/random.h"
#include "output/lcd_line.h"
#include "output/lcd_text.h"
#include "tests/support/test.h"
#include "util/util.h"

static struct lcd_line line;
static struct panel panel;
static int64_t next_us;

static const char *shown(const char *text, int64_t now_us)
{
	panel_set_lcd(&panel, text);
	next_us = lcd_line_fit(&line, &panel, now_us);
	return panel.lcd;
}

static const char *shown_in_place_of_english(const char *text)
{
	static const struct message message = { "over", "Game over" };
	struct translation translation = { &message, text };

	panel_set_lcd_message(&panel, &(struct language){ &translation, 1 }, &message);
	lcd_line_fit(&line, &panel, 0);
	return panel.lcd;
}

static void a_text_that_fits_needs_no_timer(void **state)
{
	assert_string_equal(shown("ääääääääöööööööö", 0), "ääääääääöööööööö");
	assert_true(next_us == TIME_NEVER);
	assert_string_equal(shown("", 0), "");
	assert_true(next_us == TIME_NEVER);
}

static void a_long_text_rests_scrolls_rests_and_starts_again(void **state)
{
	static const struct {
		const char *cells;
		int64_t for_us;
	} steps[] = {
		{ "Drücke einen Kno", LCD_REST_US },
		{ "rücke einen Knop", LCD_STEP_US },
		{ "ücke einen Knopf", LCD_STEP_US },
		{ "cke einen Knopf!", LCD_REST_US },
	};
	int64_t now_us = 12345;

	for (size_t i = 0; i < 2 * ARRAY_SIZE(steps) + 1; i++) {
		assert_string_equal(shown("Drücke einen Knopf!", now_us), steps[i % 4].cells);
		now_us += steps[i % 4].for_us;
		assert_int_equal(next_us, now_us);
		assert_string_equal(shown("Drücke einen Knopf!", now_us - 1), steps[i % 4].cells);
	}
	assert_string_equal(shown("A new text starts at its beginning", now_us),
			    "A new text start");
}

static void pasted_text_takes_no_extra_cells(void **state)
{
	assert_string_equal(shown("Dru\u0308ck a\u200bb\u202f!", 0), "Drück ab !");
	assert_string_equal(shown("\ufb01n\u2026 q\u0301\n\uff21 😀", 0), "fin... q A");
}

static void a_script_that_it_lacks_gives_way_to_english(void **state)
{
	assert_string_equal(shown_in_place_of_english("Vieți și scor"), "Vieți și scor");
	assert_string_equal(shown_in_place_of_english("انتهت اللعبة"), "Game over");
	assert_string_equal(shown_in_place_of_english("游戏 OK"), "Game over");
}

static void with_no_english_it_shows_the_words_that_it_can(void **state)
{
	assert_string_equal(shown("Закрыто Closed 5", 0), "Closed 5");
	assert_string_equal(shown("闭馆 !", 0), "");
}

static void any_bytes_become_cells_that_it_can_show(void **state)
{
	struct rng rng = { 1 };
	char text[PANEL_LCD_BYTES + 8] = "";

	for (int round = 0; round < 500; round++) {
		const char *rest;
		int cells = 0;

		for (size_t i = 0; i < sizeof(text) - 1; i++)
			text[i] = (char)(1 + rng_below(&rng, 255));
		shown(text, 0);
		for (rest = shown(text, round * US_PER_S); *rest; cells++)
			assert_true(lcd_can_show(utf8_next(&rest)));
		assert_in_range(cells, 0, PANEL_LCD_COLUMNS);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_text_that_fits_needs_no_timer),
		cmocka_unit_test(a_long_text_rests_scrolls_rests_and_starts_again),
		cmocka_unit_test(pasted_text_takes_no_extra_cells),
		cmocka_unit_test(a_script_that_it_lacks_gives_way_to_english),
		cmocka_unit_test(with_no_english_it_shows_the_words_that_it_can),
		cmocka_unit_test(any_bytes_become_cells_that_it_can_show),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
