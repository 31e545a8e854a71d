/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Span images by hash, side by side in memory that is allocated once. When they pass a limit, those
 * unused for longest are discarded and the rest are moved together.
 */
#ifndef GAMEBOARD_RENDER_IMAGE_STORE_H
#define GAMEBOARD_RENDER_IMAGE_STORE_H

#include "core/scene.h"
#include "render/span_image.h"

/* A frame adds an image for each item at most, so the table never fills. */
#define STORE_IMAGES_KEPT (SCENE_ITEMS_MAX / 2)
#define STORE_SLOTS (2 * SCENE_ITEMS_MAX)

/* Set the first three members, and zero the rest. */
struct image_store {
	char *memory; /* only the pages that images have reached are ever touched */
	size_t size; /* half is for the images of one frame, and half for the new ones of the next */
	size_t kept_max; /* less than half of that, and passed only by what is on show */

	size_t used, count;
	size_t surviving; /* bytes, at the last eviction */
	uint32_t frame;
	uint32_t slots[STORE_SLOTS]; /* the offset of an image, or 0 */
};

/* NULL if it has none. */
const struct span_image *image_store_find(struct image_store *store, uint64_t hash);

/* Where to write an image of up to @size bytes, half the store at most; or NULL. Then image_store_add() keeps it. */
struct span_image *image_store_reserve(const struct image_store *store, size_t size);
void image_store_add(struct image_store *store, uint64_t hash, size_t size);

/* Returns true if it has discarded or moved any image. */
bool image_store_begin_frame(struct image_store *store);

#endif
