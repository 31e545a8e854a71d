// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "render/letters.h"
#include "tests/support/picture.h"
#include "tests/support/test.h"

#define NOTO "/usr/share/fonts/truetype/noto/"
#define FROM_THE_LEFT(text) "\342\200\255" text "\342\200\254"
#define IN_NO_FONT "\U0010fffd"

/* At half size, so that the frame is 100 to 220 across, and 100 to 140 down. */
static const struct box frame = { 200, 200, 240, 80 };
static struct picture picture;

static void use_font(const char *path)
{
	picture_free(&picture);
	picture = picture_new((struct render_options){ .width = 320, .height = 240, .font = path });
}

static int set_up(void **state)
{
	picture = picture_new((struct render_options){ .width = 320, .height = 240 });
	return 0;
}

static int tear_down(void **state)
{
	picture_free(&picture);
	return 0;
}

static struct rect styled_ink(const char *text, struct text_style style)
{
	struct scene *scene = picture_scene(&picture);

	scene_paragraph(scene, frame, style, COLOUR_TEXT, text);
	picture_flip(&picture, scene);
	return picture_bounds(&picture, COLOUR_FIELD, false);
}

static struct rect ink_of(const char *text, enum align align)
{
	return styled_ink(text, (struct text_style){ frame.h, align });
}

/* A checksum of the pixels in so many columns, from one end of the text's ink. */
static uint64_t end_of(const char *text, enum align end, int columns)
{
	struct rect ink = styled_ink(text, (struct text_style){ 40, end });
	int left = end == ALIGN_LEFT ? ink.left : ink.right - columns;
	uint64_t sum = 0;

	assert_false(rect_empty(ink));
	for (int y = 0; y < 240; y++)
		for (int x = left; x < left + columns; x++)
			sum = sum * 31 + picture_row(&picture, y)[x];
	return sum;
}

static uint64_t look_of(const char *text)
{
	return end_of(text, ALIGN_LEFT, 140);
}

static bool look_alike(const char *text, const char *other)
{
	return look_of(text) == look_of(other);
}

static bool end_alike(const char *text, const char *other, enum align end)
{
	return end_of(text, end, 6) == end_of(other, end, 6);
}

static bool has_ink(int x, int y)
{
	return picture_row(&picture, y)[x] != picture_row(&picture, 0)[0];
}

/* How many bands of ink there are from top to bottom, or else from left to right. */
static int bands(bool downward)
{
	bool before = false;
	int count = 0;

	for (int i = 0; i < 240; i++) {
		bool inked = false;

		for (int j = 0; j < 240; j++)
			inked |= downward ? has_ink(j, i) : has_ink(i, j);
		count += inked && !before;
		before = inked;
	}
	return count;
}

static void text_is_aligned_in_its_box(void **state)
{
	struct rect centred = ink_of("HH", ALIGN_CENTRE);

	assert_in_range(ink_of("HH", ALIGN_LEFT).left, 100, 104);
	assert_in_range(ink_of("HH", ALIGN_RIGHT).right, 216, 220);
	assert_in_range(centred.left + centred.right, 318, 322);
	assert_in_range(centred.top + centred.bottom, 239, 241);
	assert_in_range(rect_height(centred), 24, 32);
	assert_in_range(styled_ink("H", (struct text_style){ 20, .vertical = ALIGN_TOP }).top, 100,
			102);
	assert_in_range(styled_ink("H", (struct text_style){ 20, .vertical = ALIGN_BOTTOM }).bottom,
			138, 140);
}

static void a_long_word_shrinks_to_fit(void **state)
{
	struct rect ink = ink_of("HOECHSTPUNKTZAHL", ALIGN_CENTRE);

	assert_in_range(ink.left, 100, 102);
	assert_in_range(ink.right, 218, 220);
	assert_int_equal(bands(true), 1);
}

