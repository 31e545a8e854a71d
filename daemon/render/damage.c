// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Items of the two scenes are paired where they are alike, keeping their order. A pixel
 * that no unpaired item touches has the same items over it, in the same order, in both.
 */
#include "render/damage.h"

#include "render/fingerprint.h"

#define BUCKETS 1024
#define NO_ITEM UINT16_MAX

/* Finds the items of a record by fingerprint. Each chain is in the record's order. */
struct index {
	bool built;
	uint16_t first[BUCKETS];
	uint16_t next[SCENE_ITEMS_MAX];
};

static uint64_t fingerprint_of(const struct scene *scene, const struct scene_item *item)
{
	uint32_t details = item->kind | item->radius << 8 | item->quarter_turns << 16 |
			   item->align << 20 | item->outside << 24;
	uint64_t print = fingerprint_pair(FINGERPRINT_SEED, item->box.x, item->box.y);

	print = fingerprint_pair(print, item->box.w, item->box.h);
	print = fingerprint_pair(print, item->colour, details);
	if (item->kind == ITEM_TEXT)
		return fingerprint_text(print, scene_item_text(scene, item));
	return fingerprint_add(print, (uintptr_t)item->sprite);
}

static bool same_ground(const struct record *record, const struct scene *scene)
{
	return record->known && record->backdrop == scene->backdrop &&
	       record->background == scene->background;
}

bool record_matches(const struct record *record, const struct scene *scene)
{
	if (!same_ground(record, scene) || record->count != scene->count)
		return false;
	for (size_t i = 0; i < scene->count; i++)
		if (record->items[i].fingerprint != fingerprint_of(scene, &scene->items[i]))
			return false;
	return true;
}

static void build_index(struct index *index, const struct record *record, size_t from)
{
	memset(index->first, 0xff, sizeof(index->first));
	for (size_t i = record->count; i-- > from;) {
		uint16_t *first = &index->first[record->items[i].fingerprint % BUCKETS];

		index->next[i] = *first;
		*first = i;
	}
	index->built = true;
}

/* The first item with @fingerprint at or after @from, which never goes back; or NO_ITEM. */
static size_t find_item(struct index *index, const struct record *record, size_t from,
			uint64_t fingerprint)
{
	if (from == record->count)
		return NO_ITEM;
	if (record->items[from].fingerprint == fingerprint)
		return from;
	if (!index->built)
		build_index(index, record, from);
	for (size_t i = index->first[fingerprint % BUCKETS]; i != NO_ITEM; i = index->next[i])
		if (i > from && record->items[i].fingerprint == fingerprint)
			return i;
	return NO_ITEM;
}

static void add_gone(struct tile_row *damage, const struct record *last, size_t from, size_t to)
{
	for (size_t i = from; i < to; i++)
		tiles_add(damage, last->items[i].bounds);
}

void damage_find(const struct record *last, const struct scene *scene, const struct layout *layout,
		 struct stock *stock, struct record *next, struct tile_row *damage)
{
	size_t passed = 0;
	struct index index;

	index.built = false;
	if (!same_ground(last, scene))
		tiles_add(damage, layout->screen);

	for (size_t i = 0; i < scene->count; i++) {
		uint64_t fingerprint = fingerprint_of(scene, &scene->items[i]);
		size_t twin = find_item(&index, last, passed, fingerprint);

		if (twin == NO_ITEM) {
			next->items[i].fingerprint = fingerprint;
			next->items[i].bounds =
				piece_of(scene, &scene->items[i], layout, stock).bounds;
			tiles_add(damage, next->items[i].bounds);
		} else {
			next->items[i] = last->items[twin];
			add_gone(damage, last, passed, twin);
			passed = twin + 1;
		}
	}
	add_gone(damage, last, passed, last->count);

	next->known = true;
	next->backdrop = scene->backdrop;
	next->background = scene->background;
	next->count = scene->count;
}
