/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A wall of blocks: the content that a game's setup can carry. */
#ifndef GAMEBOARD_CORE_LEVEL_H
#define GAMEBOARD_CORE_LEVEL_H

#include <stdint.h>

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

#endif
