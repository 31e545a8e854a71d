// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "board/backend_select.h"
#include "tests/support/test.h"

#define OURS .binding = BINDING_GAMEBOARD
#define STOCK .binding = BINDING_STOCK
#define CHOICE(...) backend_select(&(struct probe_state){ __VA_ARGS__ })

#define assert_waits(selection, words)                              \
	do {                                                        \
		assert_int_equal((selection).backend, BOARD_AUTO);  \
		assert_non_null(strstr((selection).reason, words)); \
	} while (0)

static void the_driver_that_has_the_board_is_used(void **state)
{
	assert_int_equal(CHOICE(OURS, .bound = true, .module_loaded = true).backend, BOARD_MODULE);
	assert_int_equal(CHOICE(STOCK, .bound = true, .module_loaded = true).backend, BOARD_STOCK);
	assert_waits(CHOICE(STOCK), "gpio-keys");
	assert_waits(CHOICE(.binding = BINDING_NONE, .module_loaded = true), "no board");
}

static void libgpiod_stands_in_for_a_module_that_cannot_be_had(void **state)
{
	assert_int_equal(CHOICE(OURS).backend, BOARD_LIBGPIOD);
	assert_int_equal(CHOICE(OURS, .module_loaded = true).backend, BOARD_LIBGPIOD);
	assert_waits(CHOICE(OURS, .module_expected = true), "waiting for the module");
	assert_waits(CHOICE(OURS, .module_expected = true, .module_loaded = true), "not taken");
}

static void libgpiod_keeps_the_board_from_a_module_that_came_too_late(void **state)
{
	struct backend_selection selection = CHOICE(OURS, .in_use = BOARD_LIBGPIOD,
						    .module_loaded = true, .module_expected = true);

	assert_int_equal(selection.backend, BOARD_LIBGPIOD);
}

static void a_configured_way_is_taken_or_none(void **state)
{
	assert_int_equal(
		CHOICE(OURS, .configured = BOARD_LIBGPIOD, .module_expected = true).backend,
		BOARD_LIBGPIOD);
	assert_waits(CHOICE(OURS, .configured = BOARD_LIBGPIOD, .bound = true), "a driver has");
	assert_waits(CHOICE(OURS, .configured = BOARD_MODULE), "waiting for the module");
	assert_waits(CHOICE(OURS, .configured = BOARD_STOCK, .bound = true), "the settings ask");
	assert_waits(CHOICE(STOCK, .configured = BOARD_MODULE, .bound = true), "the settings ask");
}

static void check_choice(const struct probe_state *now)
{
	struct backend_selection selection = backend_select(now);
	bool seizes = selection.backend == BOARD_LIBGPIOD && now->in_use != BOARD_LIBGPIOD;

	if (selection.backend == BOARD_AUTO)
		assert_true(*selection.reason && *selection.hint);
	else if (now->configured != BOARD_AUTO)
		assert_int_equal(selection.backend, now->configured);
	if (seizes && now->configured != BOARD_LIBGPIOD)
		assert_false(now->module_expected || now->bound);
}

static void in_no_circumstances_are_lines_taken_from_the_module(void **state)
{
	for (int bits = 0; bits < 3 << 7; bits++)
		check_choice(&(struct probe_state){
			.configured = bits & 3,
			.in_use = bits >> 2 & 3,
			.bound = bits & BIT(4),
			.module_loaded = bits & BIT(5),
			.module_expected = bits & BIT(6),
			.binding = bits >> 7,
		});
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_driver_that_has_the_board_is_used),
		cmocka_unit_test(libgpiod_stands_in_for_a_module_that_cannot_be_had),
		cmocka_unit_test(libgpiod_keeps_the_board_from_a_module_that_came_too_late),
		cmocka_unit_test(a_configured_way_is_taken_or_none),
		cmocka_unit_test(in_no_circumstances_are_lines_taken_from_the_module),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
