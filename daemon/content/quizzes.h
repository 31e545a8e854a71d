/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Operators' quizzes: a folder with a CSV file for each, and for each of its translations. */
#ifndef GAMEBOARD_CONTENT_QUIZZES_H
#define GAMEBOARD_CONTENT_QUIZZES_H

#include "content/quiz_file.h"
#include "render/letters.h"

/*
 * The quizzes of @folder, under @root as for file_locate(), in the natural order of their names.
 * A bad file never keeps the others out. @result gets a reference, or NULL if there are none.
 * @letters may be NULL. Returns how many mistakes it told of, or -ENOENT for no such folder.
 */
int quizzes_load(struct quiz_set **result, const char *root, const char *folder,
		 struct letter_check *letters, const struct quiz_listeners *listeners);

#endif
