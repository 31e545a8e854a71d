/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The kernel's small files, each named by a folder and a name within it. */
#ifndef GAMEBOARD_BOARD_SYSFS_H
#define GAMEBOARD_BOARD_SYSFS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "util/util.h"

#define SYSFS_PATH_MAX 256

/* Where the device tree and its devices are. A test compiles their readers for a made-up one. */
#ifndef SYSFS_ROOT
#define SYSFS_ROOT "/sys"
#endif

/* A path by value, for use within one statement or as a member. Too long a path is empty. */
struct path {
	char text[SYSFS_PATH_MAX];
};

struct path path_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* The first path that matches a shell pattern, with its links followed; or an empty one. */
struct path path_find(const char *pattern);

bool path_is_below(const char *path, const char *folder);

bool sysfs_has(const char *folder, const char *name);

/* These return a negative errno value on failure. */
int sysfs_open(const char *folder, const char *name, int flags);
ssize_t sysfs_read(const char *folder, const char *name, void *data, size_t size);
int sysfs_write(const char *folder, const char *name, const char *text);
int sysfs_write_number(const char *folder, const char *name, int number);
int sysfs_rewrite(int fd, const char *text);

/* The first line, or "". Returns @text. */
char *sysfs_text(const char *folder, const char *name, char *text, size_t size);

/* The decimal number that the file starts with, or 0. */
int64_t sysfs_number(const char *folder, const char *name);

#endif
