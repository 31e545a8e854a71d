// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdlib.h>
#include <string.h>

#include "content/quiz_file.h"
#include "tests/support/test.h"

#define OURS "Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct answer,Time limit\n"

static char told[16384];

static void tell(void *kind, const struct error *err)
{
	snprintf(told + strlen(told), sizeof(told) - strlen(told), "%s%s\n", (char *)kind,
		 err->text);
}

/* The mistakes; or else the warnings, and then a line for each question. */
static const char *read_bytes(const char *csv, size_t size)
{
	const struct quiz_listeners listeners = { { tell, (char *)"" }, { tell, (char *)"! " } };
	FILE *file = fmemopen((char *)csv, size, "r");
	struct quiz *quiz = quiz_new("q", "");
	int mistakes;

	*told = '\0';
	mistakes = quiz_read_csv(quiz, file, "q.csv", &listeners);
	fclose(file);
	file = fmemopen(told, sizeof(told) - 1, "a");
	for (int i = 0; !mistakes && i < quiz->count; i++) {
		const struct question *question = &quiz->questions[i];

		fputs(question->text, file);
		for (int j = 0; j < question->answer_count; j++)
			fprintf(file, "|%s%s", question->right & BIT(j) ? "*" : "",
				question->answers[j]);
		fprintf(file, "|%d%s\n", question->seconds, question->explanation ?: "");
	}
	fclose(file);
	quiz_free(quiz);
	return told;
}

static const char *read_text(const char *csv)
{
	return read_bytes(csv, strlen(csv));
}

static void assert_refused(const char *result, const char *wanted)
{
	if (strncmp(result, "q.csv: ", 7) != 0 || !strstr(result, wanted))
		fail_msg("wanted \"%s\", and got \"%s\"", wanted, result);
}

/* Written with '|' between cells and '$' after rows, and then saved in each way. */
static void assert_reads_however_saved(const char *sheet, const char *wanted)
{
	static const char *const starts[] = { "", "\xef\xbb\xbf", "sep=|$", "\xef\xbb\xbf$||$" };
	static const char *const ends[] = { "\n", "\r\n", "\r" };

	for (size_t way = 0; way < ARRAY_SIZE(starts) * ARRAY_SIZE(ends) * 3; way++) {
		const char *start = starts[way % ARRAY_SIZE(starts)];
		const char *end = ends[way / ARRAY_SIZE(starts) % ARRAY_SIZE(ends)];
		char separator[] = { ",;\t"[way / ARRAY_SIZE(starts) / ARRAY_SIZE(ends)], '\0' };
		char whole[2048], csv[4096], *to = csv;

		snprintf(whole, sizeof(whole), "%s%s", start, sheet);
		for (const char *c = whole; *c; c++) {
			if (*c == '$' || *c == '\n' || *c == '|')
				to = stpcpy(to, *c == '|' ? separator : end);
			else
				*to++ = *c;
		}
		assert_string_equal(read_bytes(csv, to - csv), wanted);
	}
}

static void our_headings_read_in_any_case_and_order(void **state)
{
	assert_reads_however_saved(
		"\"CORRECT ANSWER\"| answer_2 ||question|Answer A|Explanation|Answer 4$"
		"b|Kuh||\" Zwei\nZeilen, \"\"ja\"\"; \"|Eule\xc2\xa0|Weil|$$||||||$"
		"4|y||5\" disk|x||z",
		"Zwei\nZeilen, \"ja\";|Eule|*Kuh|0Weil\n5\" disk|x|y|*z|0\n");
}

