// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <stdbool.h>
#include <string.h>

#include "kmod/segments.h"
#include "tests/support/test.h"

/* @wanted is four masks. */
static void expect_shown(const char *ascii, unsigned int position, const char *wanted)
{
	struct segments_text text;
	__u8 digits[4];

	assert_int_equal(segments_parse(&text, ascii, strlen(ascii)), 0);
	segments_window(&text, position, digits, sizeof(digits));
	assert_memory_equal(digits, wanted, sizeof(digits));
}

static void numerals_have_their_masks(void **state)
{
	expect_shown("0123", 0, "\x3f\x06\x5b\x4f");
	expect_shown("4567", 0, "\x66\x6d\x7d\x07");
	expect_shown("89- ", 0, "\x7f\x6f\x40\x00");
}

static void a_full_stop_joins_the_character_before_it_once(void **state)
{
	expect_shown("1.2.3.4.", 0, "\x86\xdb\xcf\xe6");
	expect_shown(".1..", 0, "\x80\x86\x80\x00");
}

static void a_text_that_fits_is_padded_and_ignores_its_position(void **state)
{
	expect_shown("", 0, "\0\0\0\0");
	expect_shown("12", 1, "\x06\x5b\0\0");
	expect_shown("0123", 3, "\x3f\x06\x5b\x4f");
}

static void a_longer_text_goes_round(void **state)
{
	expect_shown("012.34", 0, "\x3f\x06\xdb\x4f");
	expect_shown("012.34", 3, "\x4f\x66\x3f\x06");
}

static void only_printable_ascii_is_taken_and_a_refusal_changes_nothing(void **state)
{
	for (int byte = 0; byte < 256; byte++) {
		struct segments_text text = { .count = 1, .masks = { 0x49 } };
		char ascii[] = { '8', (char)byte };
		bool printable = byte >= 0x20 && byte < 0x7f;

		assert_int_equal(segments_parse(&text, ascii, 2), printable ? 0 : -EINVAL);
		if (printable)
			continue;
		assert_int_equal(text.count, 1);
		assert_int_equal(text.masks[0], 0x49);
	}
}

static void the_longest_text_fits_and_one_more_is_refused(void **state)
{
	char ascii[SEGMENTS_TEXT_MAX + 1];
	struct segments_text text;

	memset(ascii, '.', sizeof(ascii));
	assert_int_equal(segments_parse(&text, ascii, SEGMENTS_TEXT_MAX), 0);
	assert_int_equal(segments_parse(&text, ascii, sizeof(ascii)), -EMSGSIZE);
	assert_int_equal(text.count, SEGMENTS_TEXT_MAX);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(numerals_have_their_masks),
		cmocka_unit_test(a_full_stop_joins_the_character_before_it_once),
		cmocka_unit_test(a_text_that_fits_is_padded_and_ignores_its_position),
		cmocka_unit_test(a_longer_text_goes_round),
		cmocka_unit_test(only_printable_ascii_is_taken_and_a_refusal_changes_nothing),
		cmocka_unit_test(the_longest_text_fits_and_one_more_is_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
