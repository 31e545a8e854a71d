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

#define SLICES_MAX (RENDER_SIDE_MAX / SLICE_WIDTH)
#define BANDS_MAX (RENDER_SIDE_MAX / BAND_HEIGHT)

/* A band's damage is trimmed at the top and bottom, by stripes of rows. */
#define STRIPES 8
#define STRIPE_HEIGHT (BAND_HEIGHT / STRIPES)

/* Rows that lie nearly a page apart compete in the cache, and their loads wait for each other's stores. */
#define STRIP_STRIDE (SLICE_WIDTH + 13 * TILE_WIDTH)

/* An op, and the tiles of one band in which it shows. */
struct layer {
	uint64_t tiles;
	uint32_t op;
	uint32_t next; /* the layer in front of it, or 0 */
};

/* One band of one slice. */
struct band {
	uint64_t edges[STRIPES]; /* the tiles whose damage starts or ends in each stripe */
	uint64_t composed; /* the tiles that go through the strip */
	uint64_t kept; /* those whose damage is hidden, so that the buffer is right as it is */
	uint32_t back; /* its first layer, or 0 */
	int depth; /* of its foremost damage */
};

struct slice {
	uint64_t open[BANDS_MAX]; /* the damaged tiles that no op has covered yet */
	uint64_t damaged[BANDS_MAX / WORD_BITS]; /* a bit for each band */
	struct band bands[BANDS_MAX];
};

/* A frame is damage, then ops, and then every band. */
struct compositor {
	_Alignas(64) uint32_t strip[STRIP_STRIDE * BAND_HEIGHT];
	struct rect screen;
	struct zones damaged;
	struct layer *layers; /* the first is unused */
	size_t op_count, layer_count;
	struct slice slices[SLICES_MAX];
	struct draw_op ops[OPS_MAX];
};

/* @compositor is zeroed. Returns 0 or -ENOMEM. */
int compositor_init(struct compositor *compositor, struct rect screen);
void compositor_release(struct compositor *compositor);

static inline void compositor_begin(struct compositor *compositor)
{
	compositor->op_count = 0;
	compositor->layer_count = 0;
	compositor->damaged = (struct zones){ 0 };
}

/* Its bounds lie on the screen, or are empty. Ops of a greater @depth may hide it. */
void compositor_damage(struct compositor *compositor, const struct footprint *footprint, int depth);

bool compositor_is_open(const struct compositor *compositor, const struct rect *bounds);

/* Whether @footprint may show in any tile that has to be painted. */
static inline bool compositor_needs(const struct compositor *compositor,
				    const struct footprint *footprint)
{
	return zones_meet(compositor->damaged, footprint->zones) &&
	       compositor_is_open(compositor, &footprint->bounds);
}

/* Front to back, so @depth falls. The last op covers the whole screen. */
void compositor_add(struct compositor *compositor, const struct draw_op *op, int depth);

/*
 * Paint the damage in the rows of @target, which are whole bands as wide as the screen, without
 * reading them. Returns how many pixels were written.
 */
size_t compositor_paint(struct compositor *compositor, const struct canvas *target);

#endif