static void the_four_templates_read(void **state)
{
	assert_reads_however_saved(
		"|||||||$|Quiz template||||||$|\"Add questions, and answers\"||||||$$$$$"
		"|Question - max 120 characters|Answer 1 - max 75 characters|"
		"Answer 2 - max 75 characters|Answer 3 - max 75 characters|"
		"Answer 4 - max 75 characters|\"Time limit (sec) – 5, 10, 20, or 240 secs\"|"
		"Correct answer(s) - choose at least one$"
		"1|Q|a|b|c|d|60|\"1,2,3,4\"$2|R|a|b|||20.0|2$3|||||||$4||||||20|$",
		"Q|*a|*b|*c|*d|60\nR|a|*b|20\n");
	assert_reads_however_saved(
		"Question Text|Question Type|Option 1|Option 2|Option 3|Option 4|Option 5|"
		"Correct Answer|Time in seconds|Image Link|Answer explanation$"
		"\"Text of the question\n\n(required)\"|Type|One|Two|Three|Four|Five|Which|Time||$"
		"Q|Multiple Choice|a|b||||2|30||So$R|Checkbox|a||c||e|1.5|||$S||a|b||||1|||$",
		"Q|a|*b|30So\nR|*a|c|*e|0\nS|*a|b|0\n");
	assert_reads_however_saved(
		"\"Blooket\nImport Template\"|||||||||$Question #|Question Text|Answer 1|Answer 2|"
		"\"Answer 3\n(Optional)\"|\"Answer 4\n(Optional)\"|"
		"\"Time Limit (sec)\n(Max: 300 seconds)\"|"
		"\"Correct Answer(s)\n(Only include Answer #)\"||$1|Q|a|b|c||15|\"1,3\"||$2|||||||||$",
		"Q|*a|b|*c|15\n");
	assert_reads_however_saved(
		"Gimkit Spreadsheet Import Template||||$Question|Correct Answer|Incorrect Answer 1|"
		"Incorrect Answer 2 (Optional)|Incorrect Answer 3 (Optional)$2+2|4|3||1$",
		"2+2|*4|3|1|0\n");
}

static void right_answers_and_times_survive_a_spreadsheet(void **state)
{
	static const char *const cases[][2] = {
		{ "2.0,20 s", "a|*b|c|d|20" },	   { "\"2,00\",\"20,0\"", "a|*b|c|d|20" },
		{ "1.2,0", "*a|*b|c|d|0" },	   { "\"A, d\",5 seconds", "*a|b|c|*d|5" },
		{ "1 and 3", "*a|b|*c|d|0" },	   { "C),3600", "a|b|*c|d|3600" },
		{ "１、Ｃ,２０", "*a|b|*c|d|20" }, { "٢,٣٠", "a|*b|c|d|30" },
		{ "Answer 4,007", "a|b|c|*d|7" },
	};
	char csv[256], wanted[64];

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		snprintf(csv, sizeof(csv), OURS "Q,a,b,c,d,%s\n", cases[i][0]);
		snprintf(wanted, sizeof(wanted), "Q|%s\n", cases[i][1]);
		assert_string_equal(read_text(csv), wanted);
	}
}

static void a_mistake_names_its_row_and_cause(void **state)
{
	static const char *const cases[][2] = {
		{ "Q,a,b,,,3", "there is no answer 3" },
		{ "Q,a,b,c,d,12", "the correct answer '12' is not" },
		{ "Q,a,b,c,d,0", "the correct answer '0' is not" },
		{ "Q,a,b,c,d,01.02.2003", "the correct answer '01.02.2003' is not" },
		{ "Q,a,b,c,d,1-3", "the correct answer '1-3' is not" },
		{ "Q,Rome,Oslo,,,Rome", "the correct answer 'Rome' is not" },
		{ "Q,a,b,,,", "'Q' has no correct answer" },
		{ "Q,a,,,,1", "four buttons cannot play 'Q'" },
		{ ",a,b,,,1", "the question is empty" },
		{ "Q,a,a,,,1", "'a' is both a right and a wrong answer" },
		{ "Q,a,b,,,1,1.000", "the time limit '1.000'" },
		{ "Q,a,b,,,1,0:30", "the time limit '0:30'" },
		{ "Q,a,b,,,1,2 min", "the time limit '2 min'" },
		{ "Q,a,b,,,1,3601", "the time limit '3601'" },
		{ "Q,a,b,c,d,1,2,20", "more cells than headings" },
		{ "\"Hamlet\" is by,a,b,,,1", "goes on after its closing quote" },
		{ "\"Q,a,b,,,1\nR,a,b,,,1\n", "no closing quote" },
		{ "V\xf6gel,a,b,,,1", "not UTF-8; save it as \"CSV UTF-8\"" },
	};
	char csv[256];

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		snprintf(csv, sizeof(csv), "sep=,\r\n" OURS "\"Two\r\nlines\",a,b,,,1\r\n\r\n%s",
			 cases[i][0]);
		assert_refused(read_text(csv), cases[i][1]);
		assert_refused(told, "q.csv: row 4: ");
	}
	read_text(OURS "Q,a,b,,,9\nR,a,b,,,1\nS,a,b,,,9\n");
	assert_true(strstr(told, "row 2") && !strstr(told, "row 3") && strstr(told, "row 4"));
}

