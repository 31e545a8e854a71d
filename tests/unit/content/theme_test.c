// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/theme.h"

#include <sched.h>
#include <unistd.h>

#include "core/random.h"
#include "render/luminance.h"
#include "render/palette.h"
#include "tests/support/picture.h"
#include "tests/support/picture_files.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

#define MAGENTA 0xffff00ff

static void expect_said(const char *said, const char *part)
{
	if (!strstr(said, part))
		fail_msg("'%s' does not say '%s'", said, part);
}

/* The renderer has the only reference to the theme. */
static struct picture picture_in(const char *text, struct render_options options)
{
	struct picture picture;

	options.theme = theme_of(text);
	assert_string_equal(theme_mistakes, "");
	picture = picture_new(options);
	theme_unref(options.theme);
	return picture;
}

static int count_pixels(const struct picture *picture, uint32_t colour)
{
	int count = 0;

	for (int y = 0; y < picture->options.height; y++)
		for (int x = 0; x < picture->options.width; x++)
			count += picture_row(picture, y)[x] == colour;
	return count;
}

static void colours_read_as_people_write_them(void **state)
{
	const struct theme *theme = theme_of("[colours]\nbackground = #102030\nFIELD=#AbC # short\n"
					     "card = \"#010203\"\ntext = ffeedd ; bare\n"
					     "Button 1 = #ff8080 #ours\n");

	assert_string_equal(theme_mistakes, "");
	assert_int_equal(theme_colour(theme, COLOUR_BACKGROUND), 0xff102030);
	assert_int_equal(theme_colour(theme, COLOUR_FIELD), 0xffaabbcc);
	assert_int_equal(theme_colour(theme, COLOUR_CARD), 0xff010203);
	assert_int_equal(theme_colour(theme, COLOUR_TEXT), 0xffffeedd);
	assert_int_equal(theme_colour(theme, COLOUR_BUTTON_1), 0xffff8080);
	theme_unref(theme);
}

static void each_mistake_is_placed_and_costs_only_its_line(void **state)
{
	const struct theme *theme =
		theme_of("[theme]\nversion = 2\nlogo = gone.png\nbackdrop = theme.conf\n"
			 "font = theme.conf\n[colours]\ntext = #12345\nacent = #ffffff\n"
			 "black = #ffffff\naccent = #00ffff\n");

	expect_said(theme_mistakes, "theme.conf:2: version: ");
	expect_said(theme_mistakes, "gone.png: No such file");
	expect_said(theme_mistakes, "theme.conf: this is not a PNG or JPEG");
	expect_said(theme_mistakes, "theme.conf:5: font: ");
	expect_said(theme_mistakes, "theme.conf:7: text: '#12345' is not a colour");
	expect_said(theme_mistakes, "'accent'");
	expect_said(theme_mistakes, "theme.conf:9: ");
	assert_int_equal(theme_colour(theme, COLOUR_ACCENT), 0xff00ffff);
	assert_int_equal(theme_colour(theme, COLOUR_TEXT), palette_colour(COLOUR_TEXT));
	theme_unref(theme);
}

static void the_shipped_themes_and_an_empty_one_pass_every_check(void **state)
{
	const struct theme *empty = theme_of("");

	assert_string_equal(theme_warnings, "");
	for (int role = 0; role < COLOUR_COUNT; role++)
		assert_int_equal(theme_colour(empty, role), palette_colour(role));
	theme_unref(empty);
#define THEME(name, text)                        \
	theme_unref(theme_named(name));          \
	assert_string_equal(theme_mistakes, ""); \
	assert_string_equal(theme_warnings, "");
#include "content/builtin_themes.def"
}

static void any_background_alone_gives_a_readable_theme(void **state)
{
	struct rng rng = { 1 };

	for (int i = 0; i < 300; i++) {
		int rgb = i < 52 ? i * 0x050505 : rng_below(&rng, 1 << 24);
		char text[64];

		snprintf(text, sizeof(text), "[colours]\n%s = #%06x\n",
			 i % 2 ? "background" : "field", rgb);
		theme_unref(theme_of(text));
		if (*theme_warnings)
			fail_msg("%s%s", text, theme_warnings);
	}
}

static void poor_contrast_is_named_on_the_backdrop_too(void **state)
{
	assert_float_equal(contrast_of(0x000000, 0xffffff), 21, 0.01);
	theme_unref(
		theme_of("[colours]\nbackground = #fff\nfield = #fff\ncard = #fff\nline = #fff\n"
			 "sea = #fff\ntext = #777777\n"));
	expect_said(theme_warnings, "text on background has a contrast of 4.4");

	theme_folder_add_png("quarters.png", (struct picture_spec){ { 64, 64 }, quarters });
	theme_unref(theme_of("[theme]\nbackdrop = quarters.png\n[colours]\ntext = #ffffff\n"));
	expect_said(theme_warnings, "text on 75% of the backdrop");

	theme_folder_add_png("teal.png", (struct picture_spec){ { 8, 8 }, plain, (int)0xff206080 });
	theme_unref(theme_of("[theme]\nbackdrop = teal.png\n"));
	assert_string_equal(theme_warnings, "");
}

