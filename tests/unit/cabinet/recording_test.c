// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdlib.h>
#include <string.h>

#include "cabinet/recording.h"
#include "tests/support/test.h"

#define HEAD "gameboard-recording 1\ngame simon\n"

static struct recording recording;
static struct error err;

/* What the writer makes of @text, or the reader's complaint. */
static const char *rewritten(const char *text)
{
	FILE *in = fmemopen((void *)text, strlen(text), "r");
	static char result[4096];
	FILE *out = fmemopen(result, sizeof(result), "w");
	int ret = recording_open(&recording, in, "r", NULL, &err);
	struct input input;

	if (ret == 0) {
		recording_write_header(out, recording.game, &recording.setup);
		while ((ret = recording_next(&recording, &input)) > 0)
			recording_write_input(out, &input);
		recording_write_end(out, recording.time_us);
	}
	recording_close(&recording);
	fclose(in);
	fclose(out);
	return ret < 0 ? err.text : result;
}

static void a_typed_recording_reads_as_a_clean_one(void **state)
{
	char *clean = strdup(rewritten("gameboard-recording 1\ngame arkanoid\nmode arcade\n"
				       "seed 18446744073709551615\noption flash_limit off\n"
				       "option start_ms 90\nlevel\n1.9\nendlevel\n5 press 3\n"
				       "5 release 3\n6 switch reset on\n7 pointer -12\n9 end\n"));

	assert_string_equal(
		rewritten("\xef\xbb\xbf# mine\r\n\r\nGameBoard-Recording\t1\r\n"
			  "GAME  Arkanoid\r\nSeed 18446744073709551615\r\nMode ARCADE\r\n"
			  "Option Flash_Limit OFF\r\noption start_ms 90\r\n"
			  "LEVEL\r\n\t1.9\r\nEndLevel # that was all\r\n"
			  "\t5\tPRESS\t3 \r\n5 Release 3\r\n6 Switch Reset ON\r\n"
			  "7 pointer -12\r\n9 End"),
		clean);
	assert_non_null(strstr(clean, "seed 18446744073709551615\noption flash_limit off\n"));
	assert_non_null(strstr(clean, "3\n6 switch reset on\n7 pointer -12\n9 end\n"));
	assert_int_equal(recording.levels.levels[0].hits[0][2], 9);
	assert_string_equal(rewritten(clean), clean);
	free(clean);
}

static void it_ends_at_end_or_else_at_the_last_input(void **state)
{
	assert_non_null(strstr(rewritten(HEAD "8 press 0\n"), "8 press 0\n8 end\n"));
	assert_non_null(strstr(rewritten(HEAD "8 end\n9 press 0\n"), "on\n8 end\n"));
	assert_non_null(strstr(rewritten(HEAD), "on\n0 end\n"));
}

static void each_fault_is_named_with_its_line(void **state)
{
	static const char *const faults[][2] = {
		{ "\n", "r:1: a recording begins with 'gameboard-recording 1'" },
		{ "gameboard-recording 3\n", "r:1: version 3 needs a newer gameboard" },
		{ "gameboard-recording 1\ngame quiz\nmode a b\n0 end\n",
		  "r:3: it holds no questions" },
		{ "gameboard-recording 2\ngame snake\nquiz\n", "r:3: questions come once" },
		{ "gameboard-recording 2\ngame quiz\nquiz\nendquiz\n",
		  "r:4: a quiz needs questions" },
		{ "gameboard-recording 2\ngame quiz\nquiz\nquestion Q\nanswer a\nright 2\n",
		  "r:6: expected the number of an answer" },
		{ "gameboard-recording 1\n5 end\n", "r:2: no 'game' line" },
		{ "gameboard-recording 1\ngame pong\n", "r:2: there is no game 'pong'" },
		{ "gameboard-recording 1\nmode fast\n", "r:2: a mode needs the name of a game" },
		{ HEAD "game snake\n", "r:3: the game has been named already" },
		{ HEAD "mode fast\n", "r:3: simon has no mode 'fast'" },
		{ HEAD "seed -1\n", "r:3: expected a seed" },
		{ HEAD "seed 18446744073709551616\n", "r:3: expected a seed" },
		{ HEAD "option flash on\n", "r:3: expected flash_limit" },
		{ HEAD "option flash_limit\n",
		  "r:3: expected 'on' or 'off' at the end of the line" },
		{ HEAD "level\n111\n", "r:4: the level on line 3 has no 'endlevel'" },
		{ HEAD "level\n1x1\nendlevel\n", "r:4: " },
		{ HEAD "1 press 4\n", "r:3: expected a button from 0 to 3, not '4'" },
		{ HEAD "1 press 1 2\n", "r:3: expected the end of the line, not '2'" },
		{ HEAD "1 push 1\n",
		  "r:3: expected press, release, switch, pointer, shown or end" },
		{ HEAD "1 switch power on\n", "r:3: expected reset, start, screen or service" },
		{ HEAD "1.5 press 1\n", "r:3: expected a time in whole microseconds, not '1.5'" },
		{ HEAD "9 press 1\n\n8 release 1\n", "r:5: the time goes back, from 9 to 8" },
		{ HEAD "9 press 1\nseed 4\n", "r:4: expected a time" },
		{ HEAD "172800000001 end\n", "r:3: the time is past the limit of 48 hours" },
		{ HEAD "99999999999999999999 end\n", "r:3: the time is past the limit" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(faults); i++) {
		const char *complaint = rewritten(faults[i][0]);

		if (strncmp(complaint, faults[i][1], strlen(faults[i][1])) != 0)
			fail_msg("got '%s', not '%s'", complaint, faults[i][1]);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_typed_recording_reads_as_a_clean_one),
		cmocka_unit_test(it_ends_at_end_or_else_at_the_last_input),
		cmocka_unit_test(each_fault_is_named_with_its_line),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
