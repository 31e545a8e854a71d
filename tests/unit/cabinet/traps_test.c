// SPDX-License-Identifier: GPL-2.0-or-later
/* What an eager visitor does without thinking, and what must not come of it. */
#include <string.h>

#include "tests/support/test.h"
#include "tests/support/visitor.h"

static struct game_status game_of(const struct visitor *visitor)
{
	return cabinet_status(visitor->cabinet).instance;
}

static const char *mode_of(const struct visitor *visitor)
{
	return cabinet_status(visitor->cabinet).game->modes[game_of(visitor).mode].name;
}

static void lose_and_play_again(struct visitor *visitor)
{
	visitor_tap(visitor, CONFIRM);
	visitor_tap(visitor, CONFIRM);
	visitor_lose_simon(visitor);
	visitor_wait_ms(visitor, 4000);
	assert_string_equal(visitor_panel(visitor).lcd, "S1: Y, S2: N");
	assert_true(visitor_reads(visitor, "Play again?") && !visitor_reads(visitor, "S1"));
	visitor_tap(visitor, 0);
}

static void with_one_mode_on_offer_simon_starts_that_again(void **state)
{
	struct visitor *visitor = *state;

	visitor_offer(visitor, &(struct mode_id){ "simon", "memory1" }, 1);
	lose_and_play_again(visitor);
	assert_string_equal(visitor_panel(visitor).lcd, "Get ready ...");
	visitor_tap(visitor, 2);
	visitor_score(visitor, 2);
	assert_string_equal(mode_of(visitor), "memory1");
	cabinet_attract(visitor->cabinet, visitor->now_us);
	assert_int_equal(visitor_replay(visitor).score, 2);
}

static void and_with_several_it_asks_only_about_those(void **state)
{
	struct mode_id offered[] = { { "simon", "memory2" }, { "simon", "rush" } };
	struct visitor *visitor = *state;

	visitor_offer(visitor, offered, ARRAY_SIZE(offered));
	lose_and_play_again(visitor);
	for (int s = 0; s < 12; s++, visitor_wait_ms(visitor, 1000)) {
		assert_int_equal(visitor_panel(visitor).lamps, BIT(0) | BIT(2));
		assert_null(strstr(visitor_panel(visitor).lcd, "React"));
		assert_false(visitor_reads(visitor, "React"));
	}
	visitor_tap(visitor, 1);
	visitor_tap(visitor, 0);
	assert_string_equal(mode_of(visitor), "memory2");
}

static void with_no_screen_only_what_is_offered_starts(void **state)
{
	struct visitor *visitor = *state;

	visitor->platform.has_screen = false;
	visitor_offer(visitor, &(struct mode_id){ "snake", "classic" }, 1);
	visitor_tap(visitor, CONFIRM);
	assert_int_equal(visitor->heard[EVENT_PLAY_BEGAN], 0);
	assert_string_equal(visitor_panel(visitor).lcd, "No screen");

	visitor_offer(visitor, (struct mode_id[]){ { "snake" }, { "simon", "react2" } }, 2);
	visitor_tap(visitor, CONFIRM);
	assert_string_equal(mode_of(visitor), "react2");
}

static void firing_on_after_the_end_chooses_no_initials(void **state)
{
	static const char *const modes[][2] = { { "flyshoot", "classic" }, { "simon", "react1" } };
	struct visitor *visitor = *state;

	for (size_t i = 0; i < ARRAY_SIZE(modes); i++) {
		visitor_start(visitor, modes[i][0], modes[i][1]);
		visitor_score(visitor, 2);
		for (int after = 0; after < 50; after += visitor_view(visitor) != VIEW_GAME) {
			visitor_tap(visitor, CONFIRM);
			visitor_wait_ms(visitor, 200);
		}
		assert_int_equal(visitor_view(visitor), VIEW_RESULT);
		visitor_wait_ms(visitor, 1500);
		assert_int_equal(visitor_view(visitor), VIEW_INITIALS);
	}
	assert_int_equal(visitor->heard[EVENT_INITIALS_CHANGED], 0);
}

