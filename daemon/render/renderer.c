// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/renderer.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "render/compositor.h"
#include "render/damage.h"
#include "render/flash_guard.h"
#include "render/palette.h"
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
	struct damage damage;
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

	if (compositor_init(&renderer->compositor, renderer->layout.screen))
		error = error_set(err, -ENOMEM, "no memory for a renderer");
	else
		error = image_cache_new(renderer->layout.screen, options->font, &renderer->cache,
					err);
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
	compositor_release(&renderer->compositor);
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

static void add_fill(struct renderer *renderer, struct rect area, uint32_t colour)
{
	struct draw_op op = { area, area,
			      .colour = opaque(theme_colour(renderer->layout.theme, colour)),
			      .is_rect = true };

	compositor_add(&renderer->compositor, &op, 0);
}

static void add_background(struct renderer *renderer, const struct scene *scene)
{
	const struct layout *layout = &renderer->layout;
	struct draw_op op = { layout->screen, layout->screen };

	/* A black screen is asleep or switched off. */
	draw_op_set_bitmap(
		&op, scene->backdrop == COLOUR_BLACK ? NULL : renderer->pictures.backdrop.bitmap);
	compositor_add(&renderer->compositor, &op, 0);
	add_fill(renderer, layout->field, scene->background);
	add_fill(renderer, layout->screen, scene->backdrop);
}

static void add_item(struct renderer *renderer, const struct scene *scene, size_t index,
		     struct draw_op *op)
{
	if (scene->items[index].kind == ITEM_PICTURE)
		draw_op_set_bitmap(op, scene_pictures_bitmap(&renderer->pictures, index));
	compositor_add(&renderer->compositor, op, depth_of(index));
}

/* Of the unchanged items from @first to before @end, those that show where something has changed. */
static void add_unchanged(struct renderer *renderer, const struct scene *scene, size_t first,
			  size_t end)
{
	const struct snapshot *snapshot = renderer->spare;

	for (size_t i = end; i-- > first;) {
		struct draw_op op;

		if (!compositor_needs(&renderer->compositor, &snapshot->items[i].footprint))
			continue;
		op = draw_op_of(scene, &scene->items[i], &renderer->layout, renderer->cache);
		add_item(renderer, scene, i, &op);
	}
}

static void add_items(struct renderer *renderer, const struct scene *scene)
{
	struct damage *damage = &renderer->damage;
	size_t end = scene->count;

	for (size_t i = damage->new_count; i--;) {
		struct new_item *new = &damage->new_items[i];

		add_unchanged(renderer, scene, new->index + 1, end);
		add_item(renderer, scene, new->index, &new->op);
		end = new->index;
	}
	add_unchanged(renderer, scene, 0, end);
}

/* Find the damage since @last and the ops that touch it. The spare snapshot gets @scene. */
static void prepare(struct renderer *renderer, const struct scene *scene, struct snapshot *last)
{
	struct scene_pictures *pictures = &renderer->pictures;
	const struct layout *layout = &renderer->layout;

	scene = with_theme(renderer, scene);
	scene_pictures_update(pictures, scene, layout, !renderer->never_wait);
	if (last->pending_pictures != pictures->pending)
		last->known = false;
	renderer->spare->pending_pictures = pictures->pending;

	if (image_cache_evict(renderer->cache))
		for (int i = 0; i <= RENDER_BUFFERS; i++)
			snapshot_drop_images(&renderer->snapshots[i]);
	damage_find(last, scene, layout, renderer->cache, renderer->spare, &renderer->damage);
	compositor_begin(&renderer->compositor);
	for (size_t i = 0; i < renderer->damage.count; i++)
		compositor_damage(&renderer->compositor, renderer->damage.parts[i].footprint,
				  renderer->damage.parts[i].depth);
	add_items(renderer, scene);
	add_background(renderer, scene);
}

size_t renderer_paint(struct renderer *renderer, const struct scene *scene, int index,
		      const struct framebuffer *buffer)
{
	struct canvas target = { buffer->pixels, buffer->pitch / sizeof(*buffer->pixels),
				 renderer->layout.screen };
	struct snapshot *last = renderer->held[index];
	size_t written;

	target.streamed = ((uintptr_t)buffer->pixels | buffer->pitch) % sizeof(quad) == 0;
	renderer->blurred = renderer->guard && flash_guard_check(renderer->guard, scene);
	prepare(renderer, scene, last);
	renderer->held[index] = renderer->spare;
	renderer->spare = last;

	written = compositor_paint(&renderer->compositor, &target);
	canvas_flush();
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
		band.area = renderer->layout.screen;
		band.area.top = top;
		band.area.bottom = min(top + BAND_HEIGHT, band.area.bottom);
		compositor_paint(&renderer->compositor, &band);
		for (int y = top; y < band.area.bottom; y++)
			take(context, canvas_at(&band, 0, y));
	}
	free(band.pixels);
	return 0;
}
