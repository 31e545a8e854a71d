// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/image_cache.h"

#include <errno.h>
#include <stdlib.h>

#include "render/hash.h"
#include "render/shapes.h"
#include "render/span_encoder.h"
#include "render/text.h"
#include "render/theme.h"

/* A frame adds an image for each item at most, so the table never fills. */
#define KEPT_IMAGES_MAX (SCENE_ITEMS_MAX / 2)
#define SLOTS (2 * SCENE_ITEMS_MAX)

/* Images are mostly edges, so they grow with the screen's side rather than its area. */
#define KEPT_BYTES_PER_PIXEL_OF_SIDE 1400

#define IMAGE_SIDE_MAX 16384
#define SCRATCH_PIXELS 32768

struct slot {
	uint64_t hash;
	const struct span_image *image;
};

struct image_cache {
	FT_Library library;
	struct typesetter *typesetter;
	size_t count;
	/* Only the pages that images have reached are ever touched. */
	char *arena; /* of @size, and then the encoder's lists, each as large */
	size_t used, kept_max, size;
	struct slot slots[SLOTS];
	uint32_t scratch[SCRATCH_PIXELS];
};

/* The shorter side, but a mode such as 1920x240 can hold far more than its 240 rows suggest. */
static int side_of(struct rect screen)
{
	return max(min(screen.right, screen.bottom), max(screen.right, screen.bottom) * 9 / 16);
}

int image_cache_new(struct rect screen, const char *font, struct image_cache **result,
		    struct error *err)
{
	struct image_cache *cache = calloc(1, sizeof(*cache));
	int error;

	if (!cache)
		return error_set(err, -ENOMEM, "no memory for sprites");
	cache->kept_max = (size_t)KEPT_BYTES_PER_PIXEL_OF_SIDE * side_of(screen);
	cache->size = 2 * cache->kept_max + span_image_size_max(screen);
	cache->arena = malloc((1 + SPAN_KINDS) * cache->size);
	if (!cache->arena || FT_Init_FreeType(&cache->library))
		error = error_set(err, -ENOMEM, "no memory for sprites");
	else
		error = typesetter_new(cache->library, font, &cache->typesetter, err);
	if (error) {
		image_cache_free(cache);
		return error;
	}
	*result = cache;
	return 0;
}

void image_cache_free(struct image_cache *cache)
{
	if (!cache)
		return;
	typesetter_free(cache->typesetter);
	FT_Done_FreeType(cache->library);
	free(cache->arena);
	free(cache);
}

bool image_cache_evict(struct image_cache *cache)
{
	if (cache->used <= cache->kept_max && cache->count <= KEPT_IMAGES_MAX)
		return false;
	memset(cache->slots, 0, sizeof(cache->slots));
	cache->count = 0;
	cache->used = 0;
	return true;
}

static struct point unturned_size(const struct image_key *key)
{
	if (key->quarter_turns & 1)
		return (struct point){ key->size.y, key->size.x };
	return key->size;
}

static void draw_replacement(const struct image_key *key, uint32_t tint,
			     const struct canvas *canvas)
{
	const struct theme_sprite *sprite = &key->theme->sprites[key->picture];
	const struct placement placement = { false, key->quarter_turns,
					     (struct rect){ 0, 0, key->size.x, key->size.y } };

	if (bitmap_scale(key->blurred ? sprite->blurred : sprite->bitmap, &placement, canvas) &&
	    sprite->tinted)
		row_multiply(canvas->pixels, rect_height(canvas->area) * canvas->stride, tint);
}

/* Draws as many rows at a time as the scratch holds. Returns the image's size. */
static size_t rasterise(struct image_cache *cache, struct span_image *image, struct rect area,
			const struct image_key *key)
{
	struct canvas canvas = { cache->scratch, rect_width(area) + QUAD, area };
	int rows = SCRATCH_PIXELS / canvas.stride;
	uint32_t colour = opaque(theme_colour(key->theme, key->colour));
	struct span_encoder encoder;

	span_encoder_begin(&encoder, image, area, cache->arena + cache->size, cache->size);
	for (; canvas.area.top < area.bottom; canvas.area.top += rows) {
		canvas.area.bottom = min(canvas.area.top + rows, area.bottom);
		memset(canvas.pixels, 0,
		       rect_height(canvas.area) * canvas.stride * sizeof(*canvas.pixels));
		if (key->picture && key->theme && key->theme->sprites[key->picture].bitmap)
			draw_replacement(key, colour, &canvas);
		else if (key->picture)
			shapes_draw(cache->library, key->theme, palette_sprite(key->picture),
				    colour, unturned_size(key), key->quarter_turns, &canvas);
		else
			typesetter_draw(cache->typesetter, colour, &canvas);
		span_encoder_add_rows(&encoder, &canvas);
	}
	return span_encoder_end(&encoder);
}

static struct rect fit_text(struct image_cache *cache, const struct image_key *key)
{
	struct text_frame frame = {
		.size = unturned_size(key),
		.quarter_turns = key->quarter_turns,
		.stretch = key->quarter_turns & 1 ? 1 / key->stretch : key->stretch,
		.align = key->style.align,
		.vertical = key->style.vertical,
	};

	frame.type_size = (float)frame.size.y * key->style.size / key->box_height;
	return typesetter_fit(cache->typesetter, key->text, &frame);
}

static const struct span_image *make(struct image_cache *cache, const struct image_key *key)
{
	struct span_image *image = (struct span_image *)(cache->arena + cache->used);
	struct rect area = { 0, 0, key->size.x, key->size.y };

	if (!key->picture)
		area = fit_text(cache, key);
	if (rect_empty(area) || max(rect_width(area), rect_height(area)) > IMAGE_SIDE_MAX ||
	    span_image_size_max(area) > cache->size - cache->used)
		return NULL;
	cache->used += rasterise(cache, image, area, key);
	cache->count++;
	return image;
}

static uint64_t hash_of(const struct image_key *key)
{
	uint64_t hash = hash_pair(HASH_SEED, key->size.x, key->size.y);

	hash = hash_pair(hash, key->colour,
			 key->picture << 16 | key->quarter_turns << 8 | key->blurred);
	if (key->picture)
		return hash;
	hash = hash_pair(hash, key->box_height,
			 key->style.size << 8 | key->style.vertical << 4 | key->style.align);
	return hash_text(hash, key->text);
}

const struct span_image *image_cache_get(struct image_cache *cache, const struct image_key *key)
{
	uint64_t hash = hash_of(key);
	size_t index = hash % SLOTS;

	while (cache->slots[index].image && cache->slots[index].hash != hash)
		index = (index + 1) % SLOTS;
	if (!cache->slots[index].image)
		cache->slots[index] = (struct slot){ hash, make(cache, key) };
	return cache->slots[index].image;
}
