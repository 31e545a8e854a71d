/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Makes the span image of a sprite or a text, or finds it among those made before. */
#ifndef GAMEBOARD_RENDER_IMAGE_CACHE_H
#define GAMEBOARD_RENDER_IMAGE_CACHE_H

#include "core/scene.h"
#include "render/span_image.h"
#include "util/error.h"

struct image_cache;
struct theme;

/* All that decides an image's pixels. */
struct image_key {
	int picture; /* or PICTURE_NONE, for text */
	bool blurred;
	const char *text;
	struct text_style style;
	int box_height; /* of text, in the field's units as its style's size is */
	uint32_t colour; /* as in a scene, and opaque */
	struct point size; /* in pixels, once it is turned */
	int quarter_turns;
	float stretch; /* as in struct layout, so the same for all that one cache holds */
	const struct theme *theme; /* likewise */
};

int image_cache_new(struct rect screen, const char *font, struct image_cache **result,
		    struct error *err);
void image_cache_free(struct image_cache *cache);

/* Call before each frame. Returns true if images have gone or moved; nothing else does that. */
bool image_cache_evict(struct image_cache *cache);

/* NULL if there is nothing to see, or if one frame's art would be far more than a screenful. */
const struct span_image *image_cache_get(struct image_cache *cache, const struct image_key *key);

#endif