static void hammering_that_never_pauses_skips_the_initials(void **state)
{
	struct visitor *visitor = *state;

	visitor_start(visitor, "simon", "classic");
	visitor_score(visitor, 2);
	visitor_lose_simon(visitor);
	for (int taps = 0; visitor_view(visitor) == VIEW_RESULT; taps++) {
		assert_true(taps <= 200);
		visitor_tap(visitor, CONFIRM);
	}
	assert_int_equal(visitor_view(visitor), VIEW_MENU);
	assert_int_equal(visitor->last[EVENT_HIGH_SCORE].score.points, 2);
}

static void a_flight_with_fire_held_is_not_idle(void **state)
{
	struct visitor *visitor = *state;
	int s = 0;

	visitor->options.idle_seconds = 4;
	visitor_reconfigure(visitor);
	visitor_start(visitor, "flyshoot", "arcade");
	visitor_press(visitor, BUTTON_LEFT);
	visitor_press(visitor, BUTTON_DOWN);
	for (; visitor_view(visitor) == VIEW_GAME; visitor_wait_ms(visitor, 1000)) {
		assert_false(visitor_reads(visitor, "Still there?"));
		assert_true(cabinet_status(visitor->cabinet).buttons_in_play & BIT(BUTTON_DOWN));
		assert_true(++s < 600);
	}
	assert_true(s > 4);
	assert_int_equal(visitor->last[EVENT_GAME_FINISHED].outcome, OUTCOME_LOST);
	assert_int_equal(cabinet_status(visitor->cabinet).buttons_in_play, 0);
}

static void the_chord_leaves_simon_on_the_players_turn(void **state)
{
	static const char *const modes[] = { "classic", "memory1", "react1" };
	struct visitor *visitor = *state;

	for (size_t i = 0; i < ARRAY_SIZE(modes) * BUTTON_COUNT; i++) {
		visitor_start(visitor, "simon", modes[i / BUTTON_COUNT]);
		visitor_score(visitor, 1);
		while (!game_of(visitor).waiting || !game_of(visitor).choices)
			visitor_wait_ms(visitor, 10);
		for (int button = 0; button < BUTTON_COUNT; button++) {
			visitor_wait_ms(visitor, 30);
			visitor_press(visitor, (int)(i + button) % BUTTON_COUNT);
		}
		visitor_wait_ms(visitor, 1999);
		assert_true(visitor_reads(visitor, "Keep holding"));
		visitor_wait_ms(visitor, 1);
		assert_int_equal(visitor_view(visitor), VIEW_MENU);
		for (int button = 0; button < BUTTON_COUNT; button++)
			visitor_release(visitor, button);
	}
}

/* Straight ahead the wall is 12 moves away, and up or down it is 8 or 9. */
static void the_button_that_said_play_does_not_turn_the_snake(void **state)
{
	struct visitor *visitor = *state;

	for (int first = BUTTON_UP; first <= BUTTON_DOWN; first += 2) {
		cabinet_attract(visitor->cabinet, visitor->now_us);
		visitor_offer(visitor, &(struct mode_id){ "snake", "classic" }, 1);
		visitor_tap(visitor, CONFIRM);
		visitor_tap(visitor, CONFIRM);
		visitor_tap(visitor, first);
		visitor_wait_ms(visitor, 2000);
		assert_int_equal(game_of(visitor).state,
				 first == CONFIRM ? GAME_PLAYING : GAME_LOST);
	}
}

static void a_duel_takes_no_initials(void **state)
{
	struct visitor *visitor = *state;

	visitor_start(visitor, "arkanoid", "duel");
	visitor_score(visitor, 1000);
	assert_int_equal(visitor_view(visitor), VIEW_RESULT);
	visitor_wait_ms(visitor, 8000);
	assert_int_equal(visitor_view(visitor), VIEW_MENU);
	assert_int_equal(visitor->heard[EVENT_GAME_FINISHED], 1);
	assert_int_equal(visitor->heard[EVENT_SCORE_RANKED], 0);
}

