// SPDX-License-Identifier: GPL-2.0-or-later
#include <glib.h>
#include <string.h>

#include "core/random.h"
#include "output/lcd_layout.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

static struct lcd_layout layout;
static struct panel panel;
static int64_t next_us;

/* Each row without its trailing blanks, and '|' between the rows. */
static const char *glass(int columns, int rows, int64_t now_us)
{
	static char text[5 * LCD_CELLS_MAX];
	struct lcd_frame frame;
	char *end = text;

	next_us = lcd_layout_fill(&layout, &panel, (struct lcd_shape){ columns, rows }, now_us,
				  &frame);
	for (int cell = 0; cell < columns * rows; cell++) {
		end += g_unichar_to_utf8(frame.cells[cell] ?: ' ', end);
		if ((cell + 1) % columns)
			continue;
		while (end > text && end[-1] == ' ')
			end--;
		*end++ = '|';
	}
	end[-1] = '\0';
	return text;
}

static const char *shown(const char *text, int64_t now_us)
{
	panel_clear(&panel);
	panel_set_lcd(&panel, text);
	return glass(16, 1, now_us);
}

static const char *shown_in_place_of_english(const char *text)
{
	static const struct message message = { "over", "Game over" };
	struct translation translation = { &message, text };

	panel_set_lcd_message(&panel, &(struct language){ &translation, 1 }, &message);
	return glass(16, 1, 0);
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
		glass(20, 4, round * US_PER_S);
	}
}

static void more_rows_wrap_a_text_and_turn_its_pages(void **state)
{
	shown("Back at three o'clock, after the Donaudampfschifffahrt", 0);
	assert_string_equal(glass(20, 4, 0),
			    "Back at three|o'clock, after the|Donaudampfschifffahr|t");
	assert_true(next_us == TIME_NEVER);
	assert_string_equal(glass(16, 2, 0), "Back at three|o'clock, after");
	assert_string_equal(glass(16, 2, next_us), "the|Donaudampfschiff");
	assert_string_equal(glass(16, 2, next_us), "fahrt|");
	assert_string_equal(glass(16, 2, next_us), "Back at three|o'clock, after");
}

static void notes_take_the_rows_that_are_left(void **state)
{
	shown("Sixteen letters! And more", 0);
	panel.notes[0] = (struct panel_note){ "得分 12", "Score 12" };
	panel.notes[1] = (struct panel_note){ "A note that is too long" };
	assert_string_equal(glass(16, 2, 0), "Sixteen letters!|And more");
	assert_string_equal(glass(20, 4, 0),
			    "Sixteen letters! And|more|Score 12|A note that is too l");
	assert_string_equal(glass(20, 4, next_us),
			    "Sixteen letters! And|more|Score 12| note that is too lo");
	panel_set_lcd(&panel, "");
	assert_string_equal(glass(16, 1, 0), "Score 12");
	assert_true(next_us == TIME_NEVER);
}

static const char *cabinet_shows(struct visitor *visitor)
{
	panel = visitor_panel(visitor);
	cabinet_panel_extras(visitor->cabinet, &panel);
	return glass(20, 4, 0);
}

static void a_visit_has_the_score_and_the_buttons_in_its_notes(void **state)
{
	struct visitor *visitor = *state;

	assert_non_null(strstr(cabinet_shows(visitor), "Press any button|"));
	assert_null(strstr(cabinet_shows(visitor), "|||"));
	assert_int_equal(panel.mood.kind, MOOD_ATTRACT);
	visitor_tap(visitor, CONFIRM);
	assert_non_null(strstr(cabinet_shows(visitor), "|1:← 3:→ 4:OK||"));
	visitor_start(visitor, "snake", "classic");
	assert_string_equal(cabinet_shows(visitor), "Score 0|1:Left 2:Up|3:Right 4:Down|");
	assert_int_equal(panel.mood.kind, MOOD_PLAY);
	cabinet_set_asleep(visitor->cabinet, true, visitor->now_us);
	assert_string_equal(cabinet_shows(visitor), "|||");
	assert_int_equal(panel.mood.kind, MOOD_ASLEEP);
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
		cmocka_unit_test(more_rows_wrap_a_text_and_turn_its_pages),
		cmocka_unit_test(notes_take_the_rows_that_are_left),
		visitor_test(a_visit_has_the_score_and_the_buttons_in_its_notes),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
