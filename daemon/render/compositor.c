// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/compositor.h"

#define WHOLE_IMAGE_SLACK (4 * TILE_WIDTH)

/* An op, and the tiles of the strip in which it shows. */
struct layer {
	const struct draw_op *op;
	uint64_t tiles;
};

#define for_each_slice(index, rect)                                                           \
	for (unsigned int index = slice_of((rect).left); index <= slice_of((rect).right - 1); \
	     index++)

static uint64_t tiles_of(struct rect rect, unsigned int slice)
{
	return tiles_touching(rect.left - (int)slice * SLICE_WIDTH,
			      rect.right - (int)slice * SLICE_WIDTH);
}

static uint64_t inked_tiles(const struct footprint *footprint, unsigned int slice,
			    unsigned int band)
{
	struct extent ink =
		footprint->image->rows[max((int)band * BAND_HEIGHT - footprint->corner.y, 0)].ink;
	int x = footprint->corner.x - (int)slice * SLICE_WIDTH;

	return tiles_touching(x + ink.left, x + ink.right);
}

void compositor_damage(struct compositor *compositor, const struct footprint *footprint)
{
	struct rect rect = footprint->bounds;
	unsigned int first = band_of(rect.top), last = band_of(rect.bottom - 1);

	if (rect_empty(rect))
		return;
	for_each_slice(index, rect)
	{
		struct slice *slice = &compositor->slices[index];
		uint64_t tiles = tiles_of(rect, index);

		for (unsigned int band = first; band <= last; band++)
			slice->damage[band] |= footprint->image ?
						       tiles & inked_tiles(footprint, index, band) :
						       tiles;
		for (unsigned int group = first / GROUP_BANDS; group <= last / GROUP_BANDS; group++)
			slice->group_damage[group] |= tiles;
	}
}

bool compositor_needs(const struct compositor *compositor, struct rect bounds)
{
	unsigned int first = band_of(bounds.top), last = band_of(bounds.bottom - 1);

	if (rect_empty(bounds))
		return false;
	for_each_slice(index, bounds)
	{
		const struct slice *slice = &compositor->slices[index];
		uint64_t tiles = tiles_of(bounds, index), near = 0;

		for (unsigned int group = first / GROUP_BANDS; group <= last / GROUP_BANDS; group++)
			near |= slice->group_damage[group];
		for (unsigned int band = first; near & tiles && band <= last; band++)
			if (slice->damage[band] & tiles)
				return true;
	}
	return false;
}

void compositor_add(struct compositor *compositor, const struct draw_op *op)
{
	unsigned int first = band_of(op->bounds.top), last = band_of(op->bounds.bottom - 1);
	uint64_t bit = UINT64_C(1) << compositor->count % WORD_BITS;

	if (rect_empty(op->bounds))
		return;
	for_each_slice(index, op->bounds)
	{
		struct slice *slice = &compositor->slices[index];
		uint64_t tiles = tiles_of(op->bounds, index),
			 *ops = slice->ops[compositor->count / WORD_BITS];

		for (unsigned int band = first; band <= last; band++)
			if (slice->damage[band] & tiles)
				ops[band] |= bit;
	}
	compositor->ops[compositor->count++] = *op;
}

/* The part of @band from the first of @tiles to the last. */
static struct rect area_of(const struct rect *band, uint64_t tiles)
{
	return (struct rect){ band->left + tiles_left(tiles), band->top,
			      min(band->left + tiles_right(tiles), band->right), band->bottom };
}

static void paint_stretches(const struct draw_op *op, uint64_t tiles, const struct rect *band,
			    const struct canvas *canvas)
{
	while (tiles) {
		struct rect area = area_of(band, tiles_take_stretch(&tiles));

		draw_op_paint(op, &area, canvas);
	}
}

/* An image is drawn once, across the gaps too: what it leaves there is covered, or never copied. */
static void paint_layer(const struct layer *layer, const struct canvas *strip)
{
	const struct draw_op *op = layer->op;
	struct rect area = area_of(&strip->area, layer->tiles);

	if (draw_op_only_writes(op)) {
		paint_stretches(op, layer->tiles, &strip->area, strip);
		return;
	}
	/* A small one is quicker whole than clipped. */
	if (rect_width(op->bounds) <= rect_width(area) + WHOLE_IMAGE_SLACK)
		area = strip->area;
	draw_op_paint(op, &area, strip);
}

static size_t paint_band(struct compositor *compositor, struct slice *slice,
			 const struct canvas *strip, const struct canvas *target)
{
	const struct rect *area = &strip->area;
	unsigned int band = band_of(area->top);
	uint64_t damage = slice->damage[band], open = damage, composed = 0;
	struct layer layers[OPS_MAX], *layer = layers;
	size_t written = 0;

	/* From the front, until no tile is left open. */
	for (size_t word = (compositor->count + WORD_BITS - 1) / WORD_BITS; word--;) {
		uint64_t ops = slice->ops[word][band];

		for (slice->ops[word][band] = 0; ops && open;) {
			int bit = WORD_BITS - 1 - __builtin_clzll(ops);
			const struct draw_op *op = &compositor->ops[word * WORD_BITS + bit];
			struct coverage coverage = draw_op_coverage(op, area);
			uint64_t shown = open & tiles_touching(coverage.ink.left - area->left,
							       coverage.ink.right - area->left);
			uint64_t solid = open & tiles_within(coverage.solid.left - area->left,
							     coverage.solid.right - area->left);

			if (solid & ~composed && draw_op_only_writes(op)) {
				paint_stretches(op, solid & ~composed, area, target);
				shown &= ~solid | composed;
			}
			if (shown)
				*layer++ = (struct layer){ op, shown };
			composed |= shown;
			open &= ~solid;
			ops ^= UINT64_C(1) << bit;
		}
	}
	while (layer > layers)
		paint_layer(--layer, strip);
	while (composed)
		canvas_copy(target, strip, area_of(area, tiles_take_stretch(&composed)));
	while (damage)
		written += rect_width(area_of(area, tiles_take_stretch(&damage)));
	slice->damage[band] = 0;
	return written * rect_height(*area);
}

size_t compositor_paint(struct compositor *compositor, const struct canvas *target)
{
	struct canvas strip = { compositor->strip, STRIP_STRIDE };
	struct rect all = target->area;
	size_t written = 0;

	for (int top = all.top; top < all.bottom; top += BAND_HEIGHT) {
		for_each_slice(index, all)
		{
			struct slice *slice = &compositor->slices[index];
			int left = (int)index * SLICE_WIDTH;

			slice->group_damage[band_of(top) / GROUP_BANDS] = 0;
			if (!slice->damage[band_of(top)])
				continue;
			strip.area = rect_overlap(
				(struct rect){ left, top, left + SLICE_WIDTH, top + BAND_HEIGHT },
				all);
			written += paint_band(compositor, slice, &strip, target);
		}
	}
	return written;
}
