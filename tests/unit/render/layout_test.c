// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <string.h>

#include "render/layout.h"
#include "tests/support/demo_scenes.h"
#include "tests/support/picture.h"
#include "tests/support/test.h"

static void assert_rect(struct rect rect, int left, int top, int right, int bottom)
{
	assert_int_equal(rect.left, left);
	assert_int_equal(rect.top, top);
	assert_int_equal(rect.right, right);
	assert_int_equal(rect.bottom, bottom);
}

/* Where @box lands in the buffer. */
static struct rect place(struct render_options options, struct box box)
{
	struct picture picture = picture_new(options);
	struct scene *scene = picture_scene(&picture);
	struct rect bounds;

	scene_rect(scene, box, COLOUR_RED);
	picture_flip(&picture, scene);
	bounds = picture_bounds(&picture, COLOUR_RED, true);
	picture_free(&picture);
	return bounds;
}

#define SCREEN(w, h, degrees) \
	((struct render_options){ .width = (w), .height = (h), .rotation = (degrees) })

static const struct box too_large = { -999, -999, 3000, 3000 }, corner = { 0, 0, 40, 20 };

static void the_field_is_4_to_3_in_the_middle_and_clips(void **state)
{
	assert_rect(place(SCREEN(640, 480, 0), too_large), 0, 0, 640, 480);
	assert_rect(place(SCREEN(1920, 1080, 0), too_large), 240, 0, 1680, 1080);
	assert_rect(place(SCREEN(400, 400, 0), too_large), 0, 50, 400, 350);
	assert_rect(place(SCREEN(1366, 768, 90), too_large), 395, 0, 971, 768);
}

static void rotation_is_clockwise(void **state)
{
	assert_rect(place(SCREEN(320, 240, 0), corner), 0, 0, 20, 10);
	assert_rect(place(SCREEN(240, 320, 90), corner), 230, 0, 240, 20);
	assert_rect(place(SCREEN(320, 240, 180), corner), 300, 230, 320, 240);
	assert_rect(place(SCREEN(240, 320, 270), corner), 0, 300, 10, 320);
}

static void margins_are_as_the_visitor_sees_them(void **state)
{
	struct render_options options = SCREEN(400, 400, 90);

	options.margins.left = 20;
	assert_rect(place(options, too_large), 80, 80, 320, 400);
}

#define TUBE(w, h, degrees) ((struct render_options){ (w), (h), (degrees), .aspect = { 4, 3 } })

static void the_field_fills_a_tube_whatever_its_pixels(void **state)
{
	struct render_options wide = { 720, 576, .aspect = { 16, 9 } };
	struct render_options laptop = { 1366, 768, .aspect = { 16, 9 } };

	assert_rect(place(TUBE(720, 480, 0), too_large), 0, 0, 720, 480);
	assert_rect(place(TUBE(720, 576, 0), too_large), 0, 0, 720, 576);
	assert_rect(place(TUBE(1920, 240, 0), too_large), 0, 0, 1920, 240);
	assert_rect(place(TUBE(1920, 240, 0), corner), 0, 0, 120, 10);
	assert_rect(place(TUBE(1920, 240, 90), too_large), 420, 0, 1500, 240);
	assert_rect(place(wide, too_large), 90, 0, 630, 576);
	assert_rect(place(laptop, too_large), 171, 0, 1195, 768);
}

/* Around a word, in the buffer. */
static struct rect ink_of(struct render_options options)
{
	struct picture picture = picture_new(options);
	struct scene *scene = picture_scene(&picture);
	struct rect ink;

	scene->backdrop = scene->background;
	scene_text(scene, box_at(20, 100, 600, 120), ALIGN_LEFT, COLOUR_RED, "HELLO");
	picture_flip(&picture, scene);
	ink = picture_bounds(&picture, scene->background, false);
	picture_free(&picture);
	return ink;
}

static void text_keeps_its_shape_on_narrow_pixels(void **state)
{
	for (int degrees = 0; degrees < 360; degrees += 90) {
		struct rect square = ink_of(TUBE(640, 480, degrees));
		struct rect narrow = ink_of(TUBE(1920, 480, degrees));

		assert_in_range(rect_width(narrow), 3 * rect_width(square) - 9,
				3 * rect_width(square) + 9);
		assert_in_range(rect_height(narrow), rect_height(square) - 3,
				rect_height(square) + 3);
	}
}

