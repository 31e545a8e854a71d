// SPDX-License-Identifier: GPL-2.0-or-later
#include <limits.h>

#include "tests/support/test.h"
#include "tools/bridge/backoff.h"

static void the_wait_doubles_up_to_a_minute_and_is_spread_over_half_of_that(void **state)
{
	static const int longest_s[] = { 1, 2, 4, 8, 16, 32, 60, 60 };

	for (int failures = 0; failures < (int)ARRAY_SIZE(longest_s); failures++) {
		int64_t longest_us = longest_s[failures] * US_PER_S;
		int64_t low_us = INT64_MAX, high_us = 0;

		for (uint32_t i = 0; i < 1000; i++) {
			int64_t wait_us = backoff_us(failures, i * 2654435761U);

			low_us = min(low_us, wait_us);
			high_us = max(high_us, wait_us);
		}
		assert_in_range(low_us, longest_us / 2, longest_us * 55 / 100);
		assert_in_range(high_us, longest_us * 95 / 100, longest_us);
	}
	assert_int_equal(backoff_us(INT_MAX, 0), BACKOFF_MAX_US);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_wait_doubles_up_to_a_minute_and_is_spread_over_half_of_that),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
