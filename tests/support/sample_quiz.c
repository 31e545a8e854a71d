// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/sample_quiz.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "content/quiz_file.h"

static void give_up(void *context, const struct error *err)
{
	errx(EXIT_FAILURE, "%s", err->text);
}

struct quiz *quiz_from_csv(const char *name, const char *language_code, const char *csv)
{
	FILE *file = fmemopen((char *)csv, strlen(csv), "r");
	struct quiz *quiz = quiz_new(name, language_code);

	if (!file || !quiz)
		err(EXIT_FAILURE, "a quiz");
	quiz_read_csv(quiz, file, name, &(struct quiz_listeners){ .mistakes.report = give_up });
	fclose(file);
	return quiz;
}

struct quiz_set *quiz_set_of(struct quiz *quiz)
{
	struct quiz_set *set = quiz_set_new();

	if (!set || quiz_set_add(set, quiz) < 0)
		err(EXIT_FAILURE, "a set of quizzes");
	return set;
}

static struct quiz *sums(const char *name, int seconds)
{
	char csv[1024] = "Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct answer,Time limit,"
			 "Explanation\n";

	for (int i = 1; i <= QUIZ_ROUND; i++)
		snprintf(csv + strlen(csv), sizeof(csv) - strlen(csv),
			 "%d + %d = ?,%d,%d,%s,%s,1,%d,2 * %d = %d\n", i, i, 2 * i, 2 * i + 1,
			 i % 2 ? "0" : "", i % 3 ? "99" : "", seconds, i, 2 * i);
	return quiz_from_csv(name, "", csv);
}

struct quiz_set *sample_quizzes(void)
{
	static struct quiz_set *set;

	if (!set) {
		set = quiz_set_of(sums("1", 10));
		if (quiz_set_add(set, sums("2", 0)) < 0)
			err(EXIT_FAILURE, "a set of quizzes");
	}
	return set;
}

const struct game *sample_game(int index)
{
	return game_with_modes(index, sample_quizzes());
}