static void the_backdrop_shows_in_every_game_but_not_in_sleep(void **state)
{
	const char *text = "[theme]\nbackdrop = #1 plain.png\n";
	struct picture picture;
	struct visitor *visitor;
	struct scene *scene;

	theme_folder_add_png("#1 plain.png",
			     (struct picture_spec){ { 7, 9 }, plain, (int)MAGENTA });
	picture = picture_in(text, (struct render_options){ 320, 240 });
	visitor_arrive((void **)&visitor);
	for (int game = 0; game < game_count; game++) {
		int reddish = 0;

		if (!games[game]->mode_count)
			continue;
		visitor_start(visitor, games[game]->name, "");
		visitor_wait_ms(visitor, 1500);
		scene = picture_scene(&picture);
		cabinet_draw(visitor->cabinet, visitor->now_us, scene);
		picture_flip(&picture, scene);
		for (int i = 0; i < 320 * 240; i++)
			reddish += (picture_row(&picture, i / 320)[i % 320] >> 16 & 0xff) > 0x50;
		if (reddish < 320 * 240 / 2)
			fail_msg("%s hides the backdrop", games[game]->name);
	}
	scene_blank(scene = picture_scene(&picture));
	picture_flip(&picture, scene);
	assert_int_equal(count_pixels(&picture, 0xff000000), 320 * 240);
	visitor_leave((void **)&visitor);
	picture_free(&picture);
}

static void over_a_backdrop_only_damage_is_repainted(void **state)
{
	const struct render_options options = { 480, 640, .rotation = 90 };
	const char *text = "[theme]\nbackdrop = quarters.png\n";
	const char *path =
		theme_folder_add_png("quarters.png", (struct picture_spec){ { 90, 70 }, quarters });
	struct picture picture = picture_in(text, options), whole = picture_in(text, options);

	/* A theme outlasts its files. */
	unlink(path);
	for (int frame = 0; frame < 6; frame++) {
		struct scene *scene = picture_scene(&picture);
		size_t written;

		scene_rect(scene, box_at(290 + 9 * frame, 230, 20, 20),
			   WITH_ALPHA(COLOUR_CARD, 0x80));
		written = picture_flip(&picture, scene);
		assert_true(frame < 2 || written < 5000);
		picture_redraw(&whole, scene);
		assert_same_picture(&picture, &whole);
	}
	assert_int_equal(picture_row(&picture, 0)[479], 0xffff0000);
	assert_int_equal(picture_row(&picture, 639)[479], 0xff00ff00);
	picture_free(&picture);
	picture_free(&whole);
}

static void a_logo_and_a_sprite_keep_their_shapes(void **state)
{
	struct picture picture;
	struct scene *scene;

	theme_folder_add_png("wide.png", (struct picture_spec){ { 128, 64 }, plain, (int)MAGENTA });
	theme_folder_add_png("white.png", (struct picture_spec){ { 9, 9 }, plain, -1 });
	picture = picture_in(
		"[theme]\nlogo = wide.png\n[pictures]\ncup = wide.png\nstar = white.png\n",
		(struct render_options){ 640, 480 });
	scene = picture_scene(&picture);
	scene_logo(scene, box_at(0, 0, 600, 100), (struct text_style){ 80 }, COLOUR_TEXT, "Title");
	picture_flip(&picture, scene);
	assert_int_equal(count_pixels(&picture, MAGENTA), 200 * 100);
	assert_int_equal(count_pixels(&picture, palette_colour(COLOUR_TEXT)), 0);

	scene = picture_scene(&picture);
	scene_sprite(scene, box_at(0, 0, 128, 128), PICTURE_CUP, COLOUR_GREEN);
	scene_sprite(scene, box_at(200, 0, 50, 50), PICTURE_STAR, COLOUR_BLUE);
	picture_flip(&picture, scene);
	assert_int_equal(count_pixels(&picture, MAGENTA), 128 * 64);
	assert_int_equal(count_pixels(&picture, palette_colour(COLOUR_BLUE)), 50 * 50);
	picture_free(&picture);
}

static void a_picture_that_is_not_waited_for_reaches_both_buffers(void **state)
{
	const char *path = theme_folder_add_png(
		"late.png", (struct picture_spec){ { 900, 900 }, plain, (int)MAGENTA });
	struct picture picture =
		picture_new((struct render_options){ 640, 480, .never_wait = true });
	struct scene *scene = picture_scene(&picture);

	scene_picture(scene, box_at(10, 10, 300, 100), path);
	scene_picture(scene, box_at(10, 200, 300, 100), "/no/such/file");
	picture_flip(&picture, scene);
	picture_flip(&picture, scene);
	while (renderer_lacks_picture(picture.renderer)) {
		if (!renderer_holds(picture.renderer, scene, picture.front))
			picture_flip(&picture, scene);
		sched_yield();
	}
	for (int buffer = 0; buffer < RENDER_BUFFERS; buffer++) {
		assert_int_equal(count_pixels(&picture, MAGENTA), 100 * 100);
		picture_flip(&picture, scene);
	}
	assert_int_equal(picture_flip(&picture, scene), 0);
	picture_free(&picture);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(colours_read_as_people_write_them),
		cmocka_unit_test(each_mistake_is_placed_and_costs_only_its_line),
		cmocka_unit_test(the_shipped_themes_and_an_empty_one_pass_every_check),
		cmocka_unit_test(any_background_alone_gives_a_readable_theme),
		cmocka_unit_test(poor_contrast_is_named_on_the_backdrop_too),
		cmocka_unit_test(the_backdrop_shows_in_every_game_but_not_in_sleep),
		cmocka_unit_test(over_a_backdrop_only_damage_is_repainted),
		cmocka_unit_test(a_logo_and_a_sprite_keep_their_shapes),
		cmocka_unit_test(a_picture_that_is_not_waited_for_reaches_both_buffers),
	};

	return cmocka_run_group_tests(tests, theme_folder_make, theme_folder_remove);
}
