/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Whole files. Each call blocks, and an int that it returns is 0 or a negative errno value. */
#ifndef GAMEBOARD_UTIL_FILE_H
#define GAMEBOARD_UTIL_FILE_H

#include <dirent.h>
#include <limits.h>
#include <stdio.h>

#include "util/error.h"

/* Even after a power cut, @path is wholly the old file or wholly the new one, with the old one's mode. */
int file_replace(const char *path, const void *data, size_t size);

/* As rename() and unlink(), and on the disk when they return. Removing a missing file succeeds. */
int file_rename(const char *from, const char *to);
int file_remove(const char *path);

/* All of a text file, for the caller to free; or NULL. */
char *file_read_text(const char *path);

/*
 * Where @path of the system that is mounted at @root is, following its links as that system
 * would. A NULL @root is this one. After a failure @found still serves for a message.
 */
int file_locate(const char *root, const char *path, char found[PATH_MAX]);

/* Open a file that a person has named, unless reading it could hang. Fills @err. */
int file_open_input(const char *root, const char *path, FILE **file, struct error *err);

/* scandir() for a folder under @root. Returns the count, or a negative errno value with @err. */
int file_list(const char *root, const char *folder, int (*wanted)(const struct dirent *),
	      int (*compare)(const struct dirent **, const struct dirent **),
	      struct dirent ***entries, struct error *err);

#endif
