/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What differs between the scene that a buffer holds and the one that it should. */
#ifndef GAMEBOARD_RENDER_DAMAGE_H
#define GAMEBOARD_RENDER_DAMAGE_H

#include "render/draw_op.h"

/* Enough of a scene to compare another with it. */
struct snapshot {
	bool known;
	unsigned int pending_pictures; /* as in struct scene_pictures, when it was painted */
	uint32_t backdrop, background;
	size_t count;
	size_t first_new; /* that item may well change again, so a comparison starts there */
	struct {
		uint64_t hash;
		struct footprint footprint;
	} items[SCENE_ITEMS_MAX];
};

/* For when the images that it points to have gone or moved. */
void snapshot_drop_images(struct snapshot *snapshot);

bool snapshot_matches(const struct snapshot *snapshot, const struct scene *scene);

/* Items have the even depths, so that one which has gone has a place between two that remain. */
static inline int depth_of(size_t index)
{
	return 2 * (int)index + 2;
}

#define DAMAGE_PARTS_MAX (2 * SCENE_ITEMS_MAX + 1)

/* Its parts may overlap, and may be empty. */
struct damage {
	size_t count;
	struct damage_part {
		const struct footprint *footprint; /* in either snapshot */
		int depth; /* the items of the new scene with a greater one lie in front of it */
	} parts[DAMAGE_PARTS_MAX];
	struct footprint screen;
	/* The items that are new, in the scene's order. */
	size_t new_count;
	struct new_item {
		size_t index;
		struct draw_op op;
	} new_items[SCENE_ITEMS_MAX];
};

/* Describe @scene in @next, and list in @damage where it differs from @last. */
void damage_find(const struct snapshot *last, const struct scene *scene,
		 const struct layout *layout, struct image_cache *cache, struct snapshot *next,
		 struct damage *damage);

#endif
