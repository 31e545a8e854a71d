// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdlib.h>

#include "render/image_store.h"
#include "tests/support/test.h"

#define KEPT_MAX 100000
#define STORE_SIZE (10 * KEPT_MAX)
#define FAVOURITE UINT64_MAX

static int make_store(void **state)
{
	struct image_store *store = malloc(sizeof(*store));

	*store = (struct image_store){ malloc(STORE_SIZE), STORE_SIZE, KEPT_MAX };
	*state = store;
	return 0;
}

static int free_store(void **state)
{
	free(((struct image_store *)*state)->memory);
	free(*state);
	return 0;
}

static void add(struct image_store *store, uint64_t hash, size_t size)
{
	struct span_image *image = image_store_reserve(store, size);

	assert_non_null(image);
	memset(image, (uint8_t)hash, size);
	image_store_add(store, hash, size);
}

static void expect_whole(struct image_store *store, uint64_t hash, size_t size)
{
	const uint8_t *bytes = (const uint8_t *)image_store_find(store, hash);

	assert_non_null(bytes);
	assert_int_equal(bytes[0], (uint8_t)hash);
	assert_int_equal(bytes[size - 1], (uint8_t)hash);
}

/* Each frame shows one new image and the favourite. Returns the number of evictions. */
static int show_frames(struct image_store *store, size_t favourite_size, size_t size, size_t limit)
{
	int evictions = 0;

	add(store, FAVOURITE, favourite_size);
	for (uint64_t frame = 1; frame <= 3000; frame++) {
		evictions += image_store_begin_frame(store);
		assert_in_range(store->used, 0, limit);
		assert_in_range(store->count, 0, STORE_IMAGES_KEPT);
		add(store, frame, size);
		expect_whole(store, FAVOURITE, favourite_size);
	}
	assert_null(image_store_find(store, 1));
	return evictions;
}

static void the_images_unused_for_longest_go_first(void **state)
{
	assert_in_range(show_frames(*state, 501, 999, KEPT_MAX), 1, 200);
	for (uint64_t hash = 2950; hash <= 3000; hash++)
		expect_whole(*state, hash, 999);
}

static void small_images_are_limited_in_number(void **state)
{
	assert_in_range(show_frames(*state, 8, 8, KEPT_MAX), 1, 20);
}

static void an_image_on_show_stays_though_it_passes_the_limit(void **state)
{
	assert_in_range(show_frames(*state, 3 * KEPT_MAX, 999, 4 * KEPT_MAX), 1, 200);
	for (uint64_t hash = 5000; hash < 5100; hash++) {
		image_store_begin_frame(*state);
		add(*state, hash, 999);
	}
	assert_null(image_store_find(*state, FAVOURITE));
}

static void a_frame_that_fills_the_store_leaves_room_for_the_next(void **state)
{
	assert_null(image_store_reserve(*state, STORE_SIZE / 2 + 1));
	for (uint64_t hash = 1; image_store_reserve(*state, KEPT_MAX); hash++)
		add(*state, hash, KEPT_MAX);
	assert_true(image_store_begin_frame(*state));
	assert_non_null(image_store_reserve(*state, 4 * KEPT_MAX));
}

#define store_test(function) cmocka_unit_test_setup_teardown(function, make_store, free_store)

int main(void)
{
	const struct CMUnitTest tests[] = {
		store_test(the_images_unused_for_longest_go_first),
		store_test(small_images_are_limited_in_number),
		store_test(an_image_on_show_stays_though_it_passes_the_limit),
		store_test(a_frame_that_fills_the_store_leaves_room_for_the_next),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
