/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A scene on a terminal: two coloured dots a cell, and its text as real characters. */
#ifndef GAMEBOARD_SIM_MOSAIC_H
#define GAMEBOARD_SIM_MOSAIC_H

#include "render/renderer.h"

/* Starts out zeroed. */
struct mosaic {
	int columns, rows;
	struct renderer *renderer;
	uint32_t *pixels;
};

/* Does nothing if the size is the same. */
int mosaic_fit(struct mosaic *mosaic, int columns, int rows, struct error *err);
void mosaic_release(struct mosaic *mosaic);

/* At the top left of the terminal. */
void mosaic_show(struct mosaic *mosaic, const struct scene *scene);

/* The attributes that follow draw with the nearest colours that the terminal has. */
void use_colours(uint32_t foreground, uint32_t background);

#endif
