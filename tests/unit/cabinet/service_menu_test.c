// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "tests/support/test.h"
#include "tests/support/visitor.h"

static void open_page(struct visitor *visitor, const char *title)
{
	visitor_flip(visitor, SWITCH_SERVICE, false);
	visitor_flip(visitor, SWITCH_SERVICE, true);
	for (int i = 0; strcmp(visitor_panel(visitor).lcd, title) != 0; i++) {
		assert_true(i < 20);
		visitor_tap(visitor, NEXT);
	}
	visitor_tap(visitor, CONFIRM);
}

static void the_switch_ends_a_game_and_then_gives_attract_back(void **state)
{
	struct visitor *visitor = *state;

	visitor_start(visitor, "simon", "classic");
	visitor_flip(visitor, SWITCH_SERVICE, true);
	assert_int_equal(visitor->heard[EVENT_PLAY_ENDED], 1);
	visitor_wait_ms(visitor, 600000);
	assert_int_equal(visitor_view(visitor), VIEW_SERVICE);
	visitor_flip(visitor, SWITCH_SERVICE, false);
	assert_int_equal(visitor_view(visitor), VIEW_ATTRACT);
}

static void the_button_test_takes_all_four_until_back_is_held(void **state)
{
	struct visitor *visitor = *state;

	open_page(visitor, "Test buttons");
	for (int i = 0; i < 7; i++)
		visitor_tap(visitor, BACK);
	visitor_wait_ms(visitor, 2000);
	assert_true(visitor_reads(visitor, "7"));
	visitor_press(visitor, BACK);
	assert_int_equal(visitor_panel(visitor).lamps, BIT(BACK));
	visitor_wait_ms(visitor, 1000);
	assert_true(visitor_reads(visitor, "Service"));
}

static void each_output_is_exercised(void **state)
{
	struct visitor *visitor = *state;
	unsigned int lamps = 0, tallies = 0;

	open_page(visitor, "Test lamps");
	for (int i = 0; i < 20; i++, visitor_wait_ms(visitor, 500)) {
		lamps |= visitor_panel(visitor).lamps;
		tallies |= BIT(visitor_panel(visitor).tally);
	}
	assert_int_equal(lamps, BUTTONS_ALL);
	assert_int_equal(tallies, BIT(PANEL_TALLY_MAX + 1) - 1);

	open_page(visitor, "Test digits");
	assert_string_equal(visitor_panel(visitor).digits, "8888");
	visitor_tap(visitor, PREVIOUS);
	visitor_wait_ms(visitor, 5000);
	assert_string_equal(visitor_panel(visitor).digits, "1234");

	open_page(visitor, "Test LCD");
	assert_string_equal(visitor_panel(visitor).lcd, "0123456789ABCDEF");

	open_page(visitor, "Test sound");
	assert_int_equal(visitor_panel(visitor).tone_hz, 131);
	visitor_tap(visitor, BACK);
	assert_int_equal(visitor_panel(visitor).tone_hz, 0);

	open_page(visitor, "Test screen");
	assert_false(visitor_reads(visitor, "Test screen"));
	visitor_tap(visitor, NEXT);
	assert_true(visitor_reads(visitor, "Test screen"));
}

static void wear_names_a_fault_and_a_release_time(void **state)
{
	struct visitor *visitor = *state;

	visitor->platform.wear[2] =
		(struct button_wear){ .fault = BUTTON_CHATTERING, 25000, true, .presses = 123456 };
	visitor->platform.wear[3].missing = true;
	visitor->platform.plays_total = 9876543;
	visitor_reconfigure(visitor);
	visitor_flip(visitor, SWITCH_SERVICE, true);
	assert_true(visitor_reads(visitor, "Chattering"));
	open_page(visitor, "Button wear");
	assert_true(visitor_reads(visitor, "Missing"));
	assert_true(visitor_reads(visitor, "25.0 ms") && visitor_reads(visitor, "123456"));
	open_page(visitor, "Counts");
	assert_true(visitor_reads(visitor, "9876543"));
}

