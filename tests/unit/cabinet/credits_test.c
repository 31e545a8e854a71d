// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "core/random.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

#define PRICE 50

static void set_price(struct visitor *visitor, int price)
{
	cabinet_set_tariff(visitor->cabinet, &(struct tariff){ price, "$0.00" });
}

static void insert(struct visitor *visitor, int amount)
{
	cabinet_add_coin(visitor->cabinet, amount, NULL, visitor->now_us);
}

static void expect_games(const struct visitor *visitor, int started, int paid)
{
	assert_int_equal(visitor->heard[EVENT_GAME_STARTED], started);
	assert_int_equal(visitor->heard[EVENT_CREDIT_SPENT], paid);
}

static void offer_simon(struct visitor *visitor, const char *mode)
{
	static struct mode_id simon = { "simon" };

	snprintf(simon.mode, sizeof(simon.mode), "%s", mode);
	visitor->options.initials = false;
	visitor_offer(visitor, &simon, 1);
	set_price(visitor, PRICE);
}

static void amounts_are_written_as_the_currency_is(void **state)
{
	assert_string_equal(amount_text("$0.00", 5).text, "$0.05");
	assert_string_equal(amount_text("0,00 €", 1250).text, "12,50 €");
	assert_string_equal(amount_text("Fr. 0.-", 3).text, "Fr. 3.-");
	assert_string_equal(amount_text("0.000 KD %s", CREDIT_MAX).text, "1000000.000 KD %s");
	assert_string_equal(amount_text("", 0).text, "0");
	assert_false(currency_is_valid("EUR") || currency_is_valid("0.50") ||
		     currency_is_valid("00") || currency_is_valid("1.00") ||
		     currency_is_valid("0.0000"));
}

static void free_play_asks_for_nothing_and_still_counts_takings(void **state)
{
	struct visitor *visitor = *state;

	insert(visitor, 20);
	assert_int_equal(visitor->last[EVENT_COIN].amount, 20);
	assert_int_equal(visitor->last[EVENT_COIN].credit, 0);
	assert_false(visitor_reads(visitor, "Credit") || visitor_reads(visitor, "Insert coin"));
	assert_string_equal(visitor_panel(visitor).lcd, "Press any button");
}

static void the_screen_and_the_lcd_ask_until_the_price_is_paid(void **state)
{
	struct visitor *visitor = *state;

	offer_simon(visitor, "classic");
	insert(visitor, 30);
	assert_true(visitor_reads(visitor, "Insert coin") &&
		    visitor_reads(visitor, "Price $0.50") &&
		    visitor_reads(visitor, "Credit $0.30"));
	assert_false(visitor_reads(visitor, "Press any button"));
	assert_string_equal(visitor_panel(visitor).lcd, "Insert coin $0.30/$0.50");
	visitor_tap(visitor, CONFIRM);
	visitor_tap(visitor, CONFIRM);
	assert_int_equal(visitor_view(visitor), VIEW_HOWTO);
	assert_true(visitor_reads(visitor, "Insert coin"));

	insert(visitor, 30);
	assert_false(visitor_reads(visitor, "Insert coin"));
	assert_string_equal(visitor_panel(visitor).lcd, "Credit $0.60");
	visitor_tap(visitor, CONFIRM);
	expect_games(visitor, 1, 1);
	assert_int_equal(visitor->last[EVENT_CREDIT_SPENT].amount, PRICE);
	assert_int_equal(visitor->last[EVENT_CREDIT_SPENT].credit, 10);
}

static void the_reset_switch_pays_for_each_game_that_it_starts(void **state)
{
	struct visitor *visitor = *state;

	offer_simon(visitor, "classic");
	insert(visitor, 3 * PRICE);
	visitor_tap(visitor, CONFIRM);
	visitor_tap(visitor, CONFIRM);
	visitor_flip(visitor, SWITCH_RESET, true);
	visitor_flip(visitor, SWITCH_RESET, false);
	expect_games(visitor, 2, 2);
	visitor_lose_simon(visitor);
	visitor_flip(visitor, SWITCH_RESET, true);
	visitor_flip(visitor, SWITCH_RESET, false);
	expect_games(visitor, 3, 3);
	visitor_flip(visitor, SWITCH_RESET, true);
	visitor_flip(visitor, SWITCH_RESET, false);
	expect_games(visitor, 3, 3);
	assert_int_equal(visitor_view(visitor), VIEW_HOWTO);
}