static void corners_stay_round_on_narrow_pixels(void **state)
{
	struct layout layout = layout_of(&TUBE(1920, 240, 0));
	struct point radius = layout_corner(&layout, 20, layout.field);

	assert_int_equal(radius.x, 60);
	assert_int_equal(radius.y, 10);
	radius = layout_corner(&layout, 20, (struct rect){ 0, 0, 600, 8 });
	assert_int_equal(radius.x, 24);
	assert_int_equal(radius.y, 4);
}

static void assert_seen_as(struct render_options options, int width, int height)
{
	struct render_options seen = render_as_seen(&options);

	assert_int_equal(seen.width, width);
	assert_int_equal(seen.height, height);
	assert_int_equal(seen.rotation + seen.aspect.x, 0);
}

static void a_screenshot_is_upright_and_has_square_pixels(void **state)
{
	assert_seen_as(SCREEN(1366, 768, 90), 768, 1366);
	assert_seen_as(TUBE(720, 480, 180), 720, 540);
	assert_seen_as(TUBE(1920, 240, 270), 1440, 1920);
}

static void a_thin_line_survives_a_small_screen(void **state)
{
	assert_rect(place(SCREEN(64, 48, 0), box_at(100, 101, 200, 1)), 10, 10, 30, 11);
}

static void assert_nothing_is_cropped(struct render_options options, int game)
{
	struct picture picture = picture_new(options);
	struct scene *scene = picture_scene(&picture);
	int across = options.width * 5 / 100, down = options.height * 5 / 100;
	struct rect drawn, seen = { across, down, options.width - across, options.height - down };
	struct demo_scenes demo;

	demo_scenes_open(&demo, game, 0);
	demo_scenes_draw(&demo, scene->margin, scene);
	demo_scenes_close(&demo);
	picture_flip(&picture, scene);
	drawn = picture_bounds(&picture, scene->backdrop, false);
	assert_true(rect_holds(seen, drawn));
	/* The side panels use the margin beyond the field. */
	assert_true(rect_width(drawn) > rect_width(seen) * 4 / 5);
	picture_free(&picture);
}

static void a_television_that_crops_5_percent_loses_nothing(void **state)
{
	for (int game = 0; game < game_count; game++) {
		struct render_options options = SCREEN(1366, 768, game * 90 % 360);

		options.margins = (struct margins){ 5, 5, 5, 5 };
		assert_nothing_is_cropped(options, game);
	}
}

static void a_pixel_leads_back_to_its_place_on_the_field(void **state)
{
	struct picture picture = picture_new(SCREEN(240, 427, 90));
	struct point at = renderer_locate(picture.renderer, (struct point){ 229, 73 });

	assert_in_range(at.x, 40, 41);
	assert_in_range(at.y, 20, 21);
	picture_free(&picture);
}

static void assert_refused(struct render_options options, const char *cause)
{
	struct renderer *renderer;
	struct error err;

	assert_int_equal(renderer_new(&options, &renderer, &err), -EINVAL);
	assert_non_null(strstr(err.text, cause));
}

static void impossible_options_are_refused(void **state)
{
	assert_refused(SCREEN(15, 480, 0), "15x480");
	assert_refused(SCREEN(640, 8193, 0), "640x8193");
	assert_refused(SCREEN(640, 480, 45), "45 degrees");
	assert_refused((struct render_options){ 640, 480, .margins.right = 26 }, "26%");
	assert_refused((struct render_options){ 640, 480, .aspect = { 4, 0 } }, "4:0");
	assert_refused((struct render_options){ 640, 480, .aspect = { 9, 1 } }, "9:1");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_field_is_4_to_3_in_the_middle_and_clips),
		cmocka_unit_test(rotation_is_clockwise),
		cmocka_unit_test(margins_are_as_the_visitor_sees_them),
		cmocka_unit_test(the_field_fills_a_tube_whatever_its_pixels),
		cmocka_unit_test(text_keeps_its_shape_on_narrow_pixels),
		cmocka_unit_test(corners_stay_round_on_narrow_pixels),
		cmocka_unit_test(a_screenshot_is_upright_and_has_square_pixels),
		cmocka_unit_test(a_thin_line_survives_a_small_screen),
		cmocka_unit_test(a_television_that_crops_5_percent_loses_nothing),
		cmocka_unit_test(a_pixel_leads_back_to_its_place_on_the_field),
		cmocka_unit_test(impossible_options_are_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
