// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/tiles.h"

#define WORD_WIDTH (WORD_BITS * TILE_WIDTH)
#define ALL_BITS (~UINT64_C(0))

static unsigned int word_of(unsigned int x)
{
	return x / WORD_WIDTH;
}

static unsigned int bit_of(unsigned int x)
{
	return x / TILE_WIDTH % WORD_BITS;
}

static uint64_t mask_of(unsigned int word, int left, int right)
{
	uint64_t mask = ALL_BITS;

	if (word == word_of(left))
		mask &= ALL_BITS << bit_of(left);
	if (word == word_of(right - 1))
		mask &= ALL_BITS >> (WORD_BITS - 1 - bit_of(right - 1));
	return mask;
}

void tile_row_add(struct tile_row *row, int left, int right)
{
	if (left >= right)
		return;
	for (unsigned int word = word_of(left); word <= word_of(right - 1); word++)
		row->words[word] |= mask_of(word, left, right);
}

void tile_row_close_gaps(struct tile_row *row)
{
	for (uint64_t *word = row->words; word < row->words + BAND_WORDS; word++)
		*word |= *word << 1 & *word >> 1;
}

int tile_row_find(const struct tile_row *row, bool in_set, int left, int right)
{
	for (int x = left; x < right; x = (word_of(x) + 1) * WORD_WIDTH) {
		uint64_t word = row->words[word_of(x)];
		uint64_t ahead = (in_set ? word : ~word) >> bit_of(x);

		if (ahead)
			return min(x + __builtin_ctzll(ahead) * TILE_WIDTH, right);
	}
	return right;
}

bool tile_row_next(const struct tile_row *row, struct rect *stretch, int end)
{
	stretch->left = tile_row_find(row, true, stretch->right, end);
	stretch->right = tile_row_find(row, false, stretch->left, end);
	return stretch->left < end;
}

struct tile_row tile_row_without(const struct tile_row *row, const struct tile_row *unwanted)
{
	struct tile_row rest;

	for (int i = 0; i < BAND_WORDS; i++)
		rest.words[i] = row->words[i] & ~unwanted->words[i];
	return rest;
}

void tiles_add(struct tile_row *rows, struct rect rect)
{
	if (rect_empty(rect))
		return;
	for (int band = band_of(rect.top); band <= band_of(rect.bottom - 1); band++)
		tile_row_add(&rows[band], rect.left, rect.right);
}

bool tiles_touch(const struct tile_row *rows, struct rect rect)
{
	if (rect_empty(rect))
		return false;
	for (unsigned int word = word_of(rect.left); word <= word_of(rect.right - 1); word++) {
		uint64_t mask = mask_of(word, rect.left, rect.right);

		for (int band = band_of(rect.top); band <= band_of(rect.bottom - 1); band++)
			if (rows[band].words[word] & mask)
				return true;
	}
	return false;
}
