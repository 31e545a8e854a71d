// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/sweep.h"

void sweep_begin(struct sweep *sweep, const struct layout *layout, const struct scene *scene)
{
	sweep->screen = layout->screen;
	sweep->field = layout->field;
	sweep->backdrop = opaque(scene->backdrop);
	sweep->background = opaque(scene->background);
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

static void draw_ground(const struct sweep *sweep, struct rect area, const struct canvas *canvas)
{
	int left = clamp(sweep->field.left, area.left, area.right);
	int right = clamp(sweep->field.right, area.left, area.right);

	for (int y = area.top; y < area.bottom; y++) {
		bool crosses_field = y >= sweep->field.top && y < sweep->field.bottom;

		row_set(canvas_at(canvas, area.left, y), left - area.left, sweep->backdrop);
		row_set(canvas_at(canvas, left, y), right - left,
			crosses_field ? sweep->background : sweep->backdrop);
		row_set(canvas_at(canvas, right, y), area.right - right, sweep->backdrop);
	}
}

static void compose(struct sweep *sweep, const struct piece **pieces, size_t count,
		    struct rect area, const struct canvas *target)
{
	struct canvas strip = { sweep->strip, rect_width(area), area };

	draw_ground(sweep, area, &strip);
	for (size_t i = 0; i < count; i++)
		if (pieces[i]->bounds.left < area.right && pieces[i]->bounds.right > area.left)
			piece_draw(pieces[i], &strip);
	for (int y = area.top; y < area.bottom; y++)
		memcpy(canvas_at(target, area.left, y), canvas_at(&strip, area.left, y),
		       strip.stride * sizeof(*strip.pixels));
}

size_t sweep_band(struct sweep *sweep, const struct tile_row *damage, const struct canvas *target)
{
	const struct piece *pieces[SCENE_ITEMS_MAX];
	size_t count = enter_band(sweep, band_of(target->area.top), pieces);
	struct rect area = target->area;
	int end = area.right;
	size_t written = 0;

	while ((area.left = tile_row_find(damage, true, area.left, end)) < end) {
		area.right = tile_row_find(damage, false, area.left, end);
		compose(sweep, pieces, count, area, target);
		written += rect_width(area) * rect_height(area);
		area.left = area.right;
	}
	return written;
}
