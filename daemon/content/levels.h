/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Operators' own Arkanoid levels: a folder with one text file for each. */
#ifndef GAMEBOARD_CONTENT_LEVELS_H
#define GAMEBOARD_CONTENT_LEVELS_H

#include "games/arkanoid/level_text.h"

#define LEVEL_FILE_BYTES_MAX 65536

/* One level, from a file that the caller opens and closes. */
int levels_read_file(struct level *level, FILE *file, const char *name, struct error *err);

/*
 * Fill @set from the files of @folder, under @root as for file_locate(), in the natural order of
 * their names. Hidden files and backups are passed over, and a bad file never keeps the others
 * out. Returns how often @mistakes was told, or -ENOENT if there is no such folder.
 */
int levels_load(struct level_set *set, const char *root, const char *folder,
		const struct error_listener *mistakes);

#endif
