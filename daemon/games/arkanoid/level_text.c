// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/arkanoid/level_text.h"

#include <string.h>

void level_append_row(struct level *level, const char *row)
{
	for (int column = 0; row[column]; column++)
		level->hits[level->rows][column] = row[column] == '.' ? 0 : row[column] - '0';
	level->rows++;
}

int level_add_row(struct level *level, struct lines *lines)
{
	const char *row = lines->rest;
	size_t length = strspn(row, ".123456789");

	if (row[length])
		return lines_fail(lines,
				  "column %zu is neither '.' (empty) nor 1 to 9 (a block's hits)",
				  length + 1);
	if (length > LEVEL_COLUMNS)
		return lines_fail(lines, "the row has %zu columns, and the most is %d", length,
				  LEVEL_COLUMNS);
	if (level->rows == LEVEL_ROWS_MAX)
		return lines_fail(lines, "a level has at most %d rows", LEVEL_ROWS_MAX);

	level_append_row(level, row);
	return 0;
}

int level_finish(const struct level *level, struct lines *lines)
{
	for (int row = 0; row < level->rows; row++)
		for (int column = 0; column < LEVEL_COLUMNS; column++)
			if (level->hits[row][column])
				return 0;
	return lines_fail(lines, "the level has no blocks");
}

void level_write(const struct level *level, FILE *file)
{
	for (int row = 0; row < level->rows; row++) {
		for (int column = 0; column < LEVEL_COLUMNS; column++)
			fputc(".123456789"[level->hits[row][column]], file);
		fputc('\n', file);
	}
}
