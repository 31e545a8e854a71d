// SPDX-License-Identifier: GPL-2.0-or-later
/* The doctor's advice on a missing module, for word sizes that no test machine has. */
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/utsname.h>

#include "tests/support/test.h"

static int system_bits;
static struct utsname kernel = { .release = "6.12.0-never-installed" };

#undef LONG_BIT
#define LONG_BIT system_bits
#define uname(result) (*(result) = kernel)

/* It is a part of gameboardctl, not of the library that tests are linked with. */
#include "tools/gameboardctl/doctor/kernels.c" /* NOLINT(bugprone-suspicious-include) */

static char last_hint[256];

void doctor_finds(struct doctor *doctor, enum verdict verdict, const char *hint, const char *format,
		  ...)
{
	assert_int_equal(verdict, VERDICT_WARNING);
	snprintf(last_hint, sizeof(last_hint), "%s", hint);
}

static const char *hint_on(int bits, const char *machine)
{
	static struct doctor doctor;

	system_bits = bits;
	snprintf(kernel.machine, sizeof(kernel.machine), "%s", machine);
	last_hint[0] = '\0';
	check_module(&doctor);
	return last_hint;
}

static void test_a_32_bit_system_under_a_64_bit_kernel_needs_another_image(void **state)
{
	assert_string_equal(hint_on(32, "aarch64"), "Use the 64-bit image of Raspberry Pi OS.");
}

static void test_with_one_word_size_the_headers_are_enough(void **state)
{
	assert_non_null(strstr(hint_on(32, "armv7l"), "apt install linux-headers-6.12.0"));
	assert_non_null(strstr(hint_on(64, "aarch64"), "apt install linux-headers-6.12.0"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_a_32_bit_system_under_a_64_bit_kernel_needs_another_image),
		cmocka_unit_test(test_with_one_word_size_the_headers_are_enough),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
