/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Memory that holds one part of a larger picture. What is drawn beyond it is dropped. */
#ifndef GAMEBOARD_RENDER_CANVAS_H
#define GAMEBOARD_RENDER_CANVAS_H

#include "render/pixels.h"
#include "render/rect.h"

/* From this width on, the C library copies a row sooner than we can fill one. */
#define COPIED_WIDTH_MIN 64

struct canvas {
	uint32_t *pixels; /* the top left of @area */
	size_t stride; /* in pixels */
	struct rect area;
};

static inline uint32_t *canvas_at(const struct canvas *canvas, int x, int y)
{
	return canvas->pixels + (y - canvas->area.top) * canvas->stride + (x - canvas->area.left);
}

/* @colour is premultiplied. */
static inline void canvas_cover(const struct canvas *canvas, struct rect rect, uint32_t colour)
{
	size_t stride = canvas->stride;
	int width, rows;
	uint32_t *row;

	rect = rect_overlap(rect, canvas->area);
	if (rect_empty(rect))
		return;
	row = canvas_at(canvas, rect.left, rect.top);
	width = rect_width(rect);
	rows = rect_height(rect);
	if (alpha_of(colour) == OPAQUE && width >= COPIED_WIDTH_MIN) {
		row_set(row, width, colour);
		while (--rows)
			memcpy(row + rows * stride, row, width * sizeof(*row));
		return;
	}
	for (; rows; rows--, row += stride)
		row_cover(row, width, colour);
}

#endif
