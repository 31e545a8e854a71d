/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A scene on a terminal: two coloured dots a cell, and its text as real characters. */
#ifndef GAMEBOARD_SIM_MOSAIC_H
#define GAMEBOARD_SIM_MOSAIC_H

#include "simulator.h"

/* Starts out zeroed. */
struct mosaic {
	int columns, rows;
	unsigned int reloads; /* the simulator's, when the renderer was made */
	const struct theme *theme; /* the renderer's */
	struct renderer *renderer;
	uint32_t *pixels;
};

/* Take as much of the room as the screen's shape allows. Does nothing if all is the same. */
int mosaic_fit(struct mosaic *mosaic, const struct simulator *sim, int columns, int rows,
	       struct error *err);
void mosaic_release(struct mosaic *mosaic);

/* At the top left of the terminal. */
void mosaic_show(struct mosaic *mosaic, const struct scene *scene);

/* The attributes that follow draw with the nearest colours that the terminal has. */
void use_colours(uint32_t foreground, uint32_t background);

#endif
