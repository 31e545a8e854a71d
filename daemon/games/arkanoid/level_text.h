/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A level as operators type it in a file, and as recordings embed it. */
#ifndef GAMEBOARD_GAMES_ARKANOID_LEVEL_TEXT_H
#define GAMEBOARD_GAMES_ARKANOID_LEVEL_TEXT_H

#include "core/level.h"
#include "util/lines.h"

/* Add the line just read as the next row of @level, which starts out zeroed. */
int level_add_row(struct level *level, struct lines *lines);

/* The same for a @row that is known to be good, and to fit. */
void level_append_row(struct level *level, const char *row);

/* After the last row: refuse a level that cannot be played. */
int level_finish(const struct level *level, struct lines *lines);

/* The rows, as level_add_row() reads them. */
void level_write(const struct level *level, FILE *file);

#endif
