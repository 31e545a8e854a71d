/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Draws the board and what is on it, for one player or for two. */
#ifndef GAMEBOARD_GAMES_SNAKE_BOARD_H
#define GAMEBOARD_GAMES_SNAKE_BOARD_H

#include "games/snake/snake.h"

#define CELL 28
#define BOARD_SIZE (SNAKE_BOARD * CELL)
#define BOARD_X ((FIELD_WIDTH - BOARD_SIZE) / 2)
#define SIDE_X (BOARD_X / 2 - 3) /* the middle of the strip to its left */

struct snake_look {
	const struct point *body; /* cells, head first */
	int length;
	struct point vacated; /* where the tail was before the last move */
	int lag; /* the pixels that it has yet to slide of that move */
	enum button facing;
	bool dazed, hungry;
	uint32_t colour;
	int mark; /* a picture to repeat along its back, or PICTURE_NONE for spots */
};

void board_draw(struct scene *scene);
void board_draw_snake(const struct snake_look *look, struct scene *scene);

/* A new apple grows, and an eaten one stays until the head covers it. */
void board_draw_apple(struct point cell, int64_t age_us, struct scene *scene);
void board_draw_eaten_apple(struct point eaten, int64_t age_us, struct scene *scene);

/* Over the snakes: the crumbs of that apple, and the crash of a head that went @direction. */
void board_draw_crumbs(struct point eaten, int64_t age_us, struct scene *scene);
void board_draw_crash(struct point head, enum button direction, int64_t age_us,
		      struct scene *scene);

#endif
