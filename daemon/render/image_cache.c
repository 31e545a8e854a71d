// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/image_cache.h"

#include <errno.h>
#include <stdlib.h>

#include "render/hash.h"
#include "render/image_store.h"
#include "render/shapes.h"
#include "render/span_encoder.h"
#include "render/text.h"
#include "render/theme.h"

/* Images are mostly edges, so they grow with the screen's side rather than its area. */
#define KEPT_BYTES_PER_PIXEL_OF_SIDE 3200

#define IMAGE_SIDE_MAX 16384
#define SCRATCH_PIXELS 32768

struct image_cache {
	FT_Library library;
	struct typesetter *typesetter;
	char *lists; /* the encoder's, each as large as an image may be */
	struct image_store store;
	uint32_t scratch[SCRATCH_PIXELS + QUAD];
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
	struct image_store *store;
	int error;

	if (!cache)
		return error_set(err, -ENOMEM, "no memory for sprites");
	store = &cache->store;
	store->kept_max = (size_t)KEPT_BYTES_PER_PIXEL_OF_SIDE * side_of(screen);
	store->size = 2 * (store->kept_max + span_image_size_max(screen));
	store->memory = malloc(store->size);
	cache->lists = malloc(SPAN_KINDS * (store->size / 2));
	if (!store->memory || !cache->lists || FT_Init_FreeType(&cache->library))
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
	free(cache->store.memory);
	free(cache->lists);
	free(cache);
}

bool image_cache_evict(struct image_cache *cache)
{
	return image_store_begin_frame(&cache->store);
}

static struct point unturned_size(const struct image_key *key)
{
	if (key->quarter_turns & 1)
		return (struct point){ key->size.y, key->size.x };
	return key->size;
}

/* The theme's picture for @key, turned: pixman scales five times faster when it need not turn. */
static struct bitmap *replacement_of(const struct image_key *key)
{
	const struct theme_sprite *sprite = key->theme ? &key->theme->sprites[key->picture] : NULL;

	if (!sprite || !sprite->bitmap)
		return NULL;
	return bitmap_turned(key->blurred ? sprite->blurred : sprite->bitmap, key->quarter_turns);
}

static void draw_replacement(const struct bitmap *bitmap, const struct image_key *key,
			     uint32_t tint, const struct canvas *canvas)
{
	const struct placement placement = { .area = { 0, 0, key->size.x, key->size.y } };

	if (bitmap_scale(bitmap, &placement, canvas) && key->theme->sprites[key->picture].tinted)
		row_multiply(canvas->pixels, rect_height(canvas->area) * canvas->stride, tint);
}

/* Draws as many rows at a time as the scratch holds. Returns the image's size. */
static size_t rasterise(struct image_cache *cache, struct span_image *image, struct rect area,
			const struct image_key *key)
{
	struct canvas canvas = { cache->scratch, rect_width(area) + QUAD, area };
	int rows = SCRATCH_PIXELS / canvas.stride;
	uint32_t colour = opaque(theme_colour(key->theme, key->colour));
	struct bitmap *replacement = replacement_of(key);
	struct span_encoder encoder;

	span_encoder_begin(&encoder, image, area, key->picture ? 0 : colour, cache->lists,
			   cache->store.size / 2);
	for (; canvas.area.top < area.bottom; canvas.area.top += rows) {
		canvas.area.bottom = min(canvas.area.top + rows, area.bottom);
		memset(canvas.pixels, 0,
		       rect_height(canvas.area) * canvas.stride * sizeof(*canvas.pixels));
		if (replacement)
			draw_replacement(replacement, key, colour, &canvas);
		else if (key->picture)
			shapes_draw(cache->library, key->theme, palette_sprite(key->picture),
				    colour, unturned_size(key), key->quarter_turns, &canvas);
		else
			typesetter_draw(cache->typesetter, colour, &canvas);
		span_encoder_add_rows(&encoder, &canvas);
	}
	bitmap_free(replacement);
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

static const struct span_image *make(struct image_cache *cache, const struct image_key *key,
				     uint64_t hash)
{
	struct rect area = { 0, 0, key->size.x, key->size.y };
	struct span_image *image;

	if (!key->picture)
		area = fit_text(cache, key);
	if (rect_empty(area) || max(rect_width(area), rect_height(area)) > IMAGE_SIDE_MAX)
		return NULL;
	image = image_store_reserve(&cache->store, span_image_size_max(area));
	if (image)
		image_store_add(&cache->store, hash, rasterise(cache, image, area, key));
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

	return image_store_find(&cache->store, hash) ?: make(cache, key, hash);
}
