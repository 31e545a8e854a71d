// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "tests/support/test.h"
#include "tests/support/visitor.h"

/* The names of the sounds that have begun since the last call, each with a space after it. */
static const char *heard(struct visitor *visitor)
{
	static char names[1024];
	struct game_event event;
	char *end = names;

	*end = '\0';
	while (cabinet_take_sound(visitor->cabinet, &event))
		end += sprintf(end, "%s ", sound_names[event.sound]);
	return names;
}

static bool attract_makes_a_sound(struct visitor *visitor)
{
	bool sounded = false, music = false, tone = false;

	for (int tenths = 0; tenths < 900; tenths++) {
		visitor_wait_ms(visitor, 100);
		sounded |= *heard(visitor) != '\0';
		music |= visitor_panel(visitor).music;
		tone |= visitor_panel(visitor).tone_hz != 0;
	}
	assert_int_equal(music, sounded);
	assert_int_equal(tone, sounded);
	return sounded;
}

static void attract_is_silent_unless_asked(void **state)
{
	struct visitor *visitor = *state;

	assert_false(attract_makes_a_sound(visitor));
	visitor->options.attract_sound = true;
	visitor_reconfigure(visitor);
	assert_true(attract_makes_a_sound(visitor));
}

static void menus_have_a_sound_for_each_button_and_music(void **state)
{
	struct visitor *visitor = *state;

	visitor_tap(visitor, CONFIRM);
	heard(visitor);
	visitor_tap(visitor, NEXT);
	visitor_tap(visitor, PREVIOUS);
	visitor_tap(visitor, CONFIRM);
	visitor_tap(visitor, BACK);
	assert_string_equal(heard(visitor), "next previous confirm back ");
	assert_true(visitor_panel(visitor).music);
	visitor_flip(visitor, SWITCH_SERVICE, true);
	assert_false(visitor_panel(visitor).music);
}

static void simon_names_each_tone_once_and_has_no_music(void **state)
{
	struct visitor *visitor = *state;
	struct panel panel;
	char name[16];

	visitor_start(visitor, "simon", "classic");
	visitor_wait_ms(visitor, 300);
	panel = visitor_panel(visitor);
	snprintf(name, sizeof(name), "simon_%d ", __builtin_ctz(panel.lamps));
	assert_int_equal(panel.tone_sound, SOUND_SIMON_0 + __builtin_ctz(panel.lamps));
	assert_false(panel.music);
	visitor_wait_ms(visitor, 1000);
	assert_string_equal(heard(visitor), name);
}

static void but_it_has_music_while_it_asks(void **state)
{
	visitor_start(*state, "simon", "lcd");
	visitor_wait_ms(*state, 3000);
	assert_true(visitor_panel(*state).music);
	visitor_tap(*state, 2);
	assert_string_equal(heard(*state), "confirm ");
	assert_false(visitor_panel(*state).music);
}

static void classic_arkanoid_thuds_on_the_board_and_is_audible_on_the_card(void **state)
{
	struct visitor *visitor = *state;
	struct game_event event;
	int hits = 0;

	visitor_start(visitor, "arkanoid", "classic");
	visitor_tap(visitor, CONFIRM);
	visitor_tap(visitor, BACK);
	assert_true(visitor_panel(visitor).music);
	for (int step = 0; step < 1000 && !hits; step++) {
		visitor_wait_ms(visitor, 10);
		while (cabinet_take_sound(visitor->cabinet, &event)) {
			assert_true(event.tune->hz > 100);
			hits += event.sound == SOUND_BRICK;
		}
	}
	assert_true(hits > 0);
	assert_int_equal(visitor_panel(visitor).tone_hz, 30);
	assert_int_equal(visitor_panel(visitor).tone_sound, SOUND_BRICK);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		visitor_test(attract_is_silent_unless_asked),
		visitor_test(menus_have_a_sound_for_each_button_and_music),
		visitor_test(simon_names_each_tone_once_and_has_no_music),
		visitor_test(but_it_has_music_while_it_asks),
		visitor_test(classic_arkanoid_thuds_on_the_board_and_is_audible_on_the_card),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
