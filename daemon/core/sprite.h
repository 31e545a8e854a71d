/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A sprite is a stack of flat shapes, so that it is sharp on any screen. Its
 * coordinates are its own; a scene stretches it to a box. Sprites are constants:
 * the renderer knows them by their address.
 */
#ifndef GAMEBOARD_CORE_SPRITE_H
#define GAMEBOARD_CORE_SPRITE_H

#include <stdint.h>

#include "util/util.h"

/* A shape with no red, green or blue takes them from the scene item, and keeps its alpha. */
#define TINT 0xff000000U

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

/* At file scope: static const struct sprite dot = SPRITE(8, 8, OVAL(TINT, 0, 0, 8, 8)); */
#define SPRITE(width, height, ...) { width, height, COUNTED(struct shape, __VA_ARGS__) }
/* clang-format on */

#endif
