// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <string.h>

#include "tests/support/test.h"
#include "util/lines.h"

/* Every word as "LINE=word ", and then the problem if there is one. */
static const char *read_words(const char *text, size_t size, int64_t bytes_max)
{
	static char result[1024];
	struct error err = { "" };
	struct lines lines = {
		.file = fmemopen((void *)text, size, "r"),
		.name = "f",
		.bytes_max = bytes_max,
		.err = &err,
	};
	FILE *out = fmemopen(result, sizeof(result), "w");
	const char *word;

	while (lines_next(&lines) > 0)
		while ((word = lines_word(&lines)))
			fprintf(out, "%d=%s ", lines.number, word);
	fputs(err.text, out);
	fclose(out);
	fclose(lines.file);
	return result;
}

static void files_read_alike_however_they_were_saved(void **state)
{
	static const char *const files[] = {
		"a b\n\nc\n",
		"a b\r\n\r\nc\r\n",
		"a b\r\rc",
		"\357\273\277a b\n\nc",
		" \ta \t b\t\n \t\n  c  \n\n",
		"a b # d\n# e\nc#f\n",
	};

	for (size_t i = 0; i < ARRAY_SIZE(files); i++)
		assert_string_equal(read_words(files[i], strlen(files[i]), 99), "1=a 1=b 3=c ");
}

static void limits_and_binary_are_refused_with_the_place(void **state)
{
	static char wide[LINE_BYTES_MAX + 1];

	memset(wide, 'x', sizeof(wide));
	assert_string_equal(read_words(wide, sizeof(wide), INT64_MAX),
			    "f:1: the line is longer than 16384 bytes");
	assert_string_equal(read_words("a\nb\nc\n", 6, 4),
			    "1=a 2=b f:3: the file is longer than 4 bytes");
	assert_string_equal(read_words("a\nb\0\n", 5, 99),
			    "1=a f:2: this is not plain text; save it as UTF-8");
}

static void an_integer_is_the_whole_word_and_in_range(void **state)
{
	static const char *const wrong[] = { "", "1x", "1.5", "11", "-6", "99999999999999999999" };
	int64_t number;

	assert_true(parse_integer("010", -5, 10, &number));
	assert_int_equal(number, 10);
	for (size_t i = 0; i < ARRAY_SIZE(wrong); i++)
		assert_false(parse_integer(wrong[i], -5, 10, &number));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(files_read_alike_however_they_were_saved),
		cmocka_unit_test(limits_and_binary_are_refused_with_the_place),
		cmocka_unit_test(an_integer_is_the_whole_word_and_in_range),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
