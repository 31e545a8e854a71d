// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/compositor.h"

#define WHOLE_IMAGE_SLACK (4 * TILE_WIDTH)

/* An op, and the tiles of the strip in which it shows. */
struct layer {
	const struct draw_op *op;
	uint64_t tiles;
};

/* One band of one slice, while it is painted. */
struct band {
	struct canvas strip;
	/* For each damaged tile, a bit for each stripe in which its stretch has an edge. */
	uint8_t edges[WORD_BITS];
};

#define for_each_slice(index, rect)                                                           \
	for (unsigned int index = slice_of((rect).left); index <= slice_of((rect).right - 1); \
	     index++)

static unsigned int stripe_of(unsigned int y)
{
	return y / STRIPE_HEIGHT;
}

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
	unsigned int top = stripe_of(rect.top), bottom = stripe_of(rect.bottom - 1);

	if (rect_empty(rect))
		return;
	compositor->damaged.columns |= footprint->zones.columns;
	compositor->damaged.rows |= footprint->zones.rows;
	for_each_slice(index, rect)
	{
		struct slice *slice = &compositor->slices[index];
		uint64_t all = tiles_of(rect, index);

		for (unsigned int band = top / STRIPES; band <= bottom / STRIPES; band++) {
			uint64_t tiles =
				footprint->image ? all & inked_tiles(footprint, index, band) : all;

			slice->damage[band] |= tiles;
			slice->edges[max(top, band * STRIPES)] |= tiles;
			slice->edges[min(bottom, band * STRIPES + STRIPES - 1)] |= tiles;
		}
	}
}

bool compositor_is_damaged(const struct compositor *compositor, const struct rect *bounds)
{
	unsigned int first = band_of(bounds->top), last = band_of(bounds->bottom - 1);

	for_each_slice(index, *bounds)
	{
		uint64_t tiles = tiles_of(*bounds, index);

		for (unsigned int band = first; band <= last; band++)
			if (compositor->slices[index].damage[band] & tiles)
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
static struct rect columns_of(const struct band *band, uint64_t tiles)
{
	const struct rect *area = &band->strip.area;

	return (struct rect){ area->left + tiles_left(tiles), area->top,
			      min(area->left + tiles_right(tiles), area->right), area->bottom };
}

/* The same for neighbouring tiles, without the rows above and below their damage. */
static inline struct rect area_of(const struct band *band, uint64_t stretch)
{
	unsigned int edges = band->edges[__builtin_ctzll(stretch)];
	struct rect area = columns_of(band, stretch);

	area.bottom = min(area.bottom, area.top + (32 - __builtin_clz(edges)) * STRIPE_HEIGHT);
	area.top += __builtin_ctz(edges) * STRIPE_HEIGHT;
	return area;
}

/* Moves the edges of @damage from a slice to @band. Returns the number of pixels between them. */
static size_t take_edges(struct band *band, uint64_t damage, uint64_t edges[STRIPES])
{
	size_t pixels = 0;

	while (damage) {
		uint64_t stretch = tiles_take_stretch(&damage);
		unsigned int stripes = 0;
		struct rect area;

		for (int stripe = STRIPES; stripe--;)
			stripes = 2 * stripes + !!(edges[stripe] & stretch);
		memset(band->edges + tiles_left(stretch) / TILE_WIDTH, (int)stripes,
		       (tiles_right(stretch) - tiles_left(stretch)) / TILE_WIDTH);
		area = area_of(band, stretch);
		pixels += (size_t)rect_width(area) * rect_height(area);
	}
	memset(edges, 0, STRIPES * sizeof(*edges));
	return pixels;
}

static void paint_stretches(const struct draw_op *op, uint64_t tiles, const struct band *band,
			    const struct canvas *canvas)
{
	while (tiles) {
		struct rect area = area_of(band, tiles_take_stretch(&tiles));

		draw_op_paint(op, &area, canvas);
	}
}

/* An image is drawn once, across the gaps too: what it leaves there is covered, or never copied. */
static void paint_layer(const struct layer *layer, const struct band *band)
{
	const struct draw_op *op = layer->op;
	struct rect area = columns_of(band, layer->tiles);

	if (draw_op_only_writes(op)) {
		paint_stretches(op, layer->tiles, band, &band->strip);
		return;
	}
	/* A small one is quicker whole than clipped. */
	if (rect_width(op->bounds) <= rect_width(area) + WHOLE_IMAGE_SLACK)
		area = band->strip.area;
	draw_op_paint(op, &area, &band->strip);
}

static size_t paint_band(struct compositor *compositor, struct slice *slice, struct band *band,
			 const struct canvas *target)
{
	const struct rect *area = &band->strip.area;
	unsigned int index = band_of(area->top);
	uint64_t open = slice->damage[index], composed = 0;
	struct layer layers[OPS_MAX], *layer = layers;
	size_t written = take_edges(band, open, slice->edges + stripe_of(area->top));

	/* From the front, until no tile is left open. */
	for (size_t word = (compositor->count + WORD_BITS - 1) / WORD_BITS; word--;) {
		uint64_t ops = slice->ops[word][index];

		for (slice->ops[word][index] = 0; ops && open;) {
			int bit = WORD_BITS - 1 - __builtin_clzll(ops);
			const struct draw_op *op = &compositor->ops[word * WORD_BITS + bit];
			struct coverage coverage = draw_op_coverage(op, area);
			uint64_t shown = open & tiles_touching(coverage.ink.left - area->left,
							       coverage.ink.right - area->left);
			uint64_t solid = open & tiles_within(coverage.solid.left - area->left,
							     coverage.solid.right - area->left);

			if (solid & ~composed && draw_op_only_writes(op)) {
				paint_stretches(op, solid & ~composed, band, target);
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
		paint_layer(--layer, band);
	while (composed)
		canvas_copy(target, &band->strip, area_of(band, tiles_take_stretch(&composed)));
	slice->damage[index] = 0;
	return written;
}

size_t compositor_paint(struct compositor *compositor, const struct canvas *target)
{
	struct band band = { { compositor->strip, STRIP_STRIDE } };
	struct rect all = target->area;
	size_t written = 0;

	for (int top = all.top; top < all.bottom; top += BAND_HEIGHT) {
		for_each_slice(index, all)
		{
			struct slice *slice = &compositor->slices[index];
			int left = (int)index * SLICE_WIDTH;

			if (!slice->damage[band_of(top)])
				continue;
			band.strip.area = rect_overlap(
				(struct rect){ left, top, left + SLICE_WIDTH, top + BAND_HEIGHT },
				all);
			written += paint_band(compositor, slice, &band, target);
		}
	}
	return written;
}
