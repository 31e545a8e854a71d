// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>
#include <unistd.h>

#include "tests/support/demo_scenes.h"
#include "tests/support/picture.h"
#include "tests/support/test.h"

#define WARM_UP_FRAMES 300
#define STEADY_FRAMES 600

/* AddressSanitizer's, which sees the libraries' allocations too. */
extern int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t),
						     void (*)(const volatile void *))
	__attribute__((weak));

extern size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

/* Of this thread: Pango's own may still be at work on the text of an earlier frame. */
static _Thread_local int allocations;

static void count(const volatile void *memory, size_t size)
{
	allocations++;
}

static void ignore(const volatile void *memory)
{
}

static bool same_text(const struct scene *a, const struct scene *b)
{
	return a->text_used == b->text_used && !memcmp(a->text, b->text, a->text_used);
}

/* Pango allocates to lay out a new text, so frames that bring one are not counted. */
static void play(struct demo_scenes *demo, struct picture *picture, int frames)
{
	struct scene *scene = picture_scene(picture);
	static struct scene last;

	while (frames--) {
		int before;

		demo_scenes_step(demo);
		if (frames % 4)
			continue;
		demo_scenes_draw(demo, scene->margin, scene);
		before = allocations;
		picture_flip(picture, scene);
		if (!same_text(scene, &last))
			allocations = before;
		last = *scene;
	}
}

static void steady_play_allocates_nothing(void **state)
{
	if (!__sanitizer_install_malloc_and_free_hooks)
		skip();
	else
		__sanitizer_install_malloc_and_free_hooks(count, ignore);

	for (int game = 0; game < game_count; game++) {
		struct picture picture =
			picture_new((struct render_options){ .width = 320, .height = 180 });
		struct demo_scenes demo;
		int score;

		demo_scenes_open(&demo, game, 0);
		play(&demo, &picture, WARM_UP_FRAMES);
		assert_int_not_equal(allocations, 0);
		score = cabinet_status(demo.cabinet).instance.score;
		allocations = 0;
		play(&demo, &picture, STEADY_FRAMES);
		assert_int_equal(allocations, 0);
		assert_int_not_equal(cabinet_status(demo.cabinet).instance.score, score);
		demo_scenes_close(&demo);
		picture_free(&picture);
	}
}

static void write_texts(struct picture *picture, int first, int count)
{
	for (int i = first; i < first + count; i++) {
		struct scene *scene = picture_scene(picture);

		scene_textf(scene, box_at(0, 0, 100 + i % 499, 8 + i % 97), ALIGN_LEFT, COLOUR_TEXT,
			    i % 2 ? "Score %d" : "نقاط %d", i);
		picture_flip(picture, scene);
	}
}

/* Pango's short-lived threads may still hold what its caller has let go of. */
static void expect_allocated_at_most(size_t bytes)
{
	for (int tries = 0; tries < 1000 && __sanitizer_get_current_allocated_bytes() > bytes;
	     tries++)
		usleep(10000);
	assert_in_range(__sanitizer_get_current_allocated_bytes(), 0, bytes);
}

static void new_texts_and_sizes_take_no_more_memory(void **state)
{
	struct picture picture;
	size_t before;

	if (!__sanitizer_get_current_allocated_bytes) {
		skip();
		return;
	}
	picture = picture_new((struct render_options){ .width = 160, .height = 120 });
	write_texts(&picture, 0, 500);
	before = __sanitizer_get_current_allocated_bytes();
	write_texts(&picture, 500, 4000);
	expect_allocated_at_most(before + 8192);
	picture_free(&picture);
}

static void use_renderers(int count)
{
	while (count--) {
		struct picture picture =
			picture_new((struct render_options){ .width = 160, .height = 120 });

		write_texts(&picture, 0, 2);
		picture_free(&picture);
	}
}

/* Each screenshot has a renderer of its own. */
static void a_renderer_gives_its_fonts_back(void **state)
{
	size_t before;

	if (!__sanitizer_get_current_allocated_bytes) {
		skip();
		return;
	}
	use_renderers(10);
	before = __sanitizer_get_current_allocated_bytes();
	use_renderers(20);
	expect_allocated_at_most(before + 32768);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(steady_play_allocates_nothing),
		cmocka_unit_test(new_texts_and_sizes_take_no_more_memory),
		cmocka_unit_test(a_renderer_gives_its_fonts_back),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
