// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "core/panel.h"
#include "core/scene.h"
#include "tests/support/test.h"

static void utf8_is_decoded_and_malformed_bytes_are_replaced(void **state)
{
	static const uint32_t wanted[] = {
		'a', 0xdf, 0x20ac, 0x1f40d, UTF8_REPLACEMENT, UTF8_REPLACEMENT, UTF8_REPLACEMENT,
		'z', 0,	   0
	};
	const char *text = "aß€\xf0\x9f\x90\x8d\xc0\x80\xe2z";

	for (size_t i = 0; i < ARRAY_SIZE(wanted); i++)
		assert_int_equal(utf8_next(&text), wanted[i]);
}

static void a_copy_never_splits_a_character(void **state)
{
	char copy[6];

	utf8_copy(copy, sizeof(copy), "a€€", 9);
	assert_string_equal(copy, "a€");
}

static void numbers_are_right_aligned_and_stop_at_9999(void **state)
{
	struct panel panel;

	panel_set_number(&panel, 7);
	assert_string_equal(panel.digits, "   7");
	panel_set_number(&panel, 12345);
	assert_string_equal(panel.digits, "9999");
}

static void the_lcd_text_is_cut_between_characters(void **state)
{
	char text[PANEL_LCD_BYTES + 1];
	struct panel panel;

	for (size_t i = 0; i < PANEL_LCD_BYTES; i += 2)
		memcpy(text + i, "ä", sizeof("ä"));
	panel_set_lcd(&panel, text);
	assert_string_equal(panel.lcd, text + 2);
}

static void a_full_scene_drops_the_rest(void **state)
{
	static struct scene scene;

	scene_begin(&scene, (struct point){ 0 });
	for (int i = 0; i < SCENE_ITEMS_MAX; i++) {
		scene_text(&scene, box_at(0, 0, 9, 9), ALIGN_LEFT, 0, "some fifteen...");
		scene_rect(&scene, box_at(0, 0, 9, 9), 0);
	}
	assert_int_equal(scene.count, SCENE_ITEMS_MAX);
	assert_int_equal(scene.text_used, SCENE_TEXT_MAX);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(utf8_is_decoded_and_malformed_bytes_are_replaced),
		cmocka_unit_test(a_copy_never_splits_a_character),
		cmocka_unit_test(numbers_are_right_aligned_and_stop_at_9999),
		cmocka_unit_test(the_lcd_text_is_cut_between_characters),
		cmocka_unit_test(a_full_scene_drops_the_rest),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
