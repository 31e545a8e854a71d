// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/image_store.h"

/* An eviction leaves this much of each limit in use, so that the next is not soon. */
#define SURVIVING_PERCENT 80

/* Only the images of the last frame are younger. */
#define ON_SHOW_AGE 2

/* Comes before each image. */
struct header {
	_Alignas(8) uint64_t hash;
	uint32_t size; /* with the header */
	uint32_t last_frame;
};

static struct header *header_at(const struct image_store *store, size_t offset)
{
	return (struct header *)(store->memory + offset);
}

const struct span_image *image_store_find(struct image_store *store, uint64_t hash)
{
	for (size_t i = hash % STORE_SLOTS; store->slots[i]; i = (i + 1) % STORE_SLOTS) {
		struct header *header = header_at(store, store->slots[i]) - 1;

		if (header->hash == hash) {
			header->last_frame = store->frame;
			return (const struct span_image *)(header + 1);
		}
	}
	return NULL;
}

static size_t with_header(size_t size)
{
	return sizeof(struct header) +
	       ((size + _Alignof(struct header) - 1) & -_Alignof(struct header));
}

struct span_image *image_store_reserve(const struct image_store *store, size_t size)
{
	if (with_header(size) > min(store->size / 2, store->size - store->used))
		return NULL;
	return (struct span_image *)(header_at(store, store->used) + 1);
}

/* Take in the image whose header follows the last one. */
static void append(struct image_store *store)
{
	const struct header *header = header_at(store, store->used);
	size_t i = header->hash % STORE_SLOTS;

	while (store->slots[i])
		i = (i + 1) % STORE_SLOTS;
	store->slots[i] = store->used + sizeof(*header);
	store->used += header->size;
	store->count++;
}

void image_store_add(struct image_store *store, uint64_t hash, size_t size)
{
	*header_at(store, store->used) = (struct header){ hash, with_header(size), store->frame };
	append(store);
}

static bool is_younger(const struct image_store *store, const struct header *header, uint32_t age)
{
	return store->frame - header->last_frame < age;
}

static bool younger_ones_fit(const struct image_store *store, uint32_t age, size_t size_max)
{
	size_t size = 0, count = 0;

	for (size_t offset = 0; offset < store->used; offset += header_at(store, offset)->size) {
		if (is_younger(store, header_at(store, offset), age)) {
			size += header_at(store, offset)->size;
			count++;
		}
	}
	return size <= size_max && count <= STORE_IMAGES_KEPT * SURVIVING_PERCENT / 100;
}

static void keep_younger(struct image_store *store, uint32_t age)
{
	size_t end = store->used;

	memset(store->slots, 0, sizeof(store->slots));
	store->count = 0;
	store->used = 0;
	for (size_t offset = 0; offset < end;) {
		const struct header *header = header_at(store, offset);

		offset += header->size;
		if (is_younger(store, header, age)) {
			memmove(header_at(store, store->used), header, header->size);
			append(store);
		}
	}
}

bool image_store_begin_frame(struct image_store *store)
{
	size_t surviving_max = store->kept_max / 100 * SURVIVING_PERCENT;
	size_t limit = max(store->surviving, surviving_max) + store->kept_max - surviving_max;
	uint32_t age = 0;

	store->frame++;
	if (store->used <= limit && store->count <= STORE_IMAGES_KEPT)
		return false;
	/* A binary search. Anything that has gone unused for 18 minutes at 60 Hz is discarded. */
	for (uint32_t step = 1 << 15; step; step /= 2)
		if (younger_ones_fit(store, age + step, surviving_max))
			age += step;
	/* A theme's picture can fill the field, and must not be scaled again for each frame. */
	if (age < ON_SHOW_AGE && younger_ones_fit(store, ON_SHOW_AGE, store->size / 2))
		age = ON_SHOW_AGE;
	keep_younger(store, age);
	store->surviving = store->used;
	return true;
}
