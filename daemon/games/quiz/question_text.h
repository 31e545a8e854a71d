/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A quiz in a recording: the questions of one game. See docs/recordings.md. */
#ifndef GAMEBOARD_GAMES_QUIZ_QUESTION_TEXT_H
#define GAMEBOARD_GAMES_QUIZ_QUESTION_TEXT_H

#include "games/quiz/questions.h"
#include "util/lines.h"

/* From after a line "quiz" up to "endquiz". The caller frees @quiz, even after a failure. */
int quiz_read_text(struct quiz *quiz, struct lines *lines);

/* The questions that @seed draws, in each language. With that seed they play the same again. */
void quiz_write_text(const struct quiz *quiz, uint64_t seed, FILE *file);

#endif
