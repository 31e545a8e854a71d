/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Areas of pixels. A struct box is in the field's units. */
#ifndef GAMEBOARD_RENDER_RECT_H
#define GAMEBOARD_RENDER_RECT_H

#include <stdbool.h>

#include "util/util.h"

/* The right and bottom edges lie outside it. */
struct rect {
	int left, top, right, bottom;
};

static inline int rect_width(struct rect rect)
{
	return rect.right - rect.left;
}

static inline int rect_height(struct rect rect)
{
	return rect.bottom - rect.top;
}

static inline bool rect_empty(struct rect rect)
{
	return rect.left >= rect.right || rect.top >= rect.bottom;
}

static inline struct rect rect_overlap(struct rect a, struct rect b)
{
	return (struct rect){ max(a.left, b.left), max(a.top, b.top), min(a.right, b.right),
			      min(a.bottom, b.bottom) };
}

/* Neither may be empty. */
static inline struct rect rect_around(struct rect a, struct rect b)
{
	return (struct rect){ min(a.left, b.left), min(a.top, b.top), max(a.right, b.right),
			      max(a.bottom, b.bottom) };
}

static inline bool rect_holds(struct rect outer, struct rect inner)
{
	return outer.left <= inner.left && outer.right >= inner.right && outer.top <= inner.top &&
	       outer.bottom >= inner.bottom;
}

static inline bool rect_reaches_row(struct rect rect, int y)
{
	return y >= rect.top && y < rect.bottom;
}

static inline struct rect rect_moved(struct rect rect, int dx, int dy)
{
	return (struct rect){ rect.left + dx, rect.top + dy, rect.right + dx, rect.bottom + dy };
}

/* Where @rect ends up when a picture of @width by @height is turned clockwise. */
static inline struct rect rect_turned(struct rect rect, int width, int height, int quarter_turns)
{
	switch (quarter_turns & 3) {
	case 1:
		return (struct rect){ height - rect.bottom, rect.left, height - rect.top,
				      rect.right };
	case 2:
		return (struct rect){ width - rect.right, height - rect.bottom, width - rect.left,
				      height - rect.top };
	case 3:
		return (struct rect){ rect.top, width - rect.right, rect.bottom,
				      width - rect.left };
	default:
		return rect;
	}
}

#endif