static void hold_all_four(struct visitor *visitor, int apart_ms)
{
	for (int button = 0; button < BUTTON_COUNT; button++) {
		visitor_press(visitor, button);
		visitor_wait_ms(visitor, apart_ms);
	}
	visitor_wait_ms(visitor, 2100);
	for (int button = 0; button < BUTTON_COUNT; button++)
		visitor_release(visitor, button);
}

static void only_four_buttons_pressed_together_leave_a_duel(void **state)
{
	struct visitor *visitor = *state;

	visitor_start(visitor, "arkanoid", "duel");
	hold_all_four(visitor, 200);
	assert_int_equal(visitor_view(visitor), VIEW_GAME);
	hold_all_four(visitor, 150);
	assert_int_equal(visitor_view(visitor), VIEW_MENU);

	visitor_start(visitor, "arkanoid", "classic");
	hold_all_four(visitor, 1000);
	assert_int_equal(visitor_view(visitor), VIEW_MENU);
}

static void a_game_that_runs_to_its_end_by_itself_is_never_idle(void **state)
{
	static const struct mode_id modes[] = { { "arkanoid", "campaign" },
						{ "arkanoid", "duel" },
						{ "snake", "duel" } };
	struct visitor *visitor = *state;

	visitor->options.idle_seconds = 10;
	visitor->options.speed_percent = 60;
	visitor_reconfigure(visitor);
	for (size_t i = 0; i < ARRAY_SIZE(modes); i++) {
		visitor_start(visitor, modes[i].game, modes[i].mode);
		visitor_press(visitor, BUTTON_UP);
		for (int s = 0; visitor_view(visitor) == VIEW_GAME; s++) {
			assert_false(visitor_reads(visitor, "Still there?"));
			assert_true(s < 600);
			visitor_wait_ms(visitor, 1000);
		}
		assert_int_equal(visitor_view(visitor), VIEW_RESULT);
		visitor_release(visitor, BUTTON_UP);
	}
}

static void a_paid_quick_slow_and_limited_turn_with_one_button_costs_one_credit(void **state)
{
	struct visitor *visitor = *state;
	const struct cabinet_event *finished = &visitor->last[EVENT_GAME_FINISHED];

	visitor->options.quick_start = visitor->options.one_button = true;
	visitor->options.speed_percent = 50;
	visitor->options.time_limit_seconds = 15;
	visitor_reconfigure(visitor);
	cabinet_set_tariff(visitor->cabinet, &(struct tariff){ 50, "$0.00" });
	visitor_tap(visitor, BACK);
	visitor_tap(visitor, BACK);
	assert_int_equal(visitor_view(visitor), VIEW_HOWTO);
	cabinet_add_coin(visitor->cabinet, 100, NULL, visitor->now_us);
	for (int s = 0; s < 16; s++) {
		visitor_tap(visitor, BACK);
		visitor_wait_ms(visitor, 900);
	}
	assert_true(visitor_reads(visitor, "Time is up"));
	assert_int_equal(finished->outcome, OUTCOME_LOST);
	assert_true(finished->leaderboard.slower && finished->leaderboard.one_button);
	assert_true(finished->score.points > 0);
	assert_int_equal(visitor->heard[EVENT_CREDIT_SPENT], 1);
	assert_int_equal(visitor->last[EVENT_CREDIT_SPENT].credit, 50);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		visitor_test(with_one_mode_on_offer_simon_starts_that_again),
		visitor_test(and_with_several_it_asks_only_about_those),
		visitor_test(with_no_screen_only_what_is_offered_starts),
		visitor_test(firing_on_after_the_end_chooses_no_initials),
		visitor_test(hammering_that_never_pauses_skips_the_initials),
		visitor_test(a_flight_with_fire_held_is_not_idle),
		visitor_test(the_chord_leaves_simon_on_the_players_turn),
		visitor_test(the_button_that_said_play_does_not_turn_the_snake),
		visitor_test(a_duel_takes_no_initials),
		visitor_test(only_four_buttons_pressed_together_leave_a_duel),
		visitor_test(a_game_that_runs_to_its_end_by_itself_is_never_idle),
		visitor_test(a_paid_quick_slow_and_limited_turn_with_one_button_costs_one_credit),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