static void what_is_no_quiz_is_refused(void **state)
{
	static const char *const cases[][2] = {
		{ "a,b\n1,2\n", "no headings" },
		{ OURS, "no question" },
		{ "Question,Answer 1,Answer 2\n", "no heading 'Correct answer'" },
		{ "Question,Answer 1,Option 1,Correct\n", "mean the same" },
		{ "Question,Answer 1,Answer 2,Anwser 3,Correct\n", "did you mean 'answer 3'" },
		{ "Question,Question Type,Option 1,Option 2,Correct\nQ,Poll,a,b,\n",
		  "type 'Poll'" },
		{ "Question,Option 1,Option 2,Option 3,Option 4,Option 5,Correct\nQ,a,b,c,d,e,1\n",
		  "four buttons cannot play 'Q': it needs 2 to 4 answers, and has 5" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++)
		assert_refused(read_text(cases[i][0]), cases[i][1]);
	assert_refused(read_bytes("\xff\xfeQ\0u\0", 6), "CSV UTF-8");
	assert_refused(read_bytes("PK\3\4\x14\0\6\0", 8), "CSV UTF-8");
}

static void a_link_or_a_strange_column_is_left_out_with_a_warning(void **state)
{
	read_text(
		"Question,Answer 1,Answer 2,Correct,Picture,Room\nQ,a,b,1,https://example.org/x,7");
	assert_non_null(strstr(told, "! q.csv: row 1: the column 'Room'"));
	assert_non_null(strstr(told, "! q.csv: row 2: 'https://example.org/x' is left out"));
	assert_non_null(strstr(told, "\nQ|*a|b|0\n"));
}

static void the_limits_hold(void **state)
{
	char *csv = calloc(1, 1 << 20), *end = stpcpy(csv, OURS);

	for (int i = 0; i < QUIZ_QUESTIONS_MAX; i++)
		end = stpcpy(end, "Q,a,b,,,1\n");
	assert_memory_equal(read_text(csv), "Q|*a|b|0\n", 9);
	stpcpy(end, "Q,a,b,,,1\n");
	assert_refused(read_text(csv), "row 10002: there are more than 10000 questions");

	stpcpy(memset(csv + strlen(OURS), 'x', 4001) + 4001, ",a,b,,,1");
	assert_refused(read_text(csv), "is longer than 4000 bytes");
	memset(csv + strlen(OURS), 'x', 500000);
	assert_refused(read_text(csv), "row 2: a cell is far too long");
	free(csv);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(our_headings_read_in_any_case_and_order),
		cmocka_unit_test(the_four_templates_read),
		cmocka_unit_test(right_answers_and_times_survive_a_spreadsheet),
		cmocka_unit_test(a_mistake_names_its_row_and_cause),
		cmocka_unit_test(what_is_no_quiz_is_refused),
		cmocka_unit_test(a_link_or_a_strange_column_is_left_out_with_a_warning),
		cmocka_unit_test(the_limits_hold),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
