// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdio.h>
#include <string.h>

#include "core/random.h"
#include "input/mux.h"
#include "tests/support/test.h"

static const char panel, keyboard;
static char heard[256];

static void note(void *context, const struct input *input)
{
	static const char kinds[] = {
		[INPUT_PRESS] = '+',
		[INPUT_RELEASE] = '-',
		[INPUT_SWITCH] = 's',
		[INPUT_POINTER] = 'p',
	};
	char *end = heard + strlen(heard);

	end += sprintf(end, "%c%d", kinds[input->kind], input->index);
	if (input->kind == INPUT_SWITCH || input->kind == INPUT_POINTER)
		end += sprintf(end, "=%d", input->value);
	sprintf(end, "@%d ", (int)input->time_us);
}

static struct input_mux fresh_merger(void)
{
	*heard = '\0';
	return (struct input_mux){ .deliver = note };
}

static void a_jammed_key_does_not_block_the_real_button(void **state)
{
	struct input_mux mux = fresh_merger();

	input_mux_button(&mux, &keyboard, 1, true, 10);
	input_mux_button(&mux, &panel, 1, true, 20);
	input_mux_button(&mux, &keyboard, 1, false, 30);
	input_mux_button(&mux, &panel, 1, false, 40);
	assert_string_equal(heard, "+1@10 -1@20 +1@20 -1@40 ");
}

static void an_unplugged_device_lets_go_of_its_own_buttons(void **state)
{
	struct input_mux mux = fresh_merger();

	input_mux_button(&mux, &keyboard, 0, true, 10);
	input_mux_button(&mux, &panel, 2, true, 20);
	input_mux_button(&mux, &keyboard, 3, true, 30);
	input_mux_release_all(&mux, &keyboard, 40);
	assert_string_equal(heard, "+0@10 +2@20 +3@30 -0@40 -3@40 ");
}

static void a_switch_is_heard_only_when_it_moves(void **state)
{
	struct input_mux mux = fresh_merger();

	input_mux_switch(&mux, SWITCH_RESET, false, 1);
	input_mux_switch(&mux, SWITCH_START, true, 2);
	input_mux_switch(&mux, SWITCH_START, false, 3);
	input_mux_switch(&mux, SWITCH_START, false, 4);
	input_mux_switch(&mux, SWITCH_RESET, true, 5);
	input_mux_switch(&mux, SWITCH_START, true, 6);
	assert_string_equal(heard, "s1=0@3 s0=1@5 s1=1@6 ");
}

static void the_pointer_is_heard_only_when_it_moves_and_within_its_limit(void **state)
{
	struct input_mux mux = fresh_merger();

	input_mux_pointer(&mux, 0, 1);
	input_mux_pointer(&mux, -7, 2);
	input_mux_pointer(&mux, INT32_MAX, 3);
	assert_string_equal(heard, "p0=-7@2 p0=1000000@3 ");
}

static void check_order(void *context, const struct input *input)
{
	struct input *last = (struct input *)context + input->index;

	assert_int_not_equal(input->kind == INPUT_PRESS, last->kind == INPUT_PRESS);
	assert_true(input->time_us >= last->time_us);
	*last = *input;
}

static void each_button_alternates_with_rising_stamps_whatever_devices_do(void **state)
{
	struct input last[BUTTON_COUNT];
	struct input_mux mux = { .deliver = check_order, .context = last };
	struct rng rng = { 1 };
	char devices[3];

	for (int button = 0; button < BUTTON_COUNT; button++)
		last[button] = (struct input){ .kind = INPUT_RELEASE };
	for (int step = 0; step < 20000; step++) {
		const char *device = &devices[rng_below(&rng, sizeof(devices))];
		int button = rng_below(&rng, BUTTON_COUNT), down = rng_below(&rng, 2);

		input_mux_button(&mux, device, button, down, step + rng_below(&rng, 50));
	}
	for (size_t i = 0; i < sizeof(devices); i++)
		input_mux_release_all(&mux, &devices[i], 0);
	for (int button = 0; button < BUTTON_COUNT; button++)
		assert_true(last[button].kind == INPUT_RELEASE && last[button].time_us > 19000);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_jammed_key_does_not_block_the_real_button),
		cmocka_unit_test(an_unplugged_device_lets_go_of_its_own_buttons),
		cmocka_unit_test(a_switch_is_heard_only_when_it_moves),
		cmocka_unit_test(the_pointer_is_heard_only_when_it_moves_and_within_its_limit),
		cmocka_unit_test(each_button_alternates_with_rising_stamps_whatever_devices_do),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
