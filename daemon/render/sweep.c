// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/sweep.h"

struct band {
	struct rect area;
	const struct piece *pieces[SCENE_ITEMS_MAX]; /* back to front */
	size_t count;
	struct tile_row detail; /* where any row may differ from the next, in or beyond it */
};

static void lay_ground(struct sweep *sweep, uint32_t backdrop, uint32_t background)
{
	if (sweep->ground[0][0] == backdrop && sweep->ground[1][sweep->field.left] == background)
		return;
	row_set(sweep->ground[0], sweep->screen.right, backdrop);
	row_set(sweep->ground[1], sweep->screen.right, backdrop);
	row_set(sweep->ground[1] + sweep->field.left, rect_width(sweep->field), background);
}

void sweep_begin(struct sweep *sweep, const struct layout *layout, const struct scene *scene)
{
	sweep->screen = layout->screen;
	sweep->field = layout->field;
	lay_ground(sweep, opaque(scene->backdrop), opaque(scene->background));
	sweep->was_plain = (struct tile_row){ 0 };
	sweep->count = 0;
	memset(sweep->present, 0, sizeof(sweep->present));
}

void sweep_add(struct sweep *sweep, const struct piece *piece)
{
	uint64_t bit = UINT64_C(1) << sweep->count % WORD_BITS;
	size_t word = sweep->count / WORD_BITS;
	int band_after;

	if (rect_empty(piece->bounds))
		return;
	band_after = band_of(piece->bounds.bottom - 1) + 1;
	sweep->changes[band_of(piece->bounds.top)][word] |= bit;
	if (band_after * BAND_HEIGHT < sweep->screen.bottom)
		sweep->changes[band_after][word] |= bit;
	sweep->pieces[sweep->count++] = *piece;
}

/* Lists the pieces in @band, back to front, and returns their number. */
static size_t enter_band(struct sweep *sweep, int band, const struct piece **pieces)
{
	size_t count = 0;

	for (size_t word = 0; word * WORD_BITS < sweep->count; word++) {
		sweep->present[word] ^= sweep->changes[band][word];
		sweep->changes[band][word] = 0;
		for (uint64_t bits = sweep->present[word]; bits; bits &= bits - 1)
			pieces[count++] = &sweep->pieces[word * WORD_BITS + __builtin_ctzll(bits)];
	}
	return count;
}

static void draw_ground(const struct sweep *sweep, const struct canvas *part)
{
	const struct rect *area = &part->area;

	for (int y = area->top; y < area->bottom; y++)
		memcpy(canvas_at(part, area->left, y),
		       sweep->ground[rect_reaches_row(sweep->field, y)] + area->left,
		       rect_width(*area) * sizeof(*part->pixels));
}

/* Whatever lies behind a piece that hides all of @part is left out. */
static void compose(const struct sweep *sweep, const struct band *band, const struct canvas *part)
{
	const struct piece *seen[SCENE_ITEMS_MAX];
	bool ground_shows = true;
	size_t count = 0;

	for (size_t i = band->count; i-- && ground_shows;) {
		const struct piece *piece = band->pieces[i];

		if (piece->bounds.left < part->area.right &&
		    piece->bounds.right > part->area.left) {
			seen[count++] = piece;
			ground_shows = !piece_hides(piece, part->area);
		}
	}
	if (ground_shows)
		draw_ground(sweep, part);
	while (count--)
		piece_draw(seen[count], part);
}

static void find_detail(const struct sweep *sweep, struct band *band)
{
	const struct rect *field = &sweep->field;

	band->detail = (struct tile_row){ 0 };
	if (rect_reaches_row(band->area, field->top) ||
	    rect_reaches_row(band->area, field->bottom - 1))
		tile_row_add(&band->detail, field->left, field->right);
	for (size_t i = 0; i < band->count; i++)
		piece_mark_detail(band->pieces[i], band->area, &band->detail);
	tile_row_close_gaps(&band->detail);
}

/* A tile that was plain in the band above too is right already. */
static void update_plain_row(struct sweep *sweep, const struct band *band,
			     const struct tile_row *damage)
{
	struct tile_row plain = tile_row_without(damage, &band->detail);
	struct tile_row stale = tile_row_without(&plain, &sweep->was_plain);
	struct rect area = { 0, band->area.top, 0, band->area.top + 1 };

	while (tile_row_next(&stale, &area, band->area.right))
		compose(sweep, band, &(struct canvas){ sweep->plain_row + area.left, 0, area });
	sweep->was_plain = plain;
}

static void copy_out(const struct canvas *part, const struct canvas *target)
{
	uint32_t *to = canvas_at(target, part->area.left, part->area.top);
	size_t size = rect_width(part->area) * sizeof(*to);

	for (int y = 0; y < rect_height(part->area); y++)
		memcpy(to + y * target->stride, part->pixels + y * part->stride, size);
}

static void paint_stretch(struct sweep *sweep, const struct band *band, struct rect stretch,
			  const struct canvas *target)
{
	struct rect area = stretch;

	for (bool has_detail = false; area.left < stretch.right; has_detail = !has_detail) {
		struct canvas part;

		area.right = tile_row_find(&band->detail, !has_detail, area.left, stretch.right);
		if (has_detail) {
			part = (struct canvas){ sweep->strip, rect_width(area), area };
			compose(sweep, band, &part);
		} else {
			/* A stride of 0 repeats the row. */
			part = (struct canvas){ sweep->plain_row + area.left, 0, area };
		}
		if (!rect_empty(area))
			copy_out(&part, target);
		area.left = area.right;
	}
}

size_t sweep_band(struct sweep *sweep, const struct tile_row *damage, const struct canvas *target)
{
	struct rect stretch = { 0, target->area.top, 0, target->area.bottom };
	size_t written = 0;
	struct band band;

	band.area = target->area;
	band.count = enter_band(sweep, band_of(band.area.top), band.pieces);
	if (!tile_row_next(damage, &stretch, band.area.right)) {
		sweep->was_plain = (struct tile_row){ 0 };
		return 0;
	}
	find_detail(sweep, &band);
	update_plain_row(sweep, &band, damage);
	do {
		paint_stretch(sweep, &band, stretch, target);
		written += rect_width(stretch) * rect_height(stretch);
	} while (tile_row_next(damage, &stretch, band.area.right));
	return written;
}
