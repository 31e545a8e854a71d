/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Scenes to pixels, at the screen's own resolution. A renderer remembers the scene
 * that each of two buffers last held, and repaints only what differs. It never
 * reads a buffer. Each thread may have a renderer of its own.
 */
#ifndef GAMEBOARD_RENDER_RENDERER_H
#define GAMEBOARD_RENDER_RENDERER_H

#include "core/scene.h"
#include "util/error.h"

#define RENDER_BUFFERS 2
#define RENDER_SIDE_MIN 16
#define RENDER_SIDE_MAX 8192
#define MARGIN_PERCENT_MAX 25
#define ASPECT_RATIO_MAX 8

struct theme;

/* What a television crops, in percent of its width or height, as the visitor sees it. */
struct margins {
	int top, right, bottom, left;
};

/* All but the size may be left zero. */
struct render_options {
	int width, height; /* of the buffers, in pixels */
	int rotation; /* of the picture in them, clockwise: 0, 90, 180 or 270 */
	struct margins margins;
	const char *font; /* a file, opened at once; NULL or "" for GAMEBOARD_FONT */
	struct point
		aspect; /* the screen's width to height, before rotation; 0 for square pixels */
	const struct theme *theme; /* or NULL; a renderer takes a reference */
	bool never_wait; /* paint without a picture file until it has been decoded */
	bool unguarded; /* no flash guard: for a still picture, and for the guard's own */
};

/* XRGB8888, of the renderer's size. */
struct framebuffer {
	uint32_t *pixels;
	size_t pitch; /* bytes from one row to the next, a multiple of 4 */
};

struct renderer;

/* Returns 0, or a negative errno value and the reason in @err. */
int renderer_new(const struct render_options *options, struct renderer **result, struct error *err);
void renderer_free(struct renderer *renderer);

/* For scene_begin(). */
struct point renderer_margin(const struct renderer *renderer);

/* Where a pixel of the buffer lies in the field's units, for a mouse. */
struct point renderer_locate(const struct renderer *renderer, struct point pixel);

/*
 * Make @buffer show @scene. @index, 0 or 1, says which buffer it is; nobody else may
 * have written to it since it was last painted. Returns the number of pixels written.
 */
size_t renderer_paint(struct renderer *renderer, const struct scene *scene, int index,
		      const struct framebuffer *buffer);

/* With no buffer: pass each row of @scene to @take, from the top. Returns 0 or -ENOMEM. */
int renderer_scan(struct renderer *renderer, const struct scene *scene,
		  void (*take)(void *context, const uint32_t *row), void *context);

/* Whether @scene is the one that was last painted into buffer @index. */
bool renderer_holds(const struct renderer *renderer, const struct scene *scene, int index);

/* With never_wait: whether the last paint lacked a picture, so that another should follow. */
bool renderer_lacks_picture(const struct renderer *renderer);

/* With never_wait: whether the backdrop has been decoded, or there is none. */
bool renderer_is_ready(const struct renderer *renderer);

/* The next paint of each buffer is a whole one. */
void renderer_forget(struct renderer *renderer);

/* The margin of a renderer with these options, without making one. They must be valid. */
struct point render_margin(const struct render_options *options);

/* For a picture of the same screen as a visitor sees it: upright, and with square pixels. */
struct render_options render_as_seen(const struct render_options *options);

/* For checking settings. Returns 0, or a negative errno value and the reason in @err. */
int render_check_font(const char *path, struct error *err);

#endif
