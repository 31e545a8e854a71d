// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/demo_scenes.h"
#include "tests/support/picture.h"
#include "tests/support/test.h"

#define WARM_UP_FRAMES 300
#define STEADY_FRAMES 600

/* AddressSanitizer's, which sees the libraries' allocations too. */
extern int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t),
						     void (*)(const volatile void *))
	__attribute__((weak));

static int allocations;

static void count(const volatile void *memory, size_t size)
{
	allocations++;
}

static void ignore(const volatile void *memory)
{
}

static void play(struct demo_scenes *demo, struct picture *picture, int frames)
{
	struct scene *scene = picture_scene(picture);

	while (frames--) {
		demo_scenes_step(demo);
		if (frames % 4)
			continue;
		demo_scenes_draw(demo, scene->margin, scene);
		picture_flip(picture, scene);
	}
}

/* The score changes meanwhile, so new text is made. */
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

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(steady_play_allocates_nothing),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
