/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A scene as the fills and copies that a drawing library would be asked for. */
#ifndef GAMEBOARD_TOOLS_BENCH_FRAMES_DISPLAY_LIST_H
#define GAMEBOARD_TOOLS_BENCH_FRAMES_DISPLAY_LIST_H

#include <glib.h>

#include "render/draw_op.h"

/* A rounded rectangle is three fills and four corners, and the background is five fills. */
#define CALLS_MAX (7 * SCENE_ITEMS_MAX + 5)

struct call {
	struct rect to;
	void *bitmap; /* the library's; or NULL, to fill */
	struct point from; /* in the bitmap */
	uint32_t colour; /* premultiplied; of a copy, only its alpha counts */
	bool opaque;
};

/* Set the first two members, and zero the rest. */
struct display_list {
	/* The library's form of premultiplied @pixels, which it copies. */
	void *(*new_bitmap)(const struct canvas *pixels, bool opaque);
	GDestroyNotify free_bitmap;

	struct layout layout;
	struct image_cache *cache;
	GHashTable *bitmaps; /* by the image of the cache that each shows */
	void *backdrop;
	size_t count;
	struct call calls[CALLS_MAX]; /* back to front */
};

void display_list_open(struct display_list *list, const struct render_options *options);
void display_list_close(struct display_list *list);

/* Every bitmap of @scene is ready afterwards, and so is every image in the list's cache. */
void display_list_build(struct display_list *list, const struct scene *scene);

static inline uint32_t unmultiplied(uint32_t pixel)
{
	unsigned int alpha = alpha_of(pixel);
	uint32_t colour = alpha << 24;

	for (int shift = 0; alpha && shift < 24; shift += 8)
		colour |= min(((pixel >> shift & 0xff) * OPAQUE + alpha / 2) / alpha, 0xffU)
			  << shift;
	return colour;
}

#endif
