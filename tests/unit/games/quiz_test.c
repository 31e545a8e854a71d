// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cabinet/recording.h"
#include "games/quiz/quiz.h"
#include "tests/support/gameplay.h"
#include "tests/support/sample_quiz.h"
#include "tests/support/test.h"

#define HEADINGS \
	"Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct answer,Time limit,Explanation\n"

static struct game_instance instance;
static struct quiz_set *set;

static int release_set(void **state)
{
	quiz_set_unref(set);
	set = NULL;
	return 0;
}

static void begin_csv(const char *csv, uint64_t seed)
{
	release_set(NULL);
	set = quiz_set_of(quiz_from_csv("Test", "", csv));
	begin(&instance, &set->game, "Test", seed);
}

static const struct trace_field *field(const char *name)
{
	static struct trace_fields fields;
	size_t i = 0;

	instance_fields(&instance, &fields);
	while (strcmp(fields.fields[i].name, name) != 0)
		assert_true(++i < fields.count);
	return &fields.fields[i];
}

static int button_of(const char *answer)
{
	for (int button = 0; button < field("answers")->number; button++)
		if (strcmp(field("answers")->texts[button], answer) == 0)
			return button;
	fail_msg("no button gives '%s'", answer);
	return -1;
}

static void wait_until_open(void)
{
	while (((const struct quiz_round *)instance.state)->phase != QUIZ_OPEN)
		wait_for_change(&instance);
}

static void the_lamps_show_the_buttons_that_answer_and_then_the_right_ones(void **state)
{
	begin_csv(HEADINGS "Q,a,b,,c,1 & 4,,Because\n", 3);
	assert_int_equal(panel_of(&instance)->lamps, 0);
	assert_int_equal(field("question")->kind, TRACE_NULL);
	assert_int_equal(wait_for_change(&instance), 1000);
	assert_string_equal(field("question")->text, "Q");
	assert_int_equal(field("right")->number, BIT(button_of("a")) | BIT(button_of("c")));
	assert_int_equal(panel_of(&instance)->lamps, 0x7);
	assert_string_equal(panel_of(&instance)->lcd, "Question 1/1");

	tap(&instance, 3);
	assert_false(screen_says(&instance, "Because"));
	tap(&instance, button_of("b"));
	assert_true(screen_says(&instance, "Because") && screen_says(&instance, "Not quite"));
	assert_true(find_sprite(&instance, PICTURE_QUIZ_CROSS));
	assert_true(find_sprite(&instance, PICTURE_QUIZ_TICK));
	assert_int_equal(panel_of(&instance)->lamps, field("right")->number);
	wait_ms(&instance, 3000);
	assert_int_equal(instance_status(&instance).state, GAME_LOST);
	assert_int_equal(instance_status(&instance).score, 0);
}

static void a_quick_answer_scores_more_and_a_late_one_nothing(void **state)
{
	static const struct {
		int after_ms, score;
		const char *digits;
	} cases[] = { { 0, 200, "  20" }, { 10500, 150, "  10" }, { 20001, 0, "   0" } };

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		begin_csv(HEADINGS "Q,a,b,,,2,20\n", 1);
		wait_ms(&instance, 1000 + cases[i].after_ms);
		assert_string_equal(panel_of(&instance)->digits, cases[i].digits);
		tap(&instance, button_of("b"));
		assert_int_equal(instance_status(&instance).score, cases[i].score);
		assert_int_equal(panel_of(&instance)->tally, cases[i].score > 0);
	}
	assert_true(screen_says(&instance, "Time is up"));
}

static void the_idle_time_runs_only_without_a_clock_or_after_a_miss(void **state)
{
	begin_csv(HEADINGS "Q,a,b,,,1\n", 1);
	wait_until_open();
	assert_true(instance_deadline_us(&instance) == TIME_NEVER);
	assert_true(instance_status(&instance).waiting);

	begin_csv(HEADINGS "Q,a,b,,,1,120\nR,a,b,,,1,120\n", 1);
	wait_ms(&instance, 120000);
	assert_false(instance_status(&instance).waiting);
	wait_ms(&instance, 30000);
	assert_true(instance_status(&instance).waiting);
}

static void hammering_skips_nothing_and_questions_still_come_in_time(void **state)
{
	char csv[2048];
	int64_t explained_us = 0, unanswered_us = 0;

	snprintf(csv, sizeof(csv), HEADINGS "Q,a,b,c,d,1,,%0500d\nR,a,b,c,d,1,,%0500d\n", 0, 0);
	begin_csv(csv, 1);
	for (int i = 0; instance_status(&instance).stage == STAGE_OPEN; i++) {
		tap(&instance, i % BUTTON_COUNT);
		if (strstr(panel_of(&instance)->lcd, "Question"))
			unanswered_us += 100 * US_PER_MS;
		else
			explained_us += 100 * US_PER_MS;
		wait_ms(&instance, 100);
	}
	assert_in_range(unanswered_us, 2 * 3400 * US_PER_MS, 2 * 3600 * US_PER_MS);
	assert_in_range(explained_us, 2 * 10900 * US_PER_MS, 2 * 11100 * US_PER_MS);
}

