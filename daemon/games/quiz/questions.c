// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/quiz/questions.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "games/quiz/quiz.h"

struct quiz *quiz_new(const char *name, const char *language_code)
{
	struct quiz *quiz = calloc(1, sizeof(*quiz));

	if (!quiz)
		return NULL;
	utf8_copy(quiz->name, sizeof(quiz->name), name, SIZE_MAX);
	/* A long name may have been cut after a space. */
	for (size_t end = strlen(quiz->name); end && quiz->name[end - 1] == ' '; end--)
		quiz->name[end - 1] = '\0';
	quiz->title.key = strdup(language_code);
	if (quiz->title.key && quiz_retitle(quiz, name) == 0)
		return quiz;
	quiz_free(quiz);
	return NULL;
}

int quiz_retitle(struct quiz *quiz, const char *title)
{
	char *copy = strdup(title);

	if (!copy)
		return -ENOMEM;
	free((char *)quiz->title.english);
	quiz->title.english = copy;
	return 0;
}

struct question *quiz_add_question(struct quiz *quiz)
{
	const int batch = 32;

	if (quiz->count % batch == 0) {
		struct question *questions =
			reallocarray(quiz->questions, quiz->count + batch, sizeof(*questions));

		if (!questions)
			return NULL;
		quiz->questions = questions;
	}
	quiz->questions[quiz->count] = (struct question){ 0 };
	return &quiz->questions[quiz->count++];
}

static void release_question(struct question *question)
{
	free(question->text);
	for (int i = 0; i < question->answer_count; i++)
		free(question->answers[i]);
	free(question->explanation);
	free(question->picture_path);
	free(question->sound_path);
}

void quiz_free(struct quiz *quiz)
{
	while (quiz) {
		struct quiz *next = quiz->translation;

		for (int i = 0; i < quiz->count; i++)
			release_question(&quiz->questions[i]);
		free(quiz->questions);
		free((char *)quiz->title.key);
		free((char *)quiz->title.english);
		free(quiz);
		quiz = next;
	}
}

bool question_matches(const struct question *original, const struct question *translation,
		      struct error *cause)
{
	const char *difference = NULL;

	if (translation->answer_count != original->answer_count)
		difference = "the number of answers";
	else if (translation->right != original->right)
		difference = "the right answer";
	else if (translation->seconds && translation->seconds != original->seconds)
		difference = "the time limit";
	if (difference)
		error_set(cause, 0, "%s differs from that of '%.60s'", difference, original->text);
	return !difference;
}

void quiz_add_translation(struct quiz *quiz, struct quiz *translation)
{
	while (quiz->translation)
		quiz = quiz->translation;
	quiz->translation = translation;
	quiz->title.translation = &translation->title;
}

/* Selection sampling: each question is taken with the chance that fills the round exactly. */
int quiz_draw_round(const struct quiz *quiz, uint64_t seed, int numbers[QUIZ_ROUND])
{
	struct rng rng = { ~seed };
	int count = 0;

	for (int i = 0; i < quiz->count && count < QUIZ_ROUND; i++)
		if (rng_below(&rng, quiz->count - i) < QUIZ_ROUND - count)
			numbers[count++] = i;
	return count;
}

struct quiz_set *quiz_set_new(void)
{
	struct quiz_set *set = malloc(sizeof(*set));

	if (set)
		*set = (struct quiz_set){ 1, quiz_game };
	return set;
}

struct quiz_set *quiz_set_ref(struct quiz_set *set)
{
	if (set)
		set->references++;
	return set;
}

void quiz_set_unref(struct quiz_set *set)
{
	if (!set || --set->references)
		return;
	for (int i = 0; i < set->game.mode_count; i++)
		quiz_free((struct quiz *)set->game.modes[i].quiz);
	free((void *)set->game.modes);
	free(set);
}

int quiz_set_add(struct quiz_set *set, struct quiz *quiz)
{
	struct game_mode *modes =
		reallocarray((void *)set->game.modes, set->game.mode_count + 1, sizeof(*modes));

	if (!modes) {
		quiz_free(quiz);
		return -ENOMEM;
	}
	modes[set->game.mode_count++] = quiz_mode(quiz);
	set->game.modes = modes;
	return 0;
}
