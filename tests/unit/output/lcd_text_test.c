// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "core/random.h"
#include "output/lcd_text.h"
#include "tests/support/test.h"
#include "util/utf8.h"
#include "util/util.h"

#define IN_STEP "\033[Lx3y0;\033[Lx2y0;\033[LF\033[Lf"
#define ON IN_STEP "\033[L+"
#define ROW(n) "\033[Lx0y" #n ";"

static const struct lcd_shape linear = { 16, 1 }, folded = { 8, 2 };

static struct lcd_frame frame_of(const char *text)
{
	struct lcd_frame frame = {};

	for (int cell = 0; cell < LCD_CELLS_MAX && *text; cell++)
		frame.cells[cell] = utf8_next(&text);
	return frame;
}

static const char *script_after(struct lcd_shape shape, const char *text, const char *before,
				bool may_blink)
{
	struct lcd_frame frame = frame_of(text), shown = frame_of(before ?: "");
	static char script[LCD_SCRIPT_MAX];
	size_t length = lcd_script(script, shape, &frame, before ? &shown : NULL, may_blink);

	assert_true(length < sizeof(script));
	script[length] = '\0';
	return script;
}

static const char *script_for(struct lcd_shape shape, const char *text, bool repair)
{
	return script_after(shape, text, repair ? NULL : "Something quite else", true);
}

static const char *cells_for(const char *text)
{
	return script_for(linear, text, false) + strlen(ON ROW(0));
}

static void both_kinds_get_all_sixteen_characters(void **state)
{
	assert_string_equal(script_for(linear, "0123456789ABCDEFG", false),
			    ON ROW(0) "0123456789ABCDEF");
	assert_string_equal(script_for(folded, "0123456789ABCDEFG", false),
			    ON ROW(0) "01234567" ROW(1) "89ABCDEF");
}

static void only_the_rows_that_changed_are_written(void **state)
{
	assert_string_equal(script_after((struct lcd_shape){ 4, 4 }, "abcdefghijKlmnop",
					 "abcdefghijklmnop", true),
			    ON ROW(2) "ijKl");
}

static void a_repair_that_may_not_blink_clears_nothing(void **state)
{
	assert_null(strchr(script_after(folded, "Hi", NULL, false), '\f'));
	assert_non_null(strchr(script_after(folded, "Hi", NULL, true), '\f'));
}

static void no_text_blanks_it_and_puts_out_the_light(void **state)
{
	assert_string_equal(script_for(folded, "", false),
			    IN_STEP "\033[L-" ROW(0) "        " ROW(1) "        ");
}

/* The guest shows what a repair does to the controller. */
static void only_a_blank_display_is_initialised(void **state)
{
	assert_null(strstr(script_for(linear, "Hi", true), "\033[LI"));
	assert_non_null(strstr(script_for(linear, "", true), "\033[LI\033[Lc\033[Lb"));
}

static void other_alphabets_come_as_near_as_the_rom_allows(void **state)
{
	assert_string_equal(cells_for("Grüße, Łódź ÇÉİž"), "Gr\365\342e, Lodz CEIz");
	assert_string_equal(cells_for("Vieți și Bắt đầu"), "Vieti si Bat dau");
	assert_string_equal(cells_for("ｽｺｱ 20° \\~ Я😀"), "\275\272\261 20\337 /- ??   ");
}

static void no_text_acts_as_a_command(void **state)
{
	struct rng rng = { 1 };
	char text[40] = "";

	assert_string_equal(cells_for("\033[2J\f\n\b\r\t\177x"), " [2J     ?x     ");
	for (int round = 0; round < 2000; round++) {
		const char *cells;

		for (size_t i = 0; i < sizeof(text) - 1; i++)
			text[i] = (char)(1 + rng_below(&rng, 255));
		cells = cells_for(text);
		assert_int_equal(strlen(cells), 16);
		for (; *cells; cells++)
			assert_true((unsigned char)*cells >= ' ');
	}
}

static void any_shape_fits_in_the_script(void **state)
{
	static const int sizes[] = { INT32_MIN, 0, 1, 3, 16, 40, INT32_MAX };

	for (size_t i = 0; i < ARRAY_SIZE(sizes); i++)
		for (size_t j = 0; j < ARRAY_SIZE(sizes); j++)
			assert_non_null(
				strstr(script_for(lcd_shape_within_limits(sizes[i], sizes[j]),
						  "ABCDEFGHIJKLMNOP", true),
				       ROW(0) "A"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(both_kinds_get_all_sixteen_characters),
		cmocka_unit_test(only_the_rows_that_changed_are_written),
		cmocka_unit_test(a_repair_that_may_not_blink_clears_nothing),
		cmocka_unit_test(no_text_blanks_it_and_puts_out_the_light),
		cmocka_unit_test(only_a_blank_display_is_initialised),
		cmocka_unit_test(other_alphabets_come_as_near_as_the_rom_allows),
		cmocka_unit_test(no_text_acts_as_a_command),
		cmocka_unit_test(any_shape_fits_in_the_script),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
