/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Each target gives a file to one of the readers. What is refused must be refused with its
 * place, and what is accepted must be usable and read back the same. Anything else aborts.
 */
#ifndef GAMEBOARD_TESTS_FUZZ_TARGETS_H
#define GAMEBOARD_TESTS_FUZZ_TARGETS_H

#include <assert.h>
#include <stdio.h>

#include "util/error.h"

#define FUZZ_FILE_NAME "input"

struct fuzz_target {
	const char *name;
	void (*run)(FILE *file);
};

/* The last has no name. */
extern const struct fuzz_target fuzz_targets[];

void fuzz_recording(FILE *file);
void fuzz_level(FILE *file);
void fuzz_quiz(FILE *file);
void fuzz_edges(FILE *file);
void fuzz_settings(FILE *file);
void fuzz_theme(FILE *file);
void fuzz_picture(FILE *file);
void fuzz_command(FILE *file);
void fuzz_osc(FILE *file);
void fuzz_bridge(FILE *file);

/* A command must make a call that the bus would take, or be refused in one line. */
void expect_call_or_refusal(const char *line, size_t length);

/* It must begin "FILE:LINE: ", and go on. */
void expect_placed(const struct error *err);

/* A file in memory: write to it, rewind it and read it. fclose() frees it. */
FILE *scratch_file(void);

#endif
