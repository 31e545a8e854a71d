// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/sweep.h"

struct band {
	const struct piece *pieces[SCENE_ITEMS_MAX]; /* back to front */
	size_t count;
	struct tile_row detail; /* where its rows may differ from one another */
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

static uint32_t *ground_at(struct sweep *sweep, int x, int y)
{
	return sweep->ground[y >= sweep->field.top && y < sweep->field.bottom] + x;
}

static void draw_ground(struct sweep *sweep, const struct canvas *part)
{
	const struct rect *area = &part->area;

	for (int y = area->top; y < area->bottom; y++)
		memcpy(canvas_at(part, area->left, y), ground_at(sweep, area->left, y),
		       rect_width(*area) * sizeof(*part->pixels));
}

/* Whatever lies behind a piece that hides all of @part is left out. */
static void compose(struct sweep *sweep, const struct band *band, struct canvas *part)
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
	if (!count && !part->stride)
		part->pixels = ground_at(sweep, part->area.left, part->area.top);
	else if (ground_shows)
		draw_ground(sweep, part);
	while (count--)
		piece_draw(seen[count], part);
}

static void find_detail(const struct sweep *sweep, struct band *band, struct rect area)
{
	const struct rect *field = &sweep->field;

	band->detail = (struct tile_row){ 0 };
	if ((field->top > area.top && field->top < area.bottom) ||
	    (field->bottom > area.top && field->bottom < area.bottom))
		tile_row_add(&band->detail, field->left, field->right);
	for (size_t i = 0; i < band->count; i++)
		piece_mark_detail(band->pieces[i], area, &band->detail);
	tile_row_close_gaps(&band->detail);
}

/* Row by row, since memory is quickest when it is written in order. */
static void copy_out(const struct canvas *parts, size_t count, const struct canvas *target)
{
	uint32_t *row = canvas_at(target, parts->area.left, target->area.top);

	for (int y = 0; y < rect_height(target->area); y++, row += target->stride) {
		uint32_t *to = row;

		for (const struct canvas *part = parts; part < parts + count; part++)
			to = mempcpy(to, part->pixels + y * part->stride,
				     rect_width(part->area) * sizeof(*to));
	}
}

/* Of a part with no detail only the first row is composed: its stride of 0 repeats it. */
static void paint_stretch(struct sweep *sweep, const struct band *band, struct rect stretch,
			  const struct canvas *target)
{
	struct canvas parts[RENDER_SIDE_MAX / TILE_WIDTH];
	uint32_t *unused = sweep->strip;
	struct rect area = stretch;
	size_t count = 0;

	for (bool has_detail = false; area.left < stretch.right; has_detail = !has_detail) {
		area.right = tile_row_find(&band->detail, !has_detail, area.left, stretch.right);
		area.bottom = has_detail ? stretch.bottom : stretch.top + 1;
		if (rect_empty(area))
			continue;
		parts[count] = (struct canvas){ unused, has_detail ? rect_width(area) : 0, area };
		compose(sweep, band, &parts[count++]);
		unused += rect_width(area) * rect_height(area);
		area.left = area.right;
	}
	copy_out(parts, count, target);
}

size_t sweep_band(struct sweep *sweep, const struct tile_row *damage, const struct canvas *target)
{
	struct rect area = target->area;
	int end = area.right;
	size_t written = 0;
	struct band band;

	band.count = enter_band(sweep, band_of(area.top), band.pieces);
	find_detail(sweep, &band, area);
	while ((area.left = tile_row_find(damage, true, area.left, end)) < end) {
		area.right = tile_row_find(damage, false, area.left, end);
		paint_stretch(sweep, &band, area, target);
		written += rect_width(area) * rect_height(area);
		area.left = area.right;
	}
	return written;
}
