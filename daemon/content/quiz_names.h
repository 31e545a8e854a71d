/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the names of the files in a folder of quizzes say. */
#ifndef GAMEBOARD_CONTENT_QUIZ_NAMES_H
#define GAMEBOARD_CONTENT_QUIZ_NAMES_H

#include <dirent.h>
#include <limits.h>
#include <stdbool.h>

struct quiz_name {
	const char *file;
	char quiz[NAME_MAX + 1]; /* without the ending, and without the language's code */
	char code[sizeof("zh-Hant")]; /* of its language, or empty */
	bool is_csv; /* or else a spreadsheet's own format */
};

/* For scandir(): CSV files and workbooks, but not hidden files or an editor's lock files. */
int quiz_name_is_wanted(const struct dirent *entry);

/* Fill @names, and sort them: the files of a quiz stand together, with its main one first. */
void quiz_names_parse(struct quiz_name *names, struct dirent *const *entries, int count);

#endif
