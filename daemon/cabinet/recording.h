/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The text form of a game: its setup, then its inputs. See docs/recordings.md. */
#ifndef GAMEBOARD_CABINET_RECORDING_H
#define GAMEBOARD_CABINET_RECORDING_H

#include "core/game.h"
#include "games/arkanoid/level_text.h"
#include "games/quiz/question_text.h"

/* Version 2 adds quizzes, the reaction test and more options. The rest is written as 1. */
#define RECORDING_VERSION 2
#define RECORDING_HOURS_MAX 48
#define RECORDING_US_MAX (RECORDING_HOURS_MAX * 3600 * US_PER_S)
#define RECORDING_BYTES_MAX (INT64_C(1) << 30)

/* A recording being read, a line at a time. Large, and not to be copied. */
struct recording {
	const struct game *game; /* NULL for the whole cabinet */
	struct game_setup setup;
	int rules; /* 0 if it does not say */
	int idle_seconds; /* for the cabinet */
	bool initials, quick_start; /* likewise */
	int64_t time_us; /* of the last line read; after the last input, of the end */

	struct level_set levels;
	struct quiz_set *quizzes; /* its own questions, or else those it was opened with */
	struct quiz *own_quiz; /* while the header is read */
	char quiz_name[MODE_NAME_SIZE];
	int quiz_line; /* of that name */
	struct lines lines;
	bool named, line_pending, ended;
};

/*
 * Read up to the first input. @quizzes, which may be NULL, serve a recording that holds no
 * questions of its own. The caller closes @file. A failure fills @err.
 */
int recording_open(struct recording *recording, FILE *file, const char *name,
		   struct quiz_set *quizzes, struct error *err);

/* Also after a failure to open. */
void recording_close(struct recording *recording);

/* Returns 1 with the next input, 0 at the end, or an error. */
int recording_next(struct recording *recording, struct input *input);

void recording_write_header(FILE *file, const struct game *game, const struct game_setup *setup);
void recording_write_input(FILE *file, const struct input *input);
void recording_write_end(FILE *file, int64_t time_us);

#endif
