/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Small text files in the state folder, for what must outlast the wall switch and is no score.
 * Outside store/, use state_file_read() at the start, and store_save_file() from then on.
 */
#ifndef GAMEBOARD_STORE_STATE_FILE_H
#define GAMEBOARD_STORE_STATE_FILE_H

#include <stdbool.h>

#include "loop/worker.h"

/* The whole text, for the caller to free; or NULL. It blocks. */
char *state_file_read(const char *directory, const char *name);

/* Set the first four members, and zero the rest. */
struct state_files {
	const char *directory;
	struct worker *worker;
	void (*written)(void *context); /* after each write, made or failed */
	void *context;

	struct state_file *first;
};

/* Drain the worker first. */
void state_files_release(struct state_files *files);

/* As store_save_file(). */
void state_files_save(struct state_files *files, const char *name, const char *text);

/* Whether a newer text waits for the write of an older one to end. */
bool state_files_waiting(const struct state_files *files);

/* Try again those whose last write failed. */
void state_files_retry(struct state_files *files);

/* The name of one whose last write failed, with the negative errno value in @error; or NULL. */
const char *state_files_failure(const struct state_files *files, int *error);

#endif
