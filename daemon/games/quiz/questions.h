/* SPDX-License-Identifier: GPL-2.0-or-later */
/* An operator's quizzes as data, whether they came from spreadsheets or from a recording. */
#ifndef GAMEBOARD_GAMES_QUIZ_QUESTIONS_H
#define GAMEBOARD_GAMES_QUIZ_QUESTIONS_H

#include <stdatomic.h>

#include "core/game.h"
#include "util/error.h"

#define QUIZZES_MAX 200
#define QUIZ_QUESTIONS_MAX 10000
#define QUIZ_TEXT_BYTES_MAX 4000
#define QUIZ_SECONDS_MAX 3600
#define QUIZ_LANGUAGES_MAX 32

/* The questions in one game: about two minutes' worth, and one for each light of the tally. */
#define QUIZ_ROUND 10

/* It owns its texts. A set of answers has a bit for each, in the order that they are written in. */
struct question {
	char *text;
	char *answers[BUTTON_COUNT];
	int answer_count;
	unsigned int right; /* any one of these will do */
	unsigned int last; /* these are not shuffled, and follow the others */
	int seconds; /* 0 for no limit */
	char *explanation; /* or NULL */

	/* Not in a recording, as they never change play. */
	int row; /* in the spreadsheet */
	char *picture_path, *sound_path; /* or NULL */
};

/* One language of a quiz. The first decides the play, and the others only how it reads. */
struct quiz {
	char name[MODE_NAME_SIZE];
	struct message title; /* its key is the language's code, or empty; it owns both texts */
	int count;
	struct question *questions;
	struct quiz *translation; /* the next language, or NULL */
};

/* Never changed once it is shared. */
struct quiz_set {
	atomic_int references;
	struct game game; /* the quiz game, with a mode for each quiz */
};

/* With no questions, and @name for its title. These two give NULL for lack of memory. */
struct quiz *quiz_new(const char *name, const char *language_code);
struct question *quiz_add_question(struct quiz *quiz);
int quiz_retitle(struct quiz *quiz, const char *title);

/* With its translations. */
void quiz_free(struct quiz *quiz);

/* Whether @translation can stand in for @original. If not, @cause says why. */
bool question_matches(const struct question *original, const struct question *translation,
		      struct error *cause);

/* @quiz takes @translation over. Each question of one must match that of the other. */
void quiz_add_translation(struct quiz *quiz, struct quiz *translation);

/* Fill @numbers with the questions of a game, in rising order. Returns how many there are. */
int quiz_draw_round(const struct quiz *quiz, uint64_t seed, int numbers[QUIZ_ROUND]);

/* Empty, with one reference; or NULL for lack of memory. The other two accept NULL. */
struct quiz_set *quiz_set_new(void);
struct quiz_set *quiz_set_ref(struct quiz_set *set);
void quiz_set_unref(struct quiz_set *set);

/* @set takes @quiz over, even if there is no memory to add it. It needs a question. */
int quiz_set_add(struct quiz_set *set, struct quiz *quiz);

#endif
