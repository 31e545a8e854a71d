// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/compositor.h"

#include <errno.h>
#include <stdlib.h>

#include "render/coverage.h"

#define SPILL_TILES 3

#define for_each_slice(index, rect)                                                           \
	for (unsigned int index = slice_of((rect).left); index <= slice_of((rect).right - 1); \
	     index++)

/* The first damaged band of @slice from @band on; or one beyond @last. */
static inline unsigned int next_damaged(const struct slice *slice, unsigned int band,
					unsigned int last)
{
	for (; band <= last; band = (band | (WORD_BITS - 1)) + 1) {
		uint64_t rest = slice->damaged[band / WORD_BITS] >> band % WORD_BITS;

		if (rest)
			return band + __builtin_ctzll(rest);
	}
	return band;
}

#define for_each_damaged_band(i, slice, rect)                                         \
	for (unsigned int i = band_of((rect).top), last = band_of((rect).bottom - 1); \
	     (i = next_damaged(slice, i, last)) <= last; i++)

/* Room for every op in every band. Only the pages that a frame has needed are ever touched. */
int compositor_init(struct compositor *compositor, struct rect screen)
{
	size_t bands = (size_t)(slice_of(screen.right - 1) + 1) * (band_of(screen.bottom - 1) + 1);

	compositor->screen = screen;
	compositor->layers = malloc((bands * OPS_MAX + 1) * sizeof(*compositor->layers));
	return compositor->layers ? 0 : -ENOMEM;
}

void compositor_release(struct compositor *compositor)
{
	free(compositor->layers);
}

static unsigned int stripe_of(unsigned int y)
{
	return y % BAND_HEIGHT / STRIPE_HEIGHT;
}

static uint64_t tiles_of(struct rect rect, unsigned int slice)
{
	return tiles_touching(rect.left - (int)slice * SLICE_WIDTH,
			      rect.right - (int)slice * SLICE_WIDTH);
}

static void damage_slice(struct slice *slice, unsigned int index, const struct footprint *footprint,
			 int depth)
{
	const struct span_image *image = footprint->image;
	struct rect rect = footprint->bounds;
	int x = footprint->corner.x - (int)index * SLICE_WIDTH, y = footprint->corner.y;
	unsigned int last = band_of(rect.bottom - 1), top = stripe_of(rect.top);
	uint64_t all = tiles_of(rect, index);

	for (unsigned int i = band_of(rect.top); i <= last; i++, top = 0) {
		struct band *band = &slice->bands[i];
		uint64_t tiles = all;

		if (image) {
			struct extent ink = image->rows[max((int)i * BAND_HEIGHT - y, 0)].ink;

			tiles &= tiles_touching(x + ink.left, x + ink.right);
		}
		slice->damaged[i / WORD_BITS] |= UINT64_C(1) << i % WORD_BITS;
		slice->open[i] |= tiles;
		band->edges[top] |= tiles;
		band->edges[i == last ? stripe_of(rect.bottom - 1) : STRIPES - 1] |= tiles;
		band->depth = max(band->depth, depth);
	}
}

void compositor_damage(struct compositor *compositor, const struct footprint *footprint, int depth)
{
	if (rect_empty(footprint->bounds))
		return;
	compositor->damaged.columns |= footprint->zones.columns;
	compositor->damaged.rows |= footprint->zones.rows;
	for_each_slice(index, footprint->bounds)
		damage_slice(&compositor->slices[index], index, footprint, depth);
}

bool compositor_is_open(const struct compositor *compositor, const struct rect *bounds)
{
	unsigned int first = band_of(bounds->top), last = band_of(bounds->bottom - 1);

	for_each_slice(index, *bounds) {
		uint64_t tiles = tiles_of(*bounds, index);

		for (unsigned int band = first; band <= last; band++)
			if (compositor->slices[index].open[band] & tiles)
				return true;
	}
	return false;
}

