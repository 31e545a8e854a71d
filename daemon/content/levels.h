/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Operators' own Arkanoid levels: a folder with one text file for each. */
#ifndef GAMEBOARD_CONTENT_LEVELS_H
#define GAMEBOARD_CONTENT_LEVELS_H

#include "games/arkanoid/level_text.h"

#define LEVEL_FILE_BYTES_MAX 65536

/* Told of each file that is left out, as "FILE:LINE: cause" or "FILE: cause". */
struct levels_listener {
	void (*refused)(void *context, const struct error *err);
	void *context;
};

/* One level, from a file that the caller opens and closes. */
int levels_read_file(struct level *level, FILE *file, const char *name, struct error *err);

/*
 * Fill @set from the files of @folder, in the natural order of their names. Hidden files
 * and backups are passed over, and a folder that does not exist is empty. A bad file
 * never keeps the others out. Returns how often the listener was told.
 */
int levels_load(struct level_set *set, const char *folder, const struct levels_listener *listener);

#endif
