// SPDX-License-Identifier: GPL-2.0-or-later
/* The renderer's short cuts against a painter that takes none, on scenes that no game would make. */
#include <stdlib.h>

#include "render/palette.h"
#include "core/random.h"
#include "render/draw_op.h"
#include "tests/support/picture.h"
#include "tests/support/test.h"

/* Every item, whole and in turn, straight into the buffer. */
static void paint_plainly(struct picture *picture, struct image_cache *cache,
			  const struct scene *scene)
{
	struct layout layout = layout_of(&picture->options);
	struct canvas canvas = { picture_row(picture, 0),
				 picture->buffers->pitch / sizeof(uint32_t), layout.screen };

	image_cache_evict(cache);
	canvas_cover(&canvas, layout.screen, palette_colour(scene->backdrop));
	canvas_cover(&canvas, layout.field, palette_colour(scene->background));
	for (size_t i = 0; i < scene->count; i++) {
		struct draw_op op = draw_op_of(scene, &scene->items[i], &layout, cache);

		draw_op_paint(&op, &canvas.area, &canvas);
	}
}

static uint32_t any_colour(struct rng *rng)
{
	int from = rng_below(rng, COLOUR_COUNT), to = rng_below(rng, COLOUR_COUNT);
	uint32_t colour = COLOUR_MIX(from, to, rng_below(rng, 101));

	return WITH_ALPHA(colour, rng_below(rng, 2) ? 0xff : rng_below(rng, 0x100));
}

static void add_anything(struct scene *scene, struct rng *rng)
{
	int most = rng_below(rng, 4) ? 80 : 600;
	struct box box = { rng_below(rng, 1000) - 250, rng_below(rng, 800) - 200,
			   1 + rng_below(rng, most), 1 + rng_below(rng, most) };
	uint32_t colour = any_colour(rng);
	int kind = rng_below(rng, 6);

	scene->outside = rng_below(rng, 2);
	if (kind == 0)
		scene_textf(scene, box, rng_below(rng, 3), colour, "Åj%d", rng_below(rng, 100));
	else if (kind == 1)
		scene_turned_sprite(scene, box, 1 + rng_below(rng, PICTURE_COUNT - 1), colour,
				    rng_below(rng, 4));
	else
		scene_round_rect(scene, box, kind % 2 * rng_below(rng, 60), colour);
}

static void change_something(struct scene *scene, struct rng *rng)
{
	struct scene_item *item = &scene->items[rng_below(rng, scene->count)];
	struct scene_item *other = &scene->items[rng_below(rng, scene->count)], was = *item;

	switch (rng_below(rng, 9)) {
	case 0:
		item->box.x += rng_below(rng, 21) - 10;
		break;
	case 1:
		item->box.y += rng_below(rng, 21) - 10;
		break;
	case 2:
		item->colour = rng_below(rng, 2) ? any_colour(rng) : item->colour ^ BIT(30);
		break;
	case 3:
		item->outside = !item->outside;
		break;
	case 4:
		*item = *other;
		*other = was;
		break;
	case 5:
		*item = *other;
		break;
	case 6:
		*item = scene->items[--scene->count];
		add_anything(scene, rng);
		break;
	case 7:
		item->quarter_turns ^= item->kind == ITEM_SPRITE;
		item->radius /= 2;
		item->align = (item->align + 1) % 3;
		break;
	default:
		*(rng_below(rng, 2) ? &scene->backdrop : &scene->background) ^= !rng_below(rng, 4);
	}
}

static void compare_random_scenes(struct render_options options, struct rng *rng)
{
	struct picture picture = picture_new(options), plain = picture_new(options);
	struct scene *scene = picture_scene(&picture);
	struct error err;
	struct image_cache *cache;

	assert_int_equal(image_cache_new(layout_of(&options).screen, NULL, &cache, &err), 0);
	while (scene->count < 30)
		add_anything(scene, rng);
	for (int frame = 0; frame < 20; frame++) {
		picture_flip(&picture, scene);
		paint_plainly(&plain, cache, scene);
		assert_same_picture(&picture, &plain);
		change_something(scene, rng);
		change_something(scene, rng);
	}
	image_cache_free(cache);
	picture_free(&picture);
	picture_free(&plain);
}

static void random_scenes_come_out_as_if_painted_plainly(void **state)
{
	struct rng rng = { 1 };

	for (int round = 0; round < 24; round++) {
		struct render_options options = { .rotation = round % 4 * 90 };

		options.width = RENDER_SIDE_MIN + rng_below(&rng, round < 20 ? 400 : 1500);
		options.height = RENDER_SIDE_MIN + rng_below(&rng, 300);
		options.margins.top = rng_below(&rng, MARGIN_PERCENT_MAX + 1);
		if (round % 3 == 2)
			options.aspect = (struct point){ 4, 3 };
		compare_random_scenes(options, &rng);
	}
}