static void add_to_slice(struct compositor *compositor, unsigned int index,
			 const struct draw_op *op, int depth)
{
	struct slice *slice = &compositor->slices[index];
	struct coverage coverage = coverage_of(op, (int)index * SLICE_WIDTH, compositor->screen);
	bool only_writes = draw_op_only_writes(op);
	uint32_t count = compositor->layer_count;

	for_each_damaged_band(i, slice, op->bounds) {
		uint64_t shown = slice->open[i] & coverage.touched, solid;
		struct band *band = &slice->bands[i];

		if (!shown)
			continue;
		shown &= coverage_ink(&coverage, (int)i * BAND_HEIGHT);
		if (!shown)
			continue;
		solid = shown & coverage_solid(&coverage, (int)i * BAND_HEIGHT);
		slice->open[i] &= ~solid;
		if (depth > band->depth)
			band->kept |= solid;
		band->composed |= only_writes ? shown & ~solid : shown;
		compositor->layers[++count] =
			(struct layer){ shown, compositor->op_count, band->back };
		band->back = count;
	}
	compositor->layer_count = count;
}

void compositor_add(struct compositor *compositor, const struct draw_op *op, int depth)
{
	if (rect_empty(op->bounds))
		return;
	for_each_slice(index, op->bounds)
		add_to_slice(compositor, index, op, depth);
	compositor->ops[compositor->op_count++] = *op;
}

/* The part of @area from the first of @tiles to the last. */
static struct rect columns_of(struct rect area, uint64_t tiles)
{
	area.right = min(area.left + tiles_right(tiles), area.right);
	area.left += tiles_left(tiles);
	return area;
}

/* @area, which is all of @band, without the rows above and below the damage of @tiles. */
static inline struct rect rows_of(struct rect area, const struct band *band, uint64_t tiles)
{
	int first = 0, last = STRIPES - 1;

	while (!(band->edges[first] & tiles))
		first++;
	while (!(band->edges[last] & tiles))
		last--;
	area.bottom = min(area.bottom, area.top + (last + 1) * STRIPE_HEIGHT);
	area.top += first * STRIPE_HEIGHT;
	return area;
}

static void compose(const struct draw_op *op, uint64_t tiles, const struct canvas *strip)
{
	/* An image is quicker whole than clipped. What it spills is covered, or never copied. */
	for (int i = 0; i < SPILL_TILES && !draw_op_only_writes(op); i++)
		tiles |= tiles << 1 | tiles >> 1;
	while (tiles) {
		struct rect area = columns_of(strip->area, tiles_take_stretch(&tiles));

		draw_op_paint(op, &area, strip);
	}
}

static size_t paint_band(struct compositor *compositor, const struct band *band, struct rect area,
			 const struct canvas *target)
{
	uint64_t composed = band->composed & ~band->kept, direct = ~(band->composed | band->kept);
	struct canvas strip = { compositor->strip, STRIP_STRIDE };
	size_t written = 0;

	if (composed)
		strip.area = rows_of(area, band, composed);
	for (uint32_t i = band->back; i; i = compositor->layers[i].next) {
		const struct layer *layer = &compositor->layers[i];
		const struct draw_op *op = &compositor->ops[layer->op];

		for (uint64_t tiles = layer->tiles & direct; tiles;) {
			uint64_t stretch = tiles_take_stretch(&tiles);
			struct rect part = columns_of(rows_of(area, band, stretch), stretch);

			draw_op_paint(op, &part, target);
			written += (size_t)rect_width(part) * rect_height(part);
		}
		if (layer->tiles & composed)
			compose(op, layer->tiles & composed, &strip);
	}
	while (composed) {
		uint64_t stretch = tiles_take_stretch(&composed);
		struct rect part = columns_of(rows_of(area, band, stretch), stretch);

		canvas_copy(target, &strip, part);
		written += (size_t)rect_width(part) * rect_height(part);
	}
	return written;
}

static void clear_band(struct slice *slice, unsigned int index)
{
	struct band *band = &slice->bands[index];

	memset(band->edges, 0, sizeof(band->edges));
	band->composed = 0;
	band->kept = 0;
	band->back = 0;
	band->depth = 0;
	slice->open[index] = 0;
	slice->damaged[index / WORD_BITS] &= ~(UINT64_C(1) << index % WORD_BITS);
}

size_t compositor_paint(struct compositor *compositor, const struct canvas *target)
{
	struct rect all = target->area;
	size_t written = 0;

	for_each_slice(index, all) {
		struct slice *slice = &compositor->slices[index];
		int left = (int)index * SLICE_WIDTH;

		for_each_damaged_band(i, slice, all) {
			struct band *band = &slice->bands[i];
			int top = (int)i * BAND_HEIGHT;
			struct rect area = { left, top, left + SLICE_WIDTH, top + BAND_HEIGHT };

			written += paint_band(compositor, band, rect_overlap(area, all), target);
			clear_band(slice, i);
		}
	}
	return written;
}
