/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Files that a power cut cannot leave half written. Each call blocks, and gives 0 or -errno. */
#ifndef GAMEBOARD_UTIL_FILE_H
#define GAMEBOARD_UTIL_FILE_H

#include <stddef.h>

/* Afterwards @path is wholly the old file or wholly the new one, with the old one's mode. */
int file_replace(const char *path, const void *data, size_t size);

/* As rename() and unlink(), and on the disk when they return. A missing file is removed already. */
int file_rename(const char *from, const char *to);
int file_remove(const char *path);

/* All of a text file, for the caller to free; or NULL. */
char *file_read_text(const char *path);

#endif
