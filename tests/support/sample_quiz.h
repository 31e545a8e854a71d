/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Quizzes for tests, so that what holds for every game is tried on the quiz too. */
#ifndef GAMEBOARD_TESTS_SUPPORT_SAMPLE_QUIZ_H
#define GAMEBOARD_TESTS_SUPPORT_SAMPLE_QUIZ_H

#include "games/registry.h"

/* The quiz in the text @csv, which must have no mistake. */
struct quiz *quiz_from_csv(const char *name, const char *language_code, const char *csv);

/* Takes @quiz over. The caller releases the set. */
struct quiz_set *quiz_set_of(struct quiz *quiz);

/* Two quizzes of sums with no letter in them: "1" has time limits, and "2" has none. Lasting. */
struct quiz_set *sample_quizzes(void);

/* games[@index], with those as the modes of the quiz. */
const struct game *sample_game(int index);

#endif
