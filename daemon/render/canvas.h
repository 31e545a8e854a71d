/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Memory that holds one part of a larger picture. What is drawn beyond it is dropped. */
#ifndef GAMEBOARD_RENDER_CANVAS_H
#define GAMEBOARD_RENDER_CANVAS_H

#include "render/pixels.h"
#include "render/rect.h"

#define CACHE_LINE 64
#define LINE_PIXELS (CACHE_LINE / 4)

struct canvas {
	uint32_t *pixels; /* the top left of @area */
	size_t stride; /* in pixels */
	struct rect area;
	bool streamed; /* never read, and aligned: whole lines are written past the cache */
};

static inline uint32_t *canvas_at(const struct canvas *canvas, int x, int y)
{
	return canvas->pixels + (y - canvas->area.top) * canvas->stride + (x - canvas->area.left);
}

/* @rect lies within the canvas, or is empty. @colour is premultiplied. An opaque one reads nothing. */
void canvas_cover(const struct canvas *canvas, struct rect rect, uint32_t colour);

/* @rect lies within both. */
void canvas_copy(const struct canvas *target, const struct canvas *source, struct rect rect);

/* Makes what was streamed visible to other processors and devices. */
void canvas_flush(void);

#endif
