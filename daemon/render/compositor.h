/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Paints the damaged tiles of a frame, band by band. It leaves out what is hidden, composes the
 * rest in a strip that stays in cache, and copies that out. A tile that shows only one opaque
 * rectangle or picture is painted straight into the buffer.
 */
#ifndef GAMEBOARD_RENDER_COMPOSITOR_H
#define GAMEBOARD_RENDER_COMPOSITOR_H

#include "render/draw_op.h"
#include "render/renderer.h"

/* The scene's, and three for the background. */
#define OPS_MAX (SCENE_ITEMS_MAX + 3)
#define OP_WORDS (OPS_MAX / WORD_BITS + 1)

#define SLICES_MAX (RENDER_SIDE_MAX / SLICE_WIDTH)
#define BANDS_MAX (RENDER_SIDE_MAX / BAND_HEIGHT)

/* A band's damage is trimmed at the top and bottom, by stripes of rows. */
#define STRIPES 8
#define STRIPE_HEIGHT (BAND_HEIGHT / STRIPES)

/* A line more than a slice, so that the rows do not compete for the same places in the cache. */
#define STRIP_STRIDE (SLICE_WIDTH + TILE_WIDTH)

struct slice {
	uint64_t damage[BANDS_MAX];
	uint64_t edges[BANDS_MAX *
		       STRIPES]; /* the tiles whose damage in its band starts or ends here */
	uint64_t ops[OP_WORDS][BANDS_MAX]; /* a bit for each op that touches the band's damage */
};

/* It starts out zeroed. A frame is damage, then ops, and then every band. */
struct compositor {
	_Alignas(64) uint32_t strip[STRIP_STRIDE * BAND_HEIGHT];
	struct slice slices[SLICES_MAX];
	struct zones damaged;
	size_t count;
	struct draw_op ops[OPS_MAX];
};

static inline void compositor_begin(struct compositor *compositor)
{
	compositor->count = 0;
	compositor->damaged = (struct zones){ 0 };
}

/* Its bounds lie on the screen, or are empty. */
void compositor_damage(struct compositor *compositor, const struct footprint *footprint);

bool compositor_is_damaged(const struct compositor *compositor, const struct rect *bounds);

/* Whether any of @footprint has to be painted. */
static inline bool compositor_needs(const struct compositor *compositor,
				    const struct footprint *footprint)
{
	return zones_meet(compositor->damaged, footprint->zones) &&
	       compositor_is_damaged(compositor, &footprint->bounds);
}

/* Back to front. The first ones hide the whole screen. */
void compositor_add(struct compositor *compositor, const struct draw_op *op);

/*
 * Paint the damage in the rows of @target, which are whole bands as wide as the screen, without
 * reading them. Returns how many pixels were written.
 */
size_t compositor_paint(struct compositor *compositor, const struct canvas *target);

#endif
