/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A wall of blocks, as operators type it in a level file and as recordings embed it. */
#ifndef GAMEBOARD_CORE_LEVEL_H
#define GAMEBOARD_CORE_LEVEL_H

#include <stdint.h>
#include <stdio.h>

#include "util/lines.h"

#define LEVEL_COLUMNS 20
#define LEVEL_ROWS_MAX 20
#define LEVELS_MAX 100

struct level {
	int rows;
	uint8_t hits[LEVEL_ROWS_MAX][LEVEL_COLUMNS]; /* 0 where there is no block */
};

struct level_set {
	int count;
	struct level levels[LEVELS_MAX];
};

/* Add the line just read as the next row of @level, which starts out zeroed. */
int level_add_row(struct level *level, struct lines *lines);

/* The same for a @row that is known to be good, and to fit. */
void level_append_row(struct level *level, const char *row);

/* After the last row: refuse a level that cannot be played. */
int level_finish(const struct level *level, struct lines *lines);

/* The rows, as level_add_row() reads them. */
void level_write(const struct level *level, FILE *file);

#endif