static void the_volume_stops_at_its_ends(void **state)
{
	struct visitor *visitor = *state;

	open_page(visitor, "Volume");
	visitor_tap(visitor, PREVIOUS);
	assert_int_equal(visitor->last[EVENT_VOLUME_CHOSEN].volume, 40);
	for (int i = 0; i < 12; i++)
		visitor_tap(visitor, NEXT);
	assert_int_equal(visitor->last[EVENT_VOLUME_CHOSEN].volume, VOLUME_MAX);
}

static void clearing_scores_takes_a_deliberate_choice(void **state)
{
	struct visitor *visitor = *state;

	open_page(visitor, "Clear scores");
	for (int i = 0; i < 6; i++)
		visitor_tap(visitor, CONFIRM);
	assert_int_equal(visitor->heard[EVENT_SCORES_CLEARED], 0);
	visitor_tap(visitor, NEXT);
	visitor_tap(visitor, CONFIRM);
	assert_int_equal(visitor->heard[EVENT_SCORES_CLEARED], 1);
	assert_false(visitor_reads(visitor, "cleared"));
	cabinet_scores_cleared(visitor->cabinet, false, visitor->now_us);
	assert_true(visitor_reads(visitor, "could not be cleared"));
	cabinet_scores_cleared(visitor->cabinet, true, visitor->now_us);
	assert_true(visitor_reads(visitor, "Scores cleared"));
}

static void the_strip_relays_and_coins_have_their_pages(void **state)
{
	struct visitor *visitor = *state;

	open_page(visitor, "Test relays");
	visitor_tap(visitor, CONFIRM);
	assert_true(visitor_reads(visitor, "Not fitted"));
	assert_int_equal(visitor->heard[EVENT_RELAY_TESTED], 0);
	visitor->platform.relays = BIT(1) | BIT(6);
	visitor_reconfigure(visitor);
	visitor_tap(visitor, NEXT);
	visitor_tap(visitor, CONFIRM);
	assert_int_equal(visitor->heard[EVENT_RELAY_TESTED], 1);
	assert_int_equal(visitor->last[EVENT_RELAY_TESTED].relay, 6);

	open_page(visitor, "Test light strip");
	visitor_tap(visitor, NEXT);
	assert_int_equal(visitor_panel(visitor).mood.colour, COLOUR_PURE_GREEN);

	cabinet_add_coin(visitor->cabinet, 10, NULL, visitor->now_us);
	open_page(visitor, "Test coins");
	cabinet_add_coin(visitor->cabinet, 10, NULL, visitor->now_us);
	assert_string_equal(visitor_panel(visitor).digits, "   1");
}

static void the_list_fills_a_tall_screen(void **state)
{
	struct visitor *visitor = *state;
	struct scene *scene = &visitor->scene;
	int lowest = INT32_MAX;

	visitor_flip(visitor, SWITCH_SERVICE, true);
	scene_begin(scene, (struct point){ 0, 328 });
	cabinet_draw(visitor->cabinet, visitor->now_us, scene);
	for (const struct scene_item *item = scene->items; item < scene->items + scene->count;
	     item++)
		if (item->kind == ITEM_TEXT &&
		    !strcmp(scene_item_text(scene, item), "Clear scores"))
			lowest = item->box.y;
	assert_in_range(lowest, FIELD_HEIGHT, FIELD_HEIGHT + 328);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		visitor_test(the_switch_ends_a_game_and_then_gives_attract_back),
		visitor_test(the_button_test_takes_all_four_until_back_is_held),
		visitor_test(each_output_is_exercised),
		visitor_test(wear_names_a_fault_and_a_release_time),
		visitor_test(the_volume_stops_at_its_ends),
		visitor_test(clearing_scores_takes_a_deliberate_choice),
		visitor_test(the_strip_relays_and_coins_have_their_pages),
		visitor_test(the_list_fills_a_tall_screen),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
