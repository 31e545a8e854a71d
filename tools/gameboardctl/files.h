/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Whole files. A call that can fail gives an exit status, having said what went wrong. */
#ifndef GAMEBOARD_GAMEBOARDCTL_FILES_H
#define GAMEBOARD_GAMEBOARDCTL_FILES_H

#include <stdbool.h>
#include <stddef.h>

struct blob {
	char *bytes; /* with a terminator after them; the caller frees them */
	size_t size;
};

/* Opening anything else, such as a pipe, might block. */
bool is_regular_file(const char *path);

bool blob_equal(const struct blob *a, const struct blob *b);

/* Read @fd to its end, unless that is further than @size_max. @name is for messages. */
int blob_read(int fd, const char *name, size_t size_max, struct blob *blob);

/* A @path of "-" is the standard input. */
int blob_load(const char *path, size_t size_max, struct blob *blob);

/* A power cut leaves the old file or the new one. A @path of "-" is the standard output. */
int blob_save(const char *path, const struct blob *blob);

#endif
