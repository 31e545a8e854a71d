/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the text in a cell of a quiz's spreadsheet means. */
#ifndef GAMEBOARD_CONTENT_QUIZ_CELLS_H
#define GAMEBOARD_CONTENT_QUIZ_CELLS_H

#include <stdbool.h>

/* More than there are buttons, so that a question with too many can be named. */
#define ANSWER_COLUMNS 8

enum quiz_column {
	COLUMN_UNKNOWN,
	COLUMN_IGNORED, /* such as a template's numbers for its questions */
	COLUMN_QUESTION,
	COLUMN_TYPE,
	COLUMN_CORRECT,
	COLUMN_SECONDS,
	COLUMN_EXPLANATION,
	COLUMN_PICTURE,
	COLUMN_SOUND,
	COLUMN_TITLE,
	COLUMN_ANSWER, /* the first of ANSWER_COLUMNS */
	COLUMN_INCORRECT = COLUMN_ANSWER + ANSWER_COLUMNS, /* likewise */
	COLUMN_COUNT = COLUMN_INCORRECT + ANSWER_COLUMNS,
};

enum quiz_column quiz_column_of(const char *heading);

/* The heading that an unknown one is a slip of the finger away from, or NULL. */
const char *quiz_heading_meant(const char *heading);

/* Whether a question of this type is answered by choosing among its answers. */
bool quiz_type_is_choice(const char *type);

/* A bit for each answer that @cell names by number or letter, or 0 if it is no such list. */
unsigned int quiz_parse_correct(const char *cell);

/* Whole seconds, or -1. */
int quiz_parse_seconds(const char *cell);

/* As in "All of the above", which must come after the others. */
bool quiz_answer_sums_up(const char *text);

/* As in "Both A and C", which holds only while no answer moves. */
bool quiz_answer_names_letters(const char *text);

/* "True", "No" and their like, which read best in the order that they were written in. */
bool quiz_answer_is_yes_or_no(const char *text);

#endif