static void lose_and_wait(struct visitor *visitor)
{
	visitor_wait_ms(visitor, 2500);
	visitor_lose_simon(visitor);
	visitor_wait_ms(visitor, 4000);
}

static void play_again_is_offered_only_with_credit_and_takes_it(void **state)
{
	struct visitor *visitor = *state;

	offer_simon(visitor, "");
	insert(visitor, PRICE);
	visitor_start(visitor, "simon", "rush");
	lose_and_wait(visitor);
	expect_games(visitor, 1, 0);
	visitor_tap(visitor, 0);
	visitor_tap(visitor, 2);
	lose_and_wait(visitor);
	expect_games(visitor, 2, 1);
	assert_int_equal(visitor_view(visitor), VIEW_HOWTO);
}

static void with_no_screen_a_press_needs_credit_too(void **state)
{
	struct visitor *visitor = *state;

	visitor->platform.has_screen = visitor->platform.has_lcd = false;
	offer_simon(visitor, "classic");
	visitor_tap(visitor, 0);
	visitor_flip(visitor, SWITCH_RESET, true);
	visitor_flip(visitor, SWITCH_RESET, false);
	expect_games(visitor, 0, 0);
	cabinet_add_stored_credit(visitor->cabinet, PRICE);
	visitor_tap(visitor, 0);
	expect_games(visitor, 1, 1);
}

static void with_no_screen_a_press_without_credit_begins_no_visit(void **state)
{
	struct visitor *visitor = *state;

	visitor->platform.has_screen = false;
	visitor_reconfigure(visitor);
	set_price(visitor, PRICE);
	visitor_tap(visitor, CONFIRM);
	visitor_wait_ms(visitor, 600000);
	insert(visitor, PRICE);
	visitor_tap(visitor, CONFIRM);
	cabinet_attract(visitor->cabinet, visitor->now_us);
	assert_int_equal(visitor->heard[EVENT_VISIT_ENDED], 1);
	assert_in_range(visitor->last[EVENT_VISIT_ENDED].time_us, 0, US_PER_S);
}

static void quick_start_waits_on_its_card_for_a_coin(void **state)
{
	struct visitor *visitor = *state;

	visitor->options.quick_start = true;
	offer_simon(visitor, "classic");
	visitor_tap(visitor, 0);
	visitor_wait_ms(visitor, 1000);
	visitor_tap(visitor, 0);
	expect_games(visitor, 0, 0);
	assert_false(visitor_reads(visitor, "Press any button"));
	insert(visitor, 2 * PRICE);
	visitor_tap(visitor, 1);
	expect_games(visitor, 1, 1);
}

static void the_press_after_a_coin_plays_however_long_the_coin_took(void **state)
{
	struct visitor *visitor = *state;

	visitor->options.quick_start = true;
	offer_simon(visitor, "classic");
	for (int seconds = 1; seconds <= 30; seconds++) {
		cabinet_attract(visitor->cabinet, visitor->now_us);
		visitor_tap(visitor, 0);
		visitor_wait_ms(visitor, seconds * 1000);
		insert(visitor, PRICE);
		visitor_tap(visitor, 0);
		expect_games(visitor, seconds, seconds);
	}
}

static void the_lcd_asks_for_no_coin_when_nothing_can_be_played(void **state)
{
	struct visitor *visitor = *state;

	visitor->platform.has_screen = false;
	visitor_offer(visitor, &(struct mode_id){ "snake" }, 1);
	set_price(visitor, PRICE);
	assert_null(strstr(visitor_panel(visitor).lcd, "coin"));
}

