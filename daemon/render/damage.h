/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What differs between the scene that a buffer holds and the one that it should. */
#ifndef GAMEBOARD_RENDER_DAMAGE_H
#define GAMEBOARD_RENDER_DAMAGE_H

#include "render/draw_op.h"
#include "render/tiles.h"

/* Enough of a scene to compare another with it. */
struct snapshot {
	bool known;
	unsigned int pending_pictures; /* as in struct scene_pictures, when it was painted */
	uint32_t backdrop, background;
	size_t count;
	struct {
		uint64_t hash;
		struct rect bounds;
	} items[SCENE_ITEMS_MAX];
};

bool snapshot_matches(const struct snapshot *snapshot, const struct scene *scene);

/* Describe @scene in @next, and add to @damage the tiles in which it differs from @last. */
void damage_find(const struct snapshot *last, const struct scene *scene,
		 const struct layout *layout, struct image_cache *cache, struct snapshot *next,
		 struct tile_row *damage);

#endif
