// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdlib.h>
#include <string.h>

#include "tests/support/test.h"
#include "tools/bridge/metrics.h"
#include "util/util.h"

static void wear_and_plays_are_summed_scaled_and_escaped(void **state)
{
	static const char *const wanted[] = {
		"gameboard_plays_total{game=\"quiz\",mode=\"a\\\"\\n\\\\\",scripted=\"false\"} 7\n",
		"gameboard_play_seconds_total{game=\"quiz\",mode=\"a\\\"\\n\\\\\",scripted=\"false\"} 90\n",
		"gameboard_button_chattering{button=\"red\"} 1\n",
		"gameboard_button_stuck{button=\"blue\"} 1\n",
		"gameboard_button_presses_total{button=\"red\"} 12345678901\n",
		"gameboard_button_dropouts_total{button=\"red\"} 3\n",
		"gameboard_button_worst_bounce_seconds{button=\"red\"} 0.0045\n",
	};
	struct metrics metrics = {
		json_tokener_parse("{'games': [['quiz', 'a\\\"\\n\\\\']]}"),
		json_tokener_parse("[['red', 'chattering', 0, true, 12345678901, 2, 3, 40, 4500],"
				   " ['blue', 'stuck', 0, false, 0, 0, 0, 0, 0]]"),
		json_tokener_parse("[['', 'quiz', 'a\\\"\\n\\\\', false, 5, 1, 2, 60],"
				   " ['', 'quiz', 'a\\\"\\n\\\\', true, 2, 0, 0, 30],"
				   " ['', 'quiz', 'gone', false, 9, 0, 0, 9]]"),
	};
	char *text;
	size_t size;
	FILE *file = open_memstream(&text, &size);

	metrics_write(&metrics, file);
	fclose(file);
	for (size_t i = 0; i < ARRAY_SIZE(wanted); i++)
		if (!strstr(text, wanted[i]))
			fail_msg("no %s in %s", wanted[i], text);
	/* What was not measured is left out, and not called 0. */
	assert_null(strstr(text, "presses_total{button=\"blue\"}"));

	free(text);
	json_object_put(metrics.properties);
	json_object_put(metrics.buttons);
	json_object_put(metrics.totals);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(wear_and_plays_are_summed_scaled_and_escaped),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
