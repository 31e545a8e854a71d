// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/stock.h"

#include <errno.h>
#include <stdlib.h>

#include "render/fingerprint.h"
#include "render/font.h"
#include "render/shapes.h"

/* A frame adds a stamp for each item at most, so the table never fills. */
#define KEPT_STAMPS_MAX (SCENE_ITEMS_MAX / 2)
#define SLOTS (2 * SCENE_ITEMS_MAX)

/* Stamps are mostly edges, so they grow with the screen's side rather than its area. */
#define KEPT_BYTES_PER_PIXEL_OF_SIDE 1400

#define STAMP_SIDE_MAX 16384
#define SCRATCH_PIXELS 32768

struct slot {
	uint64_t fingerprint;
	const struct stamp *stamp;
};

struct stock {
	struct font font;
	size_t count;
	/* Only the pages that stamps have reached are ever touched. */
	char *arena;
	size_t used, kept_max, size;
	struct slot slots[SLOTS];
	uint32_t scratch[SCRATCH_PIXELS];
};

/* The shorter side, but a mode such as 1920x240 can hold far more than its 240 rows suggest. */
static int side_of(struct rect screen)
{
	return max(min(screen.right, screen.bottom), max(screen.right, screen.bottom) * 9 / 16);
}

int stock_new(struct rect screen, const char *font, struct stock **result, struct error *err)
{
	struct stock *stock = calloc(1, sizeof(*stock));
	int error;

	if (!stock)
		return error_set(err, -ENOMEM, "no memory for sprites");
	stock->kept_max = (size_t)KEPT_BYTES_PER_PIXEL_OF_SIDE * side_of(screen);
	stock->size = 2 * stock->kept_max + 2 * stamp_size_max(screen);
	stock->arena = malloc(stock->size);
	error = stock->arena ? font_open(&stock->font, font, err) :
			       error_set(err, -ENOMEM, "no memory for sprites");
	if (error) {
		free(stock->arena);
		free(stock);
		return error;
	}
	*result = stock;
	return 0;
}

void stock_free(struct stock *stock)
{
	if (!stock)
		return;
	font_close(&stock->font);
	free(stock->arena);
	free(stock);
}

void stock_tidy(struct stock *stock)
{
	if (stock->used <= stock->kept_max && stock->count <= KEPT_STAMPS_MAX)
		return;
	memset(stock->slots, 0, sizeof(stock->slots));
	stock->count = 0;
	stock->used = 0;
}

static struct point unturned_size(const struct motif *motif)
{
	if (motif->quarter_turns & 1)
		return (struct point){ motif->size.y, motif->size.x };
	return motif->size;
}

/* Draws as many rows at a time as the scratch holds. Returns the stamp's size. */
static size_t engrave(struct stock *stock, struct stamp *stamp, const struct motif *motif,
		      const struct text_line *line)
{
	struct canvas canvas = { stock->scratch, rect_width(stamp->area) + QUAD, stamp->area };
	int rows = SCRATCH_PIXELS / canvas.stride;
	size_t size = 0;

	for (; canvas.area.top < stamp->area.bottom; canvas.area.top += rows) {
		canvas.area.bottom = min(canvas.area.top + rows, stamp->area.bottom);
		memset(canvas.pixels, 0,
		       rect_height(canvas.area) * canvas.stride * sizeof(*canvas.pixels));
		if (motif->sprite)
			shapes_draw(stock->font.library, motif->sprite, motif->colour,
				    unturned_size(motif), motif->quarter_turns, &canvas);
		else
			font_draw(&stock->font, line, motif->colour, &canvas);
		size = stamp_add_rows(stamp, &canvas);
	}
	return size;
}

static const struct stamp *make(struct stock *stock, const struct motif *motif)
{
	struct stamp *stamp = (struct stamp *)(stock->arena + stock->used);
	struct rect area = { 0, 0, motif->size.x, motif->size.y };
	struct text_line line = { 0 };

	if (!motif->sprite) {
		line = font_fit(&stock->font, motif->text, motif->align, unturned_size(motif),
				motif->quarter_turns,
				motif->quarter_turns & 1 ? 1 / motif->stretch : motif->stretch);
		area = line.ink;
	}
	if (rect_empty(area) || max(rect_width(area), rect_height(area)) > STAMP_SIDE_MAX ||
	    stamp_size_max(area) > stock->size - stock->used)
		return NULL;
	stamp_begin(stamp, area);
	stock->used += engrave(stock, stamp, motif, &line);
	stock->count++;
	return stamp;
}

static uint64_t fingerprint_of(const struct motif *motif)
{
	uint64_t print = fingerprint_pair(FINGERPRINT_SEED, motif->size.x, motif->size.y);

	print = fingerprint_pair(print, motif->colour, motif->quarter_turns << 8 | motif->align);
	print = fingerprint_add(print, (uintptr_t)motif->sprite);
	return motif->sprite ? print : fingerprint_text(print, motif->text);
}

const struct stamp *stock_get(struct stock *stock, const struct motif *motif)
{
	uint64_t fingerprint = fingerprint_of(motif);
	size_t index = fingerprint % SLOTS;

	while (stock->slots[index].stamp && stock->slots[index].fingerprint != fingerprint)
		index = (index + 1) % SLOTS;
	if (!stock->slots[index].stamp)
		stock->slots[index] = (struct slot){ fingerprint, make(stock, motif) };
	return stock->slots[index].stamp;
}
