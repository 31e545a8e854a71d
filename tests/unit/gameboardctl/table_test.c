// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdlib.h>

#include "tests/support/test.h"
/* These are parts of gameboardctl, not of the library that tests are linked with. */
#include "tools/gameboardctl/table.c" /* NOLINT(bugprone-suspicious-include) */
#include "tools/gameboardctl/terminal.c" /* NOLINT(bugprone-suspicious-include) */

static const struct column columns[] = { { "name", "NAME" }, { "n", "N" }, { "hidden", NULL } };

static const char *printed(const char *text, enum table_format format)
{
	static char result[256];
	struct table table = TABLE(columns);
	FILE *file = fmemopen(result, sizeof(result), "w");

	table_text(&table, text);
	table_number(&table, -12);
	table_null(&table);
	table_print(&table, format, file);
	fclose(file);
	return strchr(result, '\n')[1] ? strchr(result, '\n') + 1 : result;
}

static void columns_line_up_whatever_the_script(void **state)
{
	assert_string_equal(printed("ab", TABLE_TEXT), "ab    -12\n");
	assert_string_equal(printed("\u00e4b", TABLE_TEXT), "\u00e4b    -12\n");
	assert_string_equal(printed("\u65e5", TABLE_TEXT), "\u65e5    -12\n");
	assert_string_equal(printed("", TABLE_TEXT), "      -12\n");
}

static void text_cannot_steer_a_terminal(void **state)
{
	assert_string_equal(printed("\033[2J\n\302\233\377", TABLE_TEXT),
			    "\\x1b[2J\\x0a\\u009b\ufffd  -12\n");
}

static void text_stays_text_in_json(void **state)
{
	assert_string_equal(printed("\"\\\n\377", TABLE_JSON),
			    "[{\"name\":\"\\\"\\\\\\n\ufffd\",\"n\":-12,\"hidden\":null}]\n");
}

static void text_stays_text_in_a_spreadsheet(void **state)
{
	assert_string_equal(printed("a=b", TABLE_CSV), "a=b,-12,\n");
	assert_string_equal(printed("a,\"b\"\n", TABLE_CSV), "\"a,\"\"b\"\"\n\",-12,\n");
	assert_string_equal(printed("=A1", TABLE_CSV), "\"'=A1\",-12,\n");
	assert_string_equal(printed(" -1", TABLE_CSV), "\"' -1\",-12,\n");
	assert_string_equal(printed("@A", TABLE_CSV), "\"'@A\",-12,\n");
	assert_string_equal(printed("+1", TABLE_CSV), "\"'+1\",-12,\n");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(columns_line_up_whatever_the_script),
		cmocka_unit_test(text_cannot_steer_a_terminal),
		cmocka_unit_test(text_stays_text_in_json),
		cmocka_unit_test(text_stays_text_in_a_spreadsheet),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