static void only_what_changed_is_written(void **state)
{
	struct picture picture =
		picture_new((struct render_options){ .width = 640, .height = 480 });
	struct scene *scene = picture_scene(&picture);

	scene_rect(scene, box_at(0, 0, 600, 400), COLOUR_CARD);
	scene_rect(scene, box_at(32, 32, 16, 8), COLOUR_RED);
	assert_int_equal(picture_flip(&picture, scene), 640 * 480);
	assert_false(renderer_holds(picture.renderer, scene, !picture.front));
	assert_int_equal(picture_flip(&picture, scene), 640 * 480);
	assert_true(renderer_holds(picture.renderer, scene, picture.front));
	assert_int_equal(picture_flip(&picture, scene), 0);

	scene->items[1].box.x += 64;
	assert_false(renderer_holds(picture.renderer, scene, picture.front));
	assert_int_equal(picture_flip(&picture, scene), 2 * 16 * 8);
	assert_int_equal(picture_flip(&picture, scene), 2 * 16 * 8);
	picture_free(&picture);
}

static void a_change_behind_something_opaque_is_not_written(void **state)
{
	struct picture picture =
		picture_new((struct render_options){ .width = 640, .height = 480 });
	struct scene *scene = picture_scene(&picture);

	scene_rect(scene, box_at(32, 32, 64, 16), COLOUR_RED);
	scene_rect(scene, box_at(48, 0, 592, 480), COLOUR_CARD);
	scene_rect(scene, box_at(320, 320, 16, 16), COLOUR_RED);
	picture_flip(&picture, scene);
	picture_flip(&picture, scene);
	scene->items[0].colour = COLOUR_BLUE;
	scene->count--;
	assert_int_equal(picture_flip(&picture, scene), 2 * 16 * 16);
	assert_int_equal(picture_row(&picture, 40)[40], palette_colour(COLOUR_BLUE));
	assert_int_equal(picture_row(&picture, 328)[328], palette_colour(COLOUR_CARD));
	picture_free(&picture);
}

static void a_removed_item_uncovers_what_was_behind_it(void **state)
{
	struct picture picture =
		picture_new((struct render_options){ .width = 640, .height = 480 });
	struct scene *scene = picture_scene(&picture);

	scene_rect(scene, box_at(0, 100, 640, 100), COLOUR_CARD);
	scene_rect(scene, box_at(32, 32, 16, 16), COLOUR_RED);
	scene_rect(scene, box_at(32, 132, 16, 16), COLOUR_RED);
	picture_flip(&picture, scene);
	picture_flip(&picture, scene);
	scene->count = 1;
	picture_flip(&picture, scene);
	assert_int_equal(picture_row(&picture, 40)[40], palette_colour(COLOUR_FIELD));
	assert_int_equal(picture_row(&picture, 140)[40], palette_colour(COLOUR_CARD));
	picture_free(&picture);
}

static void half_white_over_black_is_grey_and_opaque_colours_are_exact(void **state)
{
	struct picture picture =
		picture_new((struct render_options){ .width = 640, .height = 480 });
	struct scene *scene = picture_scene(&picture);

	scene_blank(scene);
	scene_rect(scene, box_at(0, 0, 9, 1), WITH_ALPHA(COLOUR_WHITE, 0x80));
	scene_rect(scene, box_at(0, 1, 9, 3), COLOUR_WHITE);
	scene_rect(scene, box_at(0, 2, 9, 1), WITH_ALPHA(COLOUR_BLACK, 0x80));
	scene_rect(scene, box_at(0, 3, 9, 1), COLOUR_MIX(COLOUR_PURE_RED, COLOUR_PURE_BLUE, 20));
	picture_flip(&picture, scene);
	for (int x = 0; x < 9; x++) {
		assert_int_equal(picture_row(&picture, 0)[x], 0xff808080);
		assert_int_equal(picture_row(&picture, 2)[x], 0xff7f7f7f);
		assert_int_equal(picture_row(&picture, 3)[x], 0xffcc0033);
	}
	picture_free(&picture);
}

/* The image cache is emptied many times over. */
static void ever_new_art_is_still_drawn(void **state)
{
	struct render_options options = { .width = 64, .height = 48 };
	struct picture worn = picture_new(options), fresh = picture_new(options);
	struct scene *scene = NULL;

	for (int frame = 0; frame < 50; frame++) {
		scene = picture_scene(&worn);
		for (int i = 0; i < 100; i++)
			scene_round_rect(scene, box_at(i % 10 * 64, i / 10 * 48, 60, 40), 20,
					 COLOUR_MIX(COLOUR_RED, frame % COLOUR_COUNT, i));
		picture_flip(&worn, scene);
	}
	picture_flip(&fresh, scene);
	assert_same_picture(&worn, &fresh);
	picture_free(&worn);
	picture_free(&fresh);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(random_scenes_come_out_as_if_painted_plainly),
		cmocka_unit_test(only_what_changed_is_written),
		cmocka_unit_test(a_change_behind_something_opaque_is_not_written),
		cmocka_unit_test(a_removed_item_uncovers_what_was_behind_it),
		cmocka_unit_test(half_white_over_black_is_grey_and_opaque_colours_are_exact),
		cmocka_unit_test(ever_new_art_is_still_drawn),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
