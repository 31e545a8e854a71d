// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdio.h>
#include <string.h>

#include "tests/support/test.h"
#include "tools/bridge/line_splitter.h"

#define MARK "\xef\xbb\xbf"

static char lines[2 * REQUEST_LINE_MAX];

static void keep_line(struct line_splitter *splitter, const char *line, size_t length)
{
	size_t used = strlen(lines);

	assert_int_equal(strlen(line), length);
	snprintf(lines + used, sizeof(lines) - used, "%s|", line);
}

static const char *split(const char *text)
{
	struct line_splitter splitter = { keep_line };

	*lines = '\0';
	line_splitter_feed(&splitter, text, strlen(text));
	line_splitter_end(&splitter);
	return lines;
}

static void a_byte_order_mark_makes_no_difference(void **state)
{
	assert_string_equal(split(MARK "watch\r\nwake"), "watch|wake|");
	assert_string_equal(split(MARK "\r\nwake\r"), "wake|");
}

static void a_cut_line_is_too_long_even_with_a_mark(void **state)
{
	char line[REQUEST_LINE_MAX + 32];

	snprintf(line, sizeof(line), MARK "volume %0*d", REQUEST_LINE_MAX, 50);
	assert_true(strcspn(split(line), "|") > REQUEST_LINE_MAX);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_byte_order_mark_makes_no_difference),
		cmocka_unit_test(a_cut_line_is_too_long_even_with_a_mark),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
