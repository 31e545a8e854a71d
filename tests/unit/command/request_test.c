// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdio.h>
#include <string.h>

#include "tests/support/test.h"
#include "tools/command/request.h"

static void expect_request(const char *line, const char *wanted)
{
	struct request request;
	char found[2048];
	struct error err;

	if (request_parse_line(line, strlen(line), &request, &err) < 0)
		snprintf(found, sizeof(found), "%s", err.text);
	else
		snprintf(found, sizeof(found), "%s%s|%s|%s|%u", request.type->name,
			 request.is_query ? "?" : "", request.text, request.mode, request.number);
	assert_string_equal(found, wanted);
}

static void a_command_reads_the_same_however_it_is_typed(void **state)
{
	static const char *const lines[] = { "start snake fast", " START\tsnake  fast \r\n",
					     "start snake:fast", "start \"snake\" 'fast'" };

	for (size_t i = 0; i < ARRAY_SIZE(lines); i++)
		expect_request(lines[i], "start|snake|fast|0");
	expect_request("start quiz Our owls", "start|quiz|Our owls|0");
	expect_request("start quiz:Our owls", "start|quiz|Our owls|0");
	expect_request("Out_Of_Order", "out-of-order|||0");
	expect_request("\xef\xbb\xbfwake\r\n", "wake|||0");
	expect_request("volume 0", "volume|||0");
	expect_request("volume", "volume?|||0");
	expect_request("language de", "language|de||0");
}

static void a_text_is_the_rest_of_the_line(void **state)
{
	expect_request("message It's  5 \"o'clock\" #1 -x",
		       "message|It's  5 \"o'clock\" #1 -x||10");
	expect_request("message --seconds 0 \" --seconds 5 \"", "message| --seconds 5 ||0");
	expect_request("message --seconds=3 --secondsy", "message|--secondsy||3");
	expect_request("message \"\"", "message|||10");
	expect_request("message \"", "message|\"||10");
}

static void a_bad_command_is_refused_with_the_cause(void **state)
{
	char line[REQUEST_LINE_MAX];

	expect_request("restore x", "there is no command 'restore'");
	expect_request("sleep now", "sleep takes no arguments");
	expect_request("wake --seconds 5", "wake has no --seconds");
	expect_request("start", "name a game, and perhaps its mode");
	expect_request("volume 101", "the volume is a whole number from 0 to 100");
	expect_request("volume 5 5", "the volume is a whole number from 0 to 100");
	expect_request("message --seconds", "--seconds is from 0 to 86400");
	expect_request("message caf\xe9", "the message is not UTF-8");
	expect_request("language \xef\xbf\xbf", "the code is not UTF-8");
	snprintf(line, sizeof(line), "out-of-order %0241d", 0);
	expect_request(line, "a message has at most 240 bytes");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_command_reads_the_same_however_it_is_typed),
		cmocka_unit_test(a_text_is_the_rest_of_the_line),
		cmocka_unit_test(a_bad_command_is_refused_with_the_cause),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
