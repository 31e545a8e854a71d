// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Items of the two scenes are paired where they are alike, keeping their order. A pixel
 * that no unpaired item touches has the same items over it, in the same order, in both.
 */
#include "render/damage.h"

#include <assert.h>

#include "render/hash.h"

#define BUCKETS 256
#define NO_ITEM UINT16_MAX

/* Finds the items of a snapshot by hash. Each chain is in the snapshot's order. */
struct index {
	bool built;
	uint16_t first[BUCKETS];
	uint16_t next[SCENE_ITEMS_MAX];
};

/* The members from @kind on are a byte each, and all of them decide how an item looks. */
static_assert(offsetof(struct scene_item, blurred) - offsetof(struct scene_item, kind) == 7,
	      "one word");

static inline uint64_t hash_of(const struct scene *scene, const struct scene_item *item)
{
	uint64_t box[2], details, hash;

	memcpy(box, &item->box, sizeof(box));
	memcpy(&details, (const char *)item + offsetof(struct scene_item, kind), sizeof(details));
	/* Two halves, which the processor works on side by side. */
	hash = hash_add(hash_add(HASH_SEED, box[0]), box[1]) +
	       hash_pair(hash_add(~HASH_SEED, details), item->colour, item->picture);
	if (item->kind != ITEM_TEXT && item->kind != ITEM_PICTURE)
		return hash;
	return hash_text(hash_add(hash, item->type_size), scene_item_text(scene, item));
}

static bool same_background(const struct snapshot *snapshot, const struct scene *scene)
{
	return snapshot->known && snapshot->backdrop == scene->backdrop &&
	       snapshot->background == scene->background;
}

void snapshot_drop_images(struct snapshot *snapshot)
{
	for (size_t i = 0; i < snapshot->count; i++)
		snapshot->items[i].footprint.image = NULL;
}

bool snapshot_matches(const struct snapshot *snapshot, const struct scene *scene)
{
	if (!same_background(snapshot, scene) || snapshot->count != scene->count)
		return false;
	for (size_t i = snapshot->first_new; i < scene->count; i++)
		if (snapshot->items[i].hash != hash_of(scene, &scene->items[i]))
			return false;
	for (size_t i = 0; i < snapshot->first_new; i++)
		if (snapshot->items[i].hash != hash_of(scene, &scene->items[i]))
			return false;
	return true;
}

static void build_index(struct index *index, const struct snapshot *snapshot, size_t from)
{
	memset(index->first, 0xff, sizeof(index->first));
	for (size_t i = snapshot->count; i-- > from;) {
		uint16_t *first = &index->first[snapshot->items[i].hash % BUCKETS];

		index->next[i] = *first;
		*first = i;
	}
	index->built = true;
}

/* The first item with @hash at or after @from, which never goes back; or NO_ITEM. */
static size_t find_item(struct index *index, const struct snapshot *snapshot, size_t from,
			uint64_t hash)
{
	if (from == snapshot->count)
		return NO_ITEM;
	if (snapshot->items[from].hash == hash)
		return from;
	if (!index->built)
		build_index(index, snapshot, from);
	for (size_t i = index->first[hash % BUCKETS]; i != NO_ITEM; i = index->next[i])
		if (i > from && snapshot->items[i].hash == hash)
			return i;
	return NO_ITEM;
}

static void add_part(struct damage *damage, const struct footprint *footprint, int depth)
{
	damage->parts[damage->count++] = (struct damage_part){ footprint, depth };
}

/* They lay behind the item that is now at @index. */
static void add_gone(struct damage *damage, const struct snapshot *last, size_t from, size_t to,
		     size_t index)
{
	for (size_t i = from; i < to; i++)
		add_part(damage, &last->items[i].footprint, depth_of(index) - 1);
}

void damage_find(const struct snapshot *last, const struct scene *scene,
		 const struct layout *layout, struct image_cache *cache, struct snapshot *next,
		 struct damage *damage)
{
	size_t passed = 0;
	struct index index;

	index.built = false;
	damage->count = 0;
	damage->new_count = 0;
	next->first_new = scene->count;
	if (!same_background(last, scene)) {
		damage->screen =
			(struct footprint){ layout->screen, .zones = zones_of(layout->screen) };
		add_part(damage, &damage->screen, depth_of(scene->count));
	}

	for (size_t i = 0; i < scene->count; i++) {
		uint64_t hash = hash_of(scene, &scene->items[i]);
		size_t twin = find_item(&index, last, passed, hash);

		if (twin == NO_ITEM) {
			struct new_item *new = &damage->new_items[damage->new_count++];

			new->index = i;
			new->op = draw_op_of(scene, &scene->items[i], layout, cache);
			if (new->op.image)
				span_image_prefetch(new->op.image);
			next->first_new = min(next->first_new, i);
			next->items[i].hash = hash;
			next->items[i].footprint = draw_op_footprint(&new->op);
			add_part(damage, &next->items[i].footprint, depth_of(i));
		} else {
			next->items[i] = last->items[twin];
			add_gone(damage, last, passed, twin, i);
			passed = twin + 1;
		}
	}
	add_gone(damage, last, passed, last->count, scene->count);

	next->known = true;
	next->backdrop = scene->backdrop;
	next->background = scene->background;
	next->count = scene->count;
}
