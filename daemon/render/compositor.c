// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/compositor.h"

#include "render/palette.h"

struct band {
	struct rect area;
	const struct draw_op *ops[SCENE_ITEMS_MAX]; /* back to front */
	size_t count;
	struct tile_row detail; /* where any row may differ from the next, in or beyond it */
};

static void fill_background_rows(struct compositor *compositor, uint32_t backdrop,
				 uint32_t background)
{
	if (compositor->background_rows[0][0] == backdrop &&
	    compositor->background_rows[1][compositor->field.left] == background)
		return;
	row_set(compositor->background_rows[0], compositor->screen.right, backdrop);
	row_set(compositor->background_rows[1], compositor->screen.right, backdrop);
	row_set(compositor->background_rows[1] + compositor->field.left,
		rect_width(compositor->field), background);
}

void compositor_begin(struct compositor *compositor, const struct layout *layout,
		      const struct scene *scene, const struct bitmap *backdrop)
{
	compositor->screen = layout->screen;
	compositor->field = layout->field;
	/* A black screen is asleep or switched off. */
	compositor->backdrop = scene->backdrop == COLOUR_BLACK ? NULL : backdrop;
	fill_background_rows(compositor, opaque(theme_colour(layout->theme, scene->backdrop)),
			     opaque(theme_colour(layout->theme, scene->background)));
	compositor->was_plain = (struct tile_row){ 0 };
	compositor->count = 0;
	memset(compositor->present, 0, sizeof(compositor->present));
}

void compositor_add(struct compositor *compositor, const struct draw_op *op)
{
	uint64_t bit = UINT64_C(1) << compositor->count % WORD_BITS;
	size_t word = compositor->count / WORD_BITS;
	int band_after;

	if (rect_empty(op->bounds))
		return;
	band_after = band_of(op->bounds.bottom - 1) + 1;
	compositor->changes[band_of(op->bounds.top)][word] |= bit;
	if (band_after * BAND_HEIGHT < compositor->screen.bottom)
		compositor->changes[band_after][word] |= bit;
	compositor->ops[compositor->count++] = *op;
}

/* Lists the ops in @band, back to front, and returns their number. */
static size_t enter_band(struct compositor *compositor, int band, const struct draw_op **ops)
{
	size_t count = 0;

	for (size_t word = 0; word * WORD_BITS < compositor->count; word++) {
		compositor->present[word] ^= compositor->changes[band][word];
		compositor->changes[band][word] = 0;
		for (uint64_t bits = compositor->present[word]; bits; bits &= bits - 1)
			ops[count++] = &compositor->ops[word * WORD_BITS + __builtin_ctzll(bits)];
	}
	return count;
}

static void draw_background(const struct compositor *compositor, const struct canvas *part)
{
	const struct bitmap *backdrop = compositor->backdrop;
	const struct rect *area = &part->area;

	for (int y = area->top; y < area->bottom && !(backdrop && backdrop->opaque); y++)
		memcpy(canvas_at(part, area->left, y),
		       compositor->background_rows[rect_reaches_row(compositor->field, y)] +
			       area->left,
		       rect_width(*area) * sizeof(*part->pixels));
	if (backdrop)
		bitmap_draw(backdrop, (struct point){ 0 }, *area, part);
}

/* Whatever lies behind an op that hides all of @part is left out. */
static void compose(const struct compositor *compositor, const struct band *band,
		    const struct canvas *part)
{
	const struct draw_op *seen[SCENE_ITEMS_MAX];
	bool background_shows = true;
	size_t count = 0;

	for (size_t i = band->count; i-- && background_shows;) {
		const struct draw_op *op = band->ops[i];

		if (op->bounds.left < part->area.right && op->bounds.right > part->area.left) {
			seen[count++] = op;
			background_shows = !draw_op_hides(op, part->area);
		}
	}
	if (background_shows)
		draw_background(compositor, part);
	while (count--)
		draw_op_paint(seen[count], part);
}

static void find_detail(const struct compositor *compositor, struct band *band)
{
	const struct rect *field = &compositor->field;

	band->detail = (struct tile_row){ 0 };
	if (compositor->backdrop) {
		tile_row_add(&band->detail, 0, compositor->screen.right);
		return;
	}
	if (rect_reaches_row(band->area, field->top) ||
	    rect_reaches_row(band->area, field->bottom - 1))
		tile_row_add(&band->detail, field->left, field->right);
	for (size_t i = 0; i < band->count; i++)
		draw_op_mark_detail(band->ops[i], band->area, &band->detail);
	tile_row_close_gaps(&band->detail);
}

/* The plain row needs no composing where the band above was plain too. */
static void update_plain_row(struct compositor *compositor, const struct band *band,
			     const struct tile_row *damage)
{
	struct tile_row plain = tile_row_without(damage, &band->detail);
	struct tile_row stale = tile_row_without(&plain, &compositor->was_plain);
	struct rect area = { 0, band->area.top, 0, band->area.top + 1 };

	while (tile_row_next(&stale, &area, band->area.right))
		compose(compositor, band,
			&(struct canvas){ compositor->plain_row + area.left, 0, area });
	compositor->was_plain = plain;
}

static void copy_out(const struct canvas *part, const struct canvas *target)
{
	uint32_t *to = canvas_at(target, part->area.left, part->area.top);
	size_t size = rect_width(part->area) * sizeof(*to);

	for (int y = 0; y < rect_height(part->area); y++)
		memcpy(to + y * target->stride, part->pixels + y * part->stride, size);
}

static void paint_stretch(struct compositor *compositor, const struct band *band,
			  struct rect stretch, const struct canvas *target)
{
	struct rect area = stretch;

	for (bool has_detail = false; area.left < stretch.right; has_detail = !has_detail) {
		struct canvas part;

		area.right = tile_row_find(&band->detail, !has_detail, area.left, stretch.right);
		if (has_detail) {
			part = (struct canvas){ compositor->strip, rect_width(area), area };
			compose(compositor, band, &part);
		} else {
			/* A stride of 0 repeats the row. */
			part = (struct canvas){ compositor->plain_row + area.left, 0, area };
		}
		if (!rect_empty(area))
			copy_out(&part, target);
		area.left = area.right;
	}
}

size_t compositor_paint_band(struct compositor *compositor, const struct tile_row *damage,
			     const struct canvas *target)
{
	struct rect stretch = { 0, target->area.top, 0, target->area.bottom };
	size_t written = 0;
	struct band band;

	band.area = target->area;
	band.count = enter_band(compositor, band_of(band.area.top), band.ops);
	if (!tile_row_next(damage, &stretch, band.area.right)) {
		compositor->was_plain = (struct tile_row){ 0 };
		return 0;
	}
	find_detail(compositor, &band);
	update_plain_row(compositor, &band, damage);
	do {
		paint_stretch(compositor, &band, stretch, target);
		written += rect_width(stretch) * rect_height(stretch);
	} while (tile_row_next(damage, &stretch, band.area.right));
	return written;
}
