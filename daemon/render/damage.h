/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What differs between the scene that a buffer holds and the one that it should. */
#ifndef GAMEBOARD_RENDER_DAMAGE_H
#define GAMEBOARD_RENDER_DAMAGE_H

#include "render/piece.h"
#include "render/tiles.h"

/* Enough of a scene to compare another with it. */
struct record {
	bool known;
	uint32_t backdrop, background;
	size_t count;
	struct {
		uint64_t fingerprint;
		struct rect bounds;
	} items[SCENE_ITEMS_MAX];
};

bool record_matches(const struct record *record, const struct scene *scene);

/* Describe @scene in @next, and add to @damage the tiles in which it differs from @last. */
void damage_find(const struct record *last, const struct scene *scene, const struct layout *layout,
		 struct stock *stock, struct record *next, struct tile_row *damage);

#endif
