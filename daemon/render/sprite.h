/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A picture as a stack of flat shapes, sharp on any screen. A scene stretches it to a box. */
#ifndef GAMEBOARD_RENDER_SPRITE_H
#define GAMEBOARD_RENDER_SPRITE_H

#include "core/colour.h"
#include "util/util.h"

/* Laid over a shape, these darken or lighten it whatever its colour. */
#define SHADE(alpha) WITH_ALPHA(COLOUR_DARK, alpha)
#define SHINE(alpha) WITH_ALPHA(COLOUR_LIGHT, alpha)

enum shape_kind {
	SHAPE_BOX, /* x, y, width, height, corner radius */
	SHAPE_OVAL, /* x, y, width, height */
	SHAPE_POLYGON, /* x, y of each corner */
	SHAPE_BLOB, /* as a polygon, but curving from the middle of each side to the next */
	SHAPE_STROKE, /* width, then x, y along a line with round ends and joints */
};

struct shape {
	enum shape_kind kind;
	uint32_t colour;
	const int16_t *values;
	size_t count;
};

struct sprite {
	int width, height;
	const struct shape *shapes; /* back to front */
	size_t count;
};

#define COUNTED(type, ...) \
	(const type[]){ __VA_ARGS__ }, sizeof((const type[]){ __VA_ARGS__ }) / sizeof(type)

/* clang-format off */
#define BOX(colour, ...)	{ SHAPE_BOX, colour, COUNTED(int16_t, __VA_ARGS__) }
#define OVAL(colour, ...)	{ SHAPE_OVAL, colour, COUNTED(int16_t, __VA_ARGS__) }
#define POLYGON(colour, ...)	{ SHAPE_POLYGON, colour, COUNTED(int16_t, __VA_ARGS__) }
#define BLOB(colour, ...)	{ SHAPE_BLOB, colour, COUNTED(int16_t, __VA_ARGS__) }
#define STROKE(colour, ...)	{ SHAPE_STROKE, colour, COUNTED(int16_t, __VA_ARGS__) }

#define SPRITE(width, height, ...) { width, height, COUNTED(struct shape, __VA_ARGS__) }
/* clang-format on */

#endif