static void text_wraps_before_it_shrinks(void **state)
{
	struct text_style style = { 36, ALIGN_LEFT, ALIGN_TOP };
	struct rect first = styled_ink("HELLO THE", style);
	struct rect both = styled_ink("HELLO THE MUSEUM", style);

	assert_int_equal(paragraph_height(style.size, 2), frame.h);
	assert_int_equal(bands(true), 2);
	assert_int_equal(both.top, first.top);
	assert_int_equal(both.right, first.right);
	styled_ink("A\nB", style);
	assert_int_equal(bands(true), 2);
	ink_of("EAT THE APPLES / ESST ALLES", ALIGN_CENTRE);
	assert_int_equal(bands(true), 2);
}

static void no_length_of_text_spills(void **state)
{
	static const char *const pieces[] = { "HELM ", "W", "游戏", "H\n" };
	static char text[SCENE_TEXT_MAX];

	for (size_t i = 0; i < ARRAY_SIZE(pieces); i++) {
		for (int count = 1; count < 1000; count = count * 3 + 1) {
			char *end = text;
			struct rect ink;

			for (int n = 0; n < count; n++)
				end = stpcpy(end, pieces[i]);
			ink = styled_ink(text, (struct text_style){ 30, ALIGN_CENTRE });
			assert_false(rect_empty(ink));
			assert_true(rect_holds((struct rect){ 99, 98, 221, 142 }, ink));
		}
	}
}

static void every_script_has_its_own_shapes(void **state)
{
	static const char *const letters[] = { "é", "ß", "Ł", "Ω", "Ж",	 "€", "ắ",
					       "ش", "ש", "क", "ก", "游", "한" };

	for (size_t i = 0; i < ARRAY_SIZE(letters); i++)
		assert_false(look_alike(letters[i], "?"));
	assert_false(look_alike("游", "戏"));
	assert_true(ink_of("Å", ALIGN_LEFT).top < ink_of("A", ALIGN_LEFT).top);
}

static void letters_are_shaped(void **state)
{
	/* Arabic joins, unless a non-joiner parts its letters. */
	ink_of("سلم", ALIGN_LEFT);
	assert_int_equal(bands(false), 1);
	ink_of("س\u200cل\u200cم", ALIGN_LEFT);
	assert_int_equal(bands(false), 3);
	/* This Hindi vowel is typed after its consonant, and written before it. */
	assert_false(end_alike("कि", "क", ALIGN_LEFT));
	/* A Thai tone mark rises above a vowel. */
	assert_true(ink_of("ริ่", ALIGN_LEFT).top < ink_of("ร่", ALIGN_LEFT).top);
}

static void a_line_runs_in_the_direction_of_its_script(void **state)
{
	assert_true(
		look_alike("\u05e9\u05dc\u05d5\u05dd", FROM_THE_LEFT("\u05dd\u05d5\u05dc\u05e9")));
	assert_true(end_alike("نقاط: 72", "7", ALIGN_LEFT));
	assert_true(end_alike("Hi: שלום", "H", ALIGN_LEFT));
}

static void what_the_chosen_font_lacks_comes_from_the_usual_one(void **state)
{
	uint64_t usual = look_of("120ABC"), hebrew = look_of("ש");

	use_font(NOTO "NotoSerifHebrew-Regular.ttf");
	assert_true(look_of("120ABC") == usual);
	assert_true(look_of("ש") != hebrew);
	assert_false(look_alike("游", "?"));
}

static void a_font_may_lie_anywhere_and_then_go(void **state)
{
	char folder[] = "/tmp/gameboard-font-XXXXXX", path[sizeof(folder) + 16];
	uint64_t usual = look_of("Ag"), serif;

	use_font(NOTO "NotoSerif-Italic.ttf");
	serif = look_of("Ag");
	assert_true(serif != usual);

	assert_non_null(mkdtemp(folder));
	snprintf(path, sizeof(path), "%s/a, b:c", folder);
	assert_int_equal(symlink(NOTO "NotoSerif-Italic.ttf", path), 0);
	use_font(path);
	assert_int_equal(unlink(path), 0);
	assert_int_equal(rmdir(folder), 0);
	assert_true(look_of("Ag") == serif);
	assert_false(look_alike("A游", "A?"));
}