static void answers_are_shuffled_unless_their_words_forbid_it(void **state)
{
	static const struct {
		const char *csv, *answer;
		unsigned int buttons;
	} cases[] = {
		{ HEADINGS "Q,a,b,c,d,1\n", "a", 0xf },
		{ HEADINGS "Q,a,b,c,All of the above,4\n", "a", 0x7 },
		{ HEADINGS "Q,a,b,c,All of the above,4\n", "All of the above", 0x8 },
		{ HEADINGS "Q,x,y,z,A and C,4\n", "y", 0x2 },
		{ HEADINGS "Q,TRUE,FALSE,,,2\n", "TRUE", 0x1 },
		{ "Question,Correct Answer,Incorrect Answer 1\nQ,True,False\n", "True", 0x3 },
		{ "Question,Correct Answer,Incorrect Answer 1\nQ,None of these,a\n", "a", 0x1 },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		unsigned int buttons = 0;

		for (int seed = 0; seed < 40; seed++) {
			begin_csv(cases[i].csv, seed);
			wait_until_open();
			buttons |= BIT(button_of(cases[i].answer));
		}
		assert_int_equal(buttons, cases[i].buttons);
	}
	begin_csv(HEADINGS "Q,x,y,z,A and C,4\n", 1);
	assert_true(screen_says(&instance, "C: z"));
}

static void a_round_is_ten_different_questions_from_anywhere_in_the_file(void **state)
{
	char csv[1024] = HEADINGS;
	unsigned int ever = 0;

	for (int i = 0; i < 25; i++)
		snprintf(csv + strlen(csv), sizeof(csv) - strlen(csv), "%d,a,b,,,1\n", i);
	for (int seed = 0; seed < 20; seed++) {
		unsigned int asked = 0;

		begin_csv(csv, seed);
		while (instance_status(&instance).stage == STAGE_OPEN) {
			wait_until_open();
			asked |= BIT(strtol(field("question")->text, NULL, 10));
			tap(&instance, button_of("a"));
			wait_ms(&instance, 2600);
		}
		assert_int_equal(__builtin_popcount(asked), 10);
		assert_int_equal(instance_status(&instance).state, GAME_WON);
		assert_int_equal(instance_status(&instance).score, 1000);
		ever |= asked;
	}
	assert_int_equal(ever, BIT(25) - 1);
}

static void a_language_changes_the_words_and_nothing_else(void **state)
{
	struct quiz *quiz = quiz_from_csv("Birds", "", HEADINGS "Which?,Owl,Cow,,,1,,Short\n");
	const struct language german = { .code = "de-AT" }, french = { .code = "fr" };

	quiz_add_translation(
		quiz,
		quiz_from_csv("Vögel", "de", HEADINGS "Welches?,Eule,Kuh,,,1,,Sehr viel länger\n"));
	set = quiz_set_of(quiz);
	begin(&instance, &set->game, "Birds", 1);
	wait_until_open();
	show_in(&french);
	assert_true(screen_says(&instance, "Which?"));
	show_in(&german);
	assert_true(screen_says(&instance, "Welches?") && screen_says(&instance, "Eule"));
	assert_string_equal(translate(&german, set->game.modes[0].title), "Vögel");
	assert_string_equal(field("question")->text, "Which?");
	tap(&instance, button_of("Owl"));
	assert_true(screen_says(&instance, "Sehr viel länger"));
	wait_ms(&instance, 2801);
	assert_int_equal(instance_status(&instance).state, GAME_WON);
}

static void a_recording_plays_alike_in_each_language_even_after_a_reset(void **state)
{
	const struct language german = { .code = "de" };
	char csv[2][2048] = { HEADINGS, HEADINGS };
	static struct game_instance replayed;
	static struct recording recording;
	FILE *file = tmpfile();
	struct rng rng = { 3 };
	struct quiz *quiz;
	struct error err;

	for (int i = 0; i < 2 * 25; i++)
		snprintf(strchr(csv[i % 2], '\0'), 64, "\"%s #%d\n%%0A\",a,b,Both,,%d,5,So\n",
			 i % 2 ? "Wie" : "How", i / 2, 1 + i / 2 % 3);
	quiz = quiz_from_csv("Test", "", csv[0]);
	quiz_add_translation(quiz, quiz_from_csv("Probe", "de", csv[1]));
	set = quiz_set_of(quiz);
	begin(&instance, &set->game, "Test", 9);
	recording_write_header(file, instance.game, &instance.setup);
	rewind(file);
	assert_int_equal(recording_open(&recording, file, "r", NULL, &err), 0);
	instance_start(&replayed, recording.game, &recording.setup);

	for (int i = 1; i <= 400; i++) {
		struct input input = random_input(&rng, i * 300 * US_PER_MS);

		if (i == 50 || i == 51)
			input = (struct input){ input.time_us, INPUT_SWITCH, SWITCH_RESET,
						i == 50 };
		instance_input(&instance, &input);
		instance_input(&replayed, &input);
		assert_int_equal(play_hash(&instance), play_hash(&replayed));
		assert_string_equal(quiz_question((void *)instance.state, &german)->text,
				    quiz_question((void *)replayed.state, &german)->text);
	}
	assert_memory_equal(quiz_question((void *)replayed.state, &german)->text, "Wie #", 5);
	recording_close(&recording);
	fclose(file);
}

int main(void)
{
#define quiz_test(function) cmocka_unit_test_teardown(function, release_set)
	const struct CMUnitTest tests[] = {
		quiz_test(the_lamps_show_the_buttons_that_answer_and_then_the_right_ones),
		quiz_test(a_quick_answer_scores_more_and_a_late_one_nothing),
		quiz_test(the_idle_time_runs_only_without_a_clock_or_after_a_miss),
		quiz_test(hammering_skips_nothing_and_questions_still_come_in_time),
		quiz_test(answers_are_shuffled_unless_their_words_forbid_it),
		quiz_test(a_round_is_ten_different_questions_from_anywhere_in_the_file),
		quiz_test(a_language_changes_the_words_and_nothing_else),
		quiz_test(a_recording_plays_alike_in_each_language_even_after_a_reset),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