static void a_game_that_is_left_before_it_starts_costs_nothing(void **state)
{
	struct visitor *visitor = *state;

	offer_simon(visitor, "lcd");
	insert(visitor, PRICE);
	visitor_tap(visitor, CONFIRM);
	visitor_tap(visitor, CONFIRM);
	assert_int_equal(visitor_view(visitor), VIEW_GAME);
	visitor_wait_ms(visitor, 80000);
	assert_int_equal(visitor_view(visitor), VIEW_ATTRACT);
	assert_string_equal(visitor_panel(visitor).lcd, "Credit $0.50 - Press any button");
}

static void a_coin_counts_in_every_view_and_wakes_nothing(void **state)
{
	struct visitor *visitor = *state;

	set_price(visitor, PRICE);
	cabinet_set_asleep(visitor->cabinet, true, visitor->now_us);
	insert(visitor, 1);
	assert_int_equal(visitor_view(visitor), VIEW_ASLEEP);
	assert_false(cabinet_take_sound(visitor->cabinet, &(struct game_event){}));
	visitor_flip(visitor, SWITCH_SERVICE, true);
	insert(visitor, 1);
	visitor_flip(visitor, SWITCH_SERVICE, false);
	visitor_start(visitor, "snake", "classic");
	insert(visitor, 1);
	assert_true(visitor_reads(visitor, "Credit $0.03"));
	visitor_wait_ms(visitor, 3100);
	assert_false(visitor_reads(visitor, "Credit"));
}

/* Whatever a child presses, each game is paid for in full, and once. */
static void hammering_gets_no_free_game(void **state)
{
	struct visitor *visitor = *state;
	struct rng rng = { 7 };
	int paid = 0;

	set_price(visitor, PRICE);
	for (int step = 0; step < 6000; step++) {
		int choice = rng_below(&rng, 200);

		if (choice < 6) {
			insert(visitor, 20);
			paid += 20;
		} else if (choice < 12) {
			visitor_flip(visitor, SWITCH_RESET, true);
			visitor_flip(visitor, SWITCH_RESET, false);
		} else if (choice < 14) {
			visitor->platform.has_screen = rng_below(&rng, 3);
			visitor->platform.has_lcd = rng_below(&rng, 2);
			visitor->options.quick_start = rng_below(&rng, 2);
			visitor->options.one_button = !rng_below(&rng, 4);
			visitor_reconfigure(visitor);
		} else if (choice < 40) {
			visitor_wait_ms(visitor, rng_below(&rng, 3000));
		} else {
			visitor_tap(visitor, rng_below(&rng, BUTTON_COUNT));
		}
		assert_int_equal(visitor->heard[EVENT_GAME_STARTED],
				 visitor->heard[EVENT_CREDIT_SPENT]);
	}
	insert(visitor, 0);
	assert_true(visitor->heard[EVENT_GAME_STARTED] > 30);
	assert_int_equal(visitor->last[EVENT_COIN].credit,
			 paid - PRICE * visitor->heard[EVENT_GAME_STARTED]);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(amounts_are_written_as_the_currency_is),
		visitor_test(free_play_asks_for_nothing_and_still_counts_takings),
		visitor_test(the_screen_and_the_lcd_ask_until_the_price_is_paid),
		visitor_test(the_reset_switch_pays_for_each_game_that_it_starts),
		visitor_test(play_again_is_offered_only_with_credit_and_takes_it),
		visitor_test(with_no_screen_a_press_needs_credit_too),
		visitor_test(with_no_screen_a_press_without_credit_begins_no_visit),
		visitor_test(quick_start_waits_on_its_card_for_a_coin),
		visitor_test(the_press_after_a_coin_plays_however_long_the_coin_took),
		visitor_test(the_lcd_asks_for_no_coin_when_nothing_can_be_played),
		visitor_test(a_game_that_is_left_before_it_starts_costs_nothing),
		visitor_test(a_coin_counts_in_every_view_and_wakes_nothing),
		visitor_test(hammering_gets_no_free_game),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
