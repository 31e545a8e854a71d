/* SPDX-License-Identifier: GPL-2.0-or-later */
/* One spreadsheet of questions, with our own headings or a template's. See docs/quiz.md. */
#ifndef GAMEBOARD_CONTENT_QUIZ_FILE_H
#define GAMEBOARD_CONTENT_QUIZ_FILE_H

#include <stdio.h>

#include "games/quiz/questions.h"

/* Reading a file stops after this many. */
#define QUIZ_MISTAKES_MAX 20

struct quiz_listeners {
	struct error_listener mistakes;
	struct error_listener warnings; /* of what plays, though perhaps not as was meant */
	/* For quizzes_load(): as picture_find(), but for a sound, which only audio/ can decode. */
	int (*find_sound)(const char *root, const char *path, char *found, struct error *err);
};

/*
 * Add the questions of @file to an empty @quiz. The paths of pictures and sounds are as the cells
 * give them. Returns how many mistakes it told of; after any, @quiz is only fit to be freed.
 */
int quiz_read_csv(struct quiz *quiz, FILE *file, const char *name,
		  const struct quiz_listeners *listeners);

#endif
