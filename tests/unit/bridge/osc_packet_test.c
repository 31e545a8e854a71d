// SPDX-License-Identifier: GPL-2.0-or-later
#include <lo/lo.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/test.h"
#include "tools/bridge/osc_packet.h"

#define NOT_OSC "ERR the packet is not OSC;"

static void on_command(void *log, const char *line)
{
	fprintf(log, "%s;", line);
}

static void on_fader(void *log, int volume)
{
	fprintf(log, "fader %d;", volume);
}

static void on_refused(void *log, const char *cause)
{
	fprintf(log, "ERR %.21s;", cause);
}

static void expect_packet(void *packet, size_t size, const char *wanted)
{
	char found[256] = "";
	FILE *log = fmemopen(found, sizeof(found), "w");

	osc_packet_parse(packet, size,
			 &(struct osc_handler){ on_command, on_fader, on_refused, log });
	fclose(log);
	assert_string_equal(found, wanted);
}

/* The arguments are lo_message_add()'s. */
#define expect_message(wanted, path, ...)                                  \
	do {                                                               \
		lo_message message = lo_message_new();                     \
		size_t size;                                               \
		void *packet;                                              \
                                                                           \
		lo_message_add(message, __VA_ARGS__);                      \
		packet = lo_message_serialise(message, path, NULL, &size); \
		expect_packet(packet, size, wanted);                       \
		free(packet);                                              \
		lo_message_free(message);                                  \
	} while (0)

static void a_button_acts_when_pressed_and_not_when_let_go(void **state)
{
	expect_message("sleep;", "/gameboard/sleep", "");
	expect_message("sleep;", "/gameboard/sleep", "f", 1.0);
	expect_message("sleep;", "/gameboard/sleep", "T");
	expect_message("", "/gameboard/sleep", "i", 0);
	expect_message("", "/gameboard/sleep", "F");
	expect_message("", "/gameboard/sleep/z", "f", 1.0);
	expect_message("out-of-order;", "/gameboard/out-of-order", "f", 1.0);
	expect_message("start snake fast;", "/gameboard/start/snake/fast", "f", 1.0);
	expect_message("", "/gameboard/volume/50", "f", 0.0);
}

static void arguments_may_have_any_fitting_type(void **state)
{
	expect_message("volume 0;", "/gameboard/volume", "i", 0);
	expect_message("volume 50;", "/gameboard/volume", "f", 49.6);
	expect_message("volume 50;", "/gameboard/volume", "d", 50.0);
	expect_message("volume 50;", "/gameboard/volume", "h", INT64_C(50));
	expect_message("volume 50;", "/gameboard/volume", "s", "50");
	expect_message("fader 25;", "/gameboard/volume/fader", "f", 0.25);
	expect_message("start snake fast;", "/gameboard/start/snake", "S", "fast");
	expect_message("message \"\";", "/gameboard/message", "s", "");
	expect_message("message Room 12345678 2.1;", "/gameboard/message", "sif", "Room", 12345678,
		       2.1);

	expect_message("ERR for a volume from 0 t;", "/gameboard/volume", "f", 0.5);
	expect_message("ERR an argument is neithe;", "/gameboard/volume", "f", NAN);
	expect_message("ERR a fader sends one num;", "/gameboard/volume/fader", "f", 1.5);
}

static void what_is_for_others_gets_no_answer(void **state)
{
	expect_message("", "/ping", "");
	expect_message("", "/*/sleep", "");
	expect_message("", OSC_REPLY_PATH, "s", "OK");
	expect_message("", OSC_EVENT_ROOT "volume", "i", 5);
}

static void bundles_are_walked_to_a_limited_depth(void **state)
{
	lo_bundle bundle = lo_bundle_new(LO_TT_IMMEDIATE);

	lo_bundle_add_message(bundle, "/gameboard/wake", lo_message_new());
	lo_bundle_add_message(bundle, "/gameboard/attract", lo_message_new());
	for (int depth = 1; depth <= 5; depth++) {
		lo_bundle outer = lo_bundle_new((lo_timetag){ UINT32_MAX, 0 });
		size_t size;
		void *packet = lo_bundle_serialise(bundle, NULL, &size);

		expect_packet(packet, size, depth <= 4 ? "wake;attract;" : NOT_OSC);
		expect_packet(packet, size - 4, depth == 1 ? "wake;" NOT_OSC : NOT_OSC);
		free(packet);
		lo_bundle_add_bundle(outer, bundle);
		bundle = outer;
	}
	lo_bundle_free_recursive(bundle);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_button_acts_when_pressed_and_not_when_let_go),
		cmocka_unit_test(arguments_may_have_any_fitting_type),
		cmocka_unit_test(what_is_for_others_gets_no_answer),
		cmocka_unit_test(bundles_are_walked_to_a_limited_depth),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
