// SPDX-License-Identifier: GPL-2.0-or-later
/* Painting only what changed gives the pixels of a full redraw, in real play. */
#include "tests/support/demo_scenes.h"
#include "tests/support/gameplay.h"
#include "tests/support/picture.h"
#include "tests/support/sample_quiz.h"
#include "tests/support/test.h"

struct pair {
	struct picture patched, whole;
};

static struct pair pair_new(struct render_options options)
{
	return (struct pair){ picture_new(options), picture_new(options) };
}

static void pair_free(struct pair *pair)
{
	picture_free(&pair->patched);
	picture_free(&pair->whole);
}

static void compare(struct pair *pair, const struct scene *scene)
{
	picture_redraw(&pair->whole, scene);
	assert_same_picture(&pair->patched, &pair->whole);
}

/* A fault stays in its buffer, so it is enough to look at the last two frames of each stretch. */
static void play_stretches(struct pair *pair, int game, struct rng *rng, int stretches)
{
	struct scene *scene = picture_scene(&pair->patched);
	struct demo_scenes demo;

	demo_scenes_open(&demo, game, rng_below(rng, sample_game(game)->mode_count));
	while (stretches--) {
		for (int skipped = rng_below(rng, 10 * STEPS_PER_S); skipped; skipped--)
			demo_scenes_step(&demo);
		for (int left = 8; left--;) {
			for (int steps = 1 + rng_below(rng, 6); steps; steps--)
				demo_scenes_step(&demo);
			demo_scenes_draw(&demo, scene->margin, scene);
			picture_flip(&pair->patched, scene);
			if (left < RENDER_BUFFERS)
				compare(pair, scene);
		}
	}
	demo_scenes_close(&demo);
}

static void every_game_at_every_size_and_rotation(void **state)
{
	static const struct {
		int width, height, stretches;
	} screens[] = { { 333, 201, 4 }, { 640, 480, 2 }, { 1366, 768, 1 }, { 1920, 1080, 1 } };
	struct rng rng = { 1 };

	for (size_t i = 0; i < ARRAY_SIZE(screens); i++) {
		for (int rotation = 0; rotation < 360; rotation += 90) {
			struct pair pair = pair_new((struct render_options){
				screens[i].width, screens[i].height, .rotation = rotation });

			for (int game = 0; game < game_count; game++)
				play_stretches(&pair, game, &rng, screens[i].stretches);
			pair_free(&pair);
		}
	}
}

static void and_at_4k(void **state)
{
	struct pair pair = pair_new((struct render_options){ .width = 3840, .height = 2160 });
	struct rng rng = { 2 };

	for (int game = 0; game < game_count; game++)
		play_stretches(&pair, game, &rng, 1);
	pair_free(&pair);
}

static void every_view_of_the_cabinet(void **state)
{
	struct pair pair = pair_new((struct render_options){ 320, 180, 0, { 5, 0, 3, 2 }, NULL });
	unsigned int seen = 0;
	struct cabinet_options options;
	struct rng rng = { 3 };
	struct cabinet *cabinet;
	int64_t now_us = 0;
	int frames[VIEW_COUNT] = { 0 };

	cabinet_default_options(&options);
	options.languages =
		(struct language[]){ { .name = "One" }, { .name = "Two", .right_to_left = true } };
	options.language_count = 2;
	cabinet = cabinet_new(&options, NULL, 1, now_us);
	for (int turn = 0; turn < 20000; turn++) {
		struct input input = random_input(&rng, now_us += rng_below(&rng, 300 * US_PER_MS));
		struct scene *scene = picture_scene(&pair.patched);
		enum view_id view;

		cabinet_set_asleep(cabinet, turn % 1000 > 997, now_us);
		cabinet_set_out_of_order(cabinet, turn % 1000 > 994 ? "" : NULL, now_us);
		cabinet_input(cabinet, &input);
		view = cabinet_status(cabinet).view;
		if (frames[view]++ >= 40)
			continue;
		seen |= BIT(view);
		cabinet_draw(cabinet, now_us, scene);
		picture_flip(&pair.patched, scene);
		compare(&pair, scene);
	}
	assert_int_equal(seen, BIT(VIEW_COUNT) - 1);
	cabinet_free(cabinet);
	pair_free(&pair);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_game_at_every_size_and_rotation),
		cmocka_unit_test(and_at_4k),
		cmocka_unit_test(every_view_of_the_cabinet),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
