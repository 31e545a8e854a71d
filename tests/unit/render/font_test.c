// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <string.h>

#include "tests/support/picture.h"
#include "tests/support/test.h"

static const struct box frame = { 200, 200, 240, 80 };

/* At half size, so that the frame is 100 to 220 across, and 100 to 140 down. */
static struct picture write_text(const char *text, enum align align)
{
	struct picture picture =
		picture_new((struct render_options){ .width = 320, .height = 240 });
	struct scene *scene = picture_scene(&picture);

	scene_text(scene, frame, align, COLOUR_TEXT, text);
	picture_flip(&picture, scene);
	return picture;
}

static struct rect ink_of(const char *text, enum align align)
{
	struct picture picture = write_text(text, align);
	struct rect ink = picture_bounds(&picture, COLOUR_FIELD, false);

	picture_free(&picture);
	return ink;
}

static bool look_alike(const char *text, const char *other)
{
	struct picture one = write_text(text, ALIGN_LEFT), two = write_text(other, ALIGN_LEFT);
	bool alike = !memcmp(picture_row(&one, 0), picture_row(&two, 0), 240 * one.buffers->pitch);

	picture_free(&one);
	picture_free(&two);
	return alike;
}

static void text_is_aligned_in_its_box(void **state)
{
	struct rect centred = ink_of("HH", ALIGN_CENTRE);

	assert_in_range(ink_of("HH", ALIGN_LEFT).left, 100, 104);
	assert_in_range(ink_of("HH", ALIGN_RIGHT).right, 216, 220);
	assert_in_range(centred.left + centred.right, 318, 322);
	assert_in_range(centred.top + centred.bottom, 239, 241);
	assert_in_range(rect_height(centred), 24, 32);
}

static void a_long_translation_shrinks_to_fit(void **state)
{
	struct rect ink = ink_of("Höchstpunktzahlenübersicht", ALIGN_CENTRE);

	assert_in_range(ink.left, 100, 102);
	assert_in_range(ink.right, 218, 220);
}

static void latin_greek_and_cyrillic_have_their_own_shapes(void **state)
{
	static const char *const letters[] = { "é", "ß", "Ł", "ğ", "Ω", "Ж", "€" };

	for (size_t i = 0; i < ARRAY_SIZE(letters); i++)
		assert_false(look_alike(letters[i], "?"));
	assert_true(ink_of("Å", ALIGN_LEFT).top < ink_of("A", ALIGN_LEFT).top);
}

static void what_cannot_be_shown_is_plain_to_see(void **state)
{
	assert_true(look_alike("A\U00013000B", "A?B"));
	assert_false(look_alike("A\xff"
				"B",
				"AB"));
	assert_false(look_alike("A\xe2\x82", "A"));
	assert_true(look_alike("A\nB\033C", "A B C"));
}

static void a_bad_font_is_named_with_the_cause(void **state)
{
	struct error err;

	assert_int_equal(render_check_font("", &err), 0);
	assert_int_equal(render_check_font("/no/such.ttf", &err), -ENOENT);
	assert_string_equal(err.text,
			    "cannot read the font /no/such.ttf: No such file or directory");
	assert_int_equal(render_check_font("/proc/self/exe", &err), -EINVAL);
	assert_string_equal(err.text, "/proc/self/exe is not a TrueType or OpenType font");
	assert_int_equal(render_check_font("/", &err), -EINVAL);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(text_is_aligned_in_its_box),
		cmocka_unit_test(a_long_translation_shrinks_to_fit),
		cmocka_unit_test(latin_greek_and_cyrillic_have_their_own_shapes),
		cmocka_unit_test(what_cannot_be_shown_is_plain_to_see),
		cmocka_unit_test(a_bad_font_is_named_with_the_cause),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