static void pasted_text_looks_as_it_did_in_the_editor(void **state)
{
	assert_true(look_alike("Dru\u0308ck", "Drück"));
	assert_true(look_alike("Bravo\u202f!", "Bravo !"));
	assert_true(look_alike("a\u00a0b\u2009c\u3000d", "a b c d"));
	assert_true(look_alike("\ufeffa\u200bb\u00adc\u2060d\ufe0f", "abcd"));
	assert_true(look_alike("A\tB\033C", "A B C"));
	assert_true(look_alike("A\r\nB", "A\nB"));
	assert_false(look_alike("<b>A</b>", "A"));
	assert_false(look_alike("&lt;", "<"));
}

static void a_no_break_space_holds_words_together(void **state)
{
	struct text_style style = { 36, ALIGN_LEFT, ALIGN_TOP };
	int width = rect_width(styled_ink("THE MUSEUM", style));

	assert_int_equal(rect_width(styled_ink("A THE\u00a0MUSEUM", style)), width);
}

static void what_cannot_be_shown_is_plain_to_see(void **state)
{
	assert_true(look_alike("A" IN_NO_FONT "B", "A?B"));
	assert_false(look_alike("A\377B", "AB"));
	assert_false(look_alike("A\xe2\x82", "A"));
}

static void the_check_names_the_letter_that_no_font_has(void **state)
{
	struct letter_check check = { .font = NOTO "NotoSansThai-Regular.ttf" };
	struct error err;

	assert_int_equal(letter_check(&check, "12 ก游ش u\u0308\u200b\u202f\n", &err, "good"), 0);
	assert_int_equal(letter_check(&check, "A" IN_NO_FONT, &err, "row %d", 7), -ENOENT);
	assert_non_null(strstr(err.text, "row 7: no font has " IN_NO_FONT " (U+10FFFD)"));
	letter_check_end(&check);
}

static void *draw_scripts(void *context)
{
	struct picture *own = context;
	struct scene *scene = calloc(1, sizeof(*scene));

	*own = picture_new((struct render_options){ .width = 320, .height = 240 });
	for (int i = 0; i < 50; i++) {
		scene_begin(scene, (struct point){ 0 });
		scene_textf(scene, frame, ALIGN_LEFT, COLOUR_TEXT, "%d سلم 游 ก", i);
		picture_flip(own, scene);
	}
	free(scene);
	return NULL;
}

static void threads_draw_side_by_side(void **state)
{
	struct picture one, two;
	pthread_t thread;

	assert_int_equal(pthread_create(&thread, NULL, draw_scripts, &one), 0);
	draw_scripts(&two);
	pthread_join(thread, NULL);
	assert_same_picture(&one, &two);
	picture_free(&one);
	picture_free(&two);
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

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		TEST(text_is_aligned_in_its_box),
		TEST(a_long_word_shrinks_to_fit),
		TEST(text_wraps_before_it_shrinks),
		TEST(no_length_of_text_spills),
		TEST(every_script_has_its_own_shapes),
		TEST(letters_are_shaped),
		TEST(a_line_runs_in_the_direction_of_its_script),
		TEST(what_the_chosen_font_lacks_comes_from_the_usual_one),
		TEST(a_font_may_lie_anywhere_and_then_go),
		TEST(pasted_text_looks_as_it_did_in_the_editor),
		TEST(a_no_break_space_holds_words_together),
		TEST(what_cannot_be_shown_is_plain_to_see),
		TEST(the_check_names_the_letter_that_no_font_has),
		TEST(threads_draw_side_by_side),
		TEST(a_bad_font_is_named_with_the_cause),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
