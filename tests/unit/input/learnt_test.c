// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdio.h>

#include "input/learnt.h"
#include "tests/support/test.h"

/* Version 1 of the format, which every later release must read. */
#define SAVED "gameboard-debounce 1\nred 1250 0\nblue 0 17500\n"

static char saved[256];
static int saves;

static void save(void *context, const char *text)
{
	snprintf(saved, sizeof(saved), "%s", text ?: "(nothing)");
	saves++;
}

static struct learnt load(const char *text)
{
	struct learnt learnt;

	saves = 0;
	learnt_load(&learnt, &(struct learnt_storage){ text, save });
	return learnt;
}

static void what_is_saved_is_loaded(void **state)
{
	struct learnt learnt = load(NULL);

	learnt_set(&learnt, BUTTON_DOWN, (struct learnt_times){ .release_us = 17500 });
	learnt_set(&learnt, BUTTON_UP, (struct learnt_times){ .press_us = 1250 });
	learnt_save(&learnt);
	assert_string_equal(saved, SAVED);
	assert_memory_equal(load(SAVED).times, learnt.times, sizeof(learnt.times));
}

static void only_a_change_is_saved(void **state)
{
	struct learnt learnt = load(SAVED);

	learnt_set(&learnt, BUTTON_DOWN, (struct learnt_times){ .release_us = 17500 });
	learnt_save(&learnt);
	assert_int_equal(saves, 0);

	learnt_set(&learnt, BUTTON_DOWN, (struct learnt_times){});
	learnt_set(&learnt, BUTTON_UP, (struct learnt_times){});
	learnt_save(&learnt);
	learnt_save(&learnt);
	assert_int_equal(saves, 1);
	assert_string_equal(saved, "(nothing)");
}

static void a_bad_line_costs_only_its_button(void **state)
{
	struct learnt learnt = load("gameboard-debounce 1\r\nyellow 0 50001\r\nmauve 1 2\r\n"
				    "red -1 0\r\ngreen\t0  20000 \r\nblue 0");
	const struct learnt_times wanted[BUTTON_COUNT] = { [BUTTON_RIGHT].release_us = 20000 };

	assert_memory_equal(learnt.times, wanted, sizeof(wanted));
}

static void another_format_teaches_nothing(void **state)
{
	static const char *const texts[] = { "", "blue 0 17500\n",
					     "gameboard-debounce 12\nblue 0 17500\n" };

	for (size_t i = 0; i < ARRAY_SIZE(texts); i++)
		assert_int_equal(load(texts[i]).times[BUTTON_DOWN].release_us, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(what_is_saved_is_loaded),
		cmocka_unit_test(only_a_change_is_saved),
		cmocka_unit_test(a_bad_line_costs_only_its_button),
		cmocka_unit_test(another_format_teaches_nothing),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
