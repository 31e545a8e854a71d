// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/renderer.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "render/damage.h"
#include "render/scan.h"
#include "render/sweep.h"

/* Sized for the largest screen and scene, and mapped so that only what is used takes memory. */
struct renderer {
	struct layout layout;
	struct stock *stock;
	struct record *held[RENDER_BUFFERS];
	struct record *spare;
	struct record records[RENDER_BUFFERS + 1];
	struct tile_row damage[BANDS_MAX];
	struct sweep sweep;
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
	for (int i = 0; i < RENDER_BUFFERS; i++)
		renderer->held[i] = &renderer->records[i];
	renderer->spare = &renderer->records[RENDER_BUFFERS];

	error = stock_new(renderer->layout.screen, options->font, &renderer->stock, err);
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
	stock_free(renderer->stock);
	munmap(renderer, sizeof(*renderer));
}

struct point renderer_room(const struct renderer *renderer)
{
	return renderer->layout.room;
}

struct point render_room(const struct render_options *options)
{
	return layout_of(options).room;
}

struct point renderer_locate(const struct renderer *renderer, struct point pixel)
{
	return layout_locate(&renderer->layout, pixel);
}

bool renderer_holds(const struct renderer *renderer, const struct scene *scene, int index)
{
	return record_matches(renderer->held[index], scene);
}

void renderer_forget(struct renderer *renderer)
{
	for (int i = 0; i < RENDER_BUFFERS; i++) {
		renderer->held[i]->known = false;
		renderer->held[i]->count = 0;
	}
}

/* Find the damage since @last and the pieces that reach into it. The spare record gets @scene. */
static void prepare(struct renderer *renderer, const struct scene *scene, const struct record *last)
{
	const struct layout *layout = &renderer->layout;

	stock_tidy(renderer->stock);
	damage_find(last, scene, layout, renderer->stock, renderer->spare, renderer->damage);
	sweep_begin(&renderer->sweep, layout, scene);
	for (size_t i = 0; i < scene->count; i++) {
		struct piece piece;

		if (!tiles_touch(renderer->damage, renderer->spare->items[i].bounds))
			continue;
		piece = piece_of(scene, &scene->items[i], layout, renderer->stock);
		sweep_add(&renderer->sweep, &piece);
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
	size_t written = sweep_band(&renderer->sweep, damage, target);

	*damage = (struct tile_row){ 0 };
	return written;
}

size_t renderer_paint(struct renderer *renderer, const struct scene *scene, int index,
		      const struct framebuffer *buffer)
{
	size_t stride = buffer->pitch / sizeof(*buffer->pixels);
	struct record *last = renderer->held[index];
	size_t written = 0;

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
