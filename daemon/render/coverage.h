/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The tiles of one slice in which an op leaves ink, and those in which nothing behind it shows. */
#ifndef GAMEBOARD_RENDER_COVERAGE_H
#define GAMEBOARD_RENDER_COVERAGE_H

#include "render/draw_op.h"

/* What is the same for every band. */
struct coverage {
	uint64_t touched; /* by its bounds */
	uint64_t inside, between_corners; /* solid, as far as its bounds and its alpha go */
	int top, bottom; /* the rows in which it can be solid */
	int corners_end, corners_start; /* the rows between a rectangle's round corners */
	const struct span_row *rows; /* of a sprite or text */
	struct point corner; /* of those, in the slice */
};

/* The slice starts at column @left. */
static inline struct coverage coverage_of(const struct draw_op *op, int left, struct rect screen)
{
	struct rect bounds = rect_moved(op->bounds, -left, 0),
		    frame = rect_moved(op->frame, -left, 0);
	struct coverage coverage = { tiles_touching(bounds.left, bounds.right) };
	struct point radius = { 0 };

	if (op->image && !op->is_rect) {
		coverage.rows = op->image->rows;
		coverage.corner = (struct point){ frame.left + op->image->area.left,
						  frame.top + op->image->area.top };
	} else {
		radius = draw_op_radius(op);
	}
	if (alpha_of(op->colour) != OPAQUE || (op->bitmap && !op->bitmap->opaque))
		return coverage;
	coverage.inside = tiles_within(bounds.left, bounds.right);
	coverage.top = bounds.top;
	/* The screen's last band may be short. */
	coverage.bottom = bounds.bottom + (bounds.bottom == screen.bottom ? BAND_HEIGHT : 0);
	coverage.corners_end = frame.top + radius.y;
	coverage.corners_start = radius.y ? frame.bottom - radius.y : coverage.bottom;
	coverage.between_corners = radius.y ?
					   coverage.inside & tiles_within(frame.left + radius.x,
									  frame.right - radius.x) :
					   0;
	return coverage;
}

/* In the band that starts at row @top, which the op reaches. */
static inline uint64_t coverage_ink(const struct coverage *coverage, int top)
{
	struct extent ink;

	if (!coverage->rows)
		return coverage->touched;
	ink = coverage->rows[max(top - coverage->corner.y, 0)].ink;
	return tiles_touching(coverage->corner.x + ink.left, coverage->corner.x + ink.right);
}

static inline uint64_t coverage_solid(const struct coverage *coverage, int top)
{
	struct extent solid;

	if (top < coverage->top || top + BAND_HEIGHT > coverage->bottom)
		return 0;
	if (coverage->rows) {
		solid = coverage->rows[top - coverage->corner.y].solid;
		return coverage->inside & tiles_within(coverage->corner.x + solid.left,
						       coverage->corner.x + solid.right);
	}
	if (top < coverage->corners_end || top + BAND_HEIGHT > coverage->corners_start)
		return coverage->between_corners;
	return coverage->inside;
}

#endif
