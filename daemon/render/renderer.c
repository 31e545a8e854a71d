// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/renderer.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "render/compositor.h"
#include "render/damage.h"
#include "render/flash_guard.h"
#include "render/scene_pictures.h"

/* Sized for the largest screen and scene, and mapped so that only what is used takes memory. */
struct renderer {
	struct layout layout;
	struct image_cache *cache;
	struct flash_guard *guard; /* or NULL */
	bool never_wait, blurred;
	struct scene_pictures pictures;
	struct scene *themed; /* points to the last member, which even a const renderer writes */
	struct snapshot *held[RENDER_BUFFERS];
	struct snapshot *spare;
	struct snapshot snapshots[RENDER_BUFFERS + 1];
	struct tile_row damage[BANDS_MAX];
	struct compositor compositor;
	struct scene themed_scene;
};

int renderer_new(const struct render_options *options, struct renderer **result, struct error *err)
{
	int error = layout_check(options, err);
	struct renderer *renderer;

	if (error)
		return error;
	renderer = mmap(NULL, sizeof(*renderer), PROT_READ | PROT_WRITE,
			MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	if (renderer == MAP_FAILED)
		return error_set(err, -ENOMEM, "no memory for a renderer");

	renderer->layout = layout_of(options);
	theme_ref(options->theme);
	renderer->never_wait = options->never_wait;
	renderer->themed = &renderer->themed_scene;
	scene_pictures_begin(&renderer->pictures, &renderer->layout);
	for (int i = 0; i < RENDER_BUFFERS; i++)
		renderer->held[i] = &renderer->snapshots[i];
	renderer->spare = &renderer->snapshots[RENDER_BUFFERS];

	error = image_cache_new(renderer->layout.screen, options->font, &renderer->cache, err);
	if (!error && !options->unguarded)
		error = flash_guard_new(options->theme, &renderer->guard, err);
	if (error) {
		renderer_free(renderer);
		return error;
	}
	*result = renderer;
	return 0;
}

void renderer_free(struct renderer *renderer)
{
	if (!renderer)
		return;
	image_cache_free(renderer->cache);
	flash_guard_free(renderer->guard);
	scene_pictures_end(&renderer->pictures);
	theme_unref(renderer->layout.theme);
	munmap(renderer, sizeof(*renderer));
}

struct point renderer_margin(const struct renderer *renderer)
{
	return renderer->layout.margin;
}

struct point render_margin(const struct render_options *options)
{
	return layout_of(options).margin;
}

struct point renderer_locate(const struct renderer *renderer, struct point pixel)
{
	return layout_locate(&renderer->layout, pixel);
}

static const struct scene *with_theme(const struct renderer *renderer, const struct scene *scene)
{
	if (!renderer->layout.theme)
		return scene;
	theme_apply(renderer->layout.theme, scene, renderer->blurred, renderer->themed);
	return renderer->themed;
}

bool renderer_holds(const struct renderer *renderer, const struct scene *scene, int index)
{
	return !scene_pictures_arrived(&renderer->pictures) &&
	       snapshot_matches(renderer->held[index], with_theme(renderer, scene));
}

bool renderer_lacks_picture(const struct renderer *renderer)
{
	return renderer->pictures.pending;
}

bool renderer_is_ready(const struct renderer *renderer)
{
	return scaled_picture_is_ready(renderer->pictures.backdrop.picture);
}

void renderer_forget(struct renderer *renderer)
{
	for (int i = 0; i < RENDER_BUFFERS; i++) {
		renderer->held[i]->known = false;
		renderer->held[i]->count = 0;
	}
}

/* Find the damage since @last and the ops that touch it. The spare snapshot gets @scene. */
static void prepare(struct renderer *renderer, const struct scene *scene, struct snapshot *last)
{
	struct scene_pictures *pictures = &renderer->pictures;
	const struct layout *layout = &renderer->layout;
	size_t shown = 0;

	scene = with_theme(renderer, scene);
	scene_pictures_update(pictures, scene, layout, !renderer->never_wait);
	if (last->pending_pictures != pictures->pending)
		last->known = false;
	renderer->spare->pending_pictures = pictures->pending;

	image_cache_evict(renderer->cache);
	damage_find(last, scene, layout, renderer->cache, renderer->spare, renderer->damage);
	compositor_begin(&renderer->compositor, layout, scene, pictures->backdrop.bitmap);
	for (size_t i = 0; i < scene->count; i++) {
		bool is_picture = scene->items[i].kind == ITEM_PICTURE;
		const struct bitmap *bitmap = NULL;
		struct draw_op op;

		if (is_picture && shown < pictures->count)
			bitmap = pictures->items[shown++].bitmap;
		if (!tiles_touch(renderer->damage, renderer->spare->items[i].bounds))
			continue;
		op = draw_op_of(scene, &scene->items[i], layout, renderer->cache);
		if (is_picture)
			draw_op_set_bitmap(&op, bitmap);
		compositor_add(&renderer->compositor, &op);
	}
}

static struct rect band_area(const struct renderer *renderer, int top)
{
	const struct rect *screen = &renderer->layout.screen;

	return (struct rect){ 0, top, screen->right, min(top + BAND_HEIGHT, screen->bottom) };
}

static size_t paint_band(struct renderer *renderer, const struct canvas *target)
{
	struct tile_row *damage = &renderer->damage[band_of(target->area.top)];
	size_t written = compositor_paint_band(&renderer->compositor, damage, target);

	*damage = (struct tile_row){ 0 };
	return written;
}

size_t renderer_paint(struct renderer *renderer, const struct scene *scene, int index,
		      const struct framebuffer *buffer)
{
	size_t stride = buffer->pitch / sizeof(*buffer->pixels);
	struct snapshot *last = renderer->held[index];
	size_t written = 0;

	renderer->blurred = renderer->guard && flash_guard_check(renderer->guard, scene);
	prepare(renderer, scene, last);
	renderer->held[index] = renderer->spare;
	renderer->spare = last;

	for (int top = 0; top < renderer->layout.screen.bottom; top += BAND_HEIGHT) {
		struct canvas band = { buffer->pixels + top * stride, stride,
				       band_area(renderer, top) };

		written += paint_band(renderer, &band);
	}
	return written;
}

int renderer_scan(struct renderer *renderer, const struct scene *scene,
		  void (*take)(void *context, const uint32_t *row), void *context)
{
	struct canvas band = { .stride = renderer->layout.screen.right };

	band.pixels = calloc(band.stride * BAND_HEIGHT, sizeof(*band.pixels));
	if (!band.pixels)
		return -ENOMEM;

	renderer_forget(renderer);
	prepare(renderer, scene, renderer->held[0]);
	for (int top = 0; top < renderer->layout.screen.bottom; top += BAND_HEIGHT) {
		band.area = band_area(renderer, top);
		paint_band(renderer, &band);
		for (int y = top; y < band.area.bottom; y++)
			take(context, canvas_at(&band, 0, y));
	}
	free(band.pixels);
	return 0;
}
