// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <string.h>

#include "tests/support/gameplay.h"
#include "tests/support/sample_quiz.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

static void assert_playing(const struct visitor *visitor, const char *game, const char *mode)
{
	struct cabinet_status status = cabinet_status(visitor->cabinet);

	assert_int_equal(status.view, VIEW_GAME);
	assert_string_equal(status.game->name, game);
	assert_string_equal(status.game->modes[status.instance.mode].name, mode);
}

static void the_press_that_wakes_it_only_wakes_it(void **state)
{
	struct visitor *visitor = *state;

	for (int button = 0; button < BUTTON_COUNT; button++) {
		cabinet_attract(visitor->cabinet, visitor->now_us);
		visitor_wait_ms(visitor, 8000);
		visitor_tap(visitor, button);
		assert_true(visitor_reads(visitor, "Choose a game"));
		assert_string_equal(visitor_panel(visitor).lcd, "Simon");
	}
}

static void go_to(struct visitor *visitor, const struct message *title)
{
	for (int i = 0; strcmp(visitor_panel(visitor).lcd, title->english) != 0; i++) {
		assert_true(i < 20);
		visitor_tap(visitor, NEXT);
	}
	visitor_tap(visitor, CONFIRM);
}

static void every_mode_is_reached_with_four_buttons(void **state)
{
	struct visitor *visitor = *state;

	visitor_add_quizzes(visitor);
	for (int i = 0; i < game_count; i++) {
		const struct game *game = sample_game(i);

		for (int mode = 0; mode < game->mode_count; mode++) {
			const struct message *const *labels =
				game->modes[mode].instructions->buttons;

			cabinet_attract(visitor->cabinet, visitor->now_us);
			visitor_tap(visitor, NEXT);
			go_to(visitor, game->title);
			go_to(visitor, game->modes[mode].title);

			assert_int_equal(visitor_view(visitor), VIEW_HOWTO);
			for (int button = 0; button < BUTTON_COUNT; button++)
				if (labels[button])
					assert_true(
						visitor_reads(visitor, labels[button]->english));
			visitor_tap(visitor, CONFIRM);
			assert_playing(visitor, game->name, game->modes[mode].name);
		}
	}
}

/* The mode of attract's next demonstration. */
static const char *next_demo(struct visitor *visitor)
{
	struct cabinet_status status;

	while (cabinet_status(visitor->cabinet).game)
		visitor_wait_ms(visitor, 1000);
	while (!(status = cabinet_status(visitor->cabinet)).game)
		visitor_wait_ms(visitor, 1000);
	return status.game->modes[status.instance.mode].name;
}

static void a_featured_mode_comes_first_except_for_a_script(void **state)
{
	assert_string_equal(next_demo(*state), "campaign");
	visitor_tap(*state, CONFIRM);
	go_to(*state, games[game_find("arkanoid")]->title);
	visitor_tap(*state, CONFIRM);
	visitor_tap(*state, CONFIRM);
	assert_playing(*state, "arkanoid", "campaign");
	visitor_start(*state, "arkanoid", "");
	assert_playing(*state, "arkanoid", "classic");
}

static void an_operators_list_keeps_its_order_and_each_is_shown(void **state)
{
	struct mode_id list[] = { { "simon", "react1" }, { "arkanoid" }, { "simon", "memory1" } };
	static const char *const shown[] = { "react1", "campaign", "memory1", "react1" };

	visitor_offer(*state, list, ARRAY_SIZE(list));
	for (size_t i = 0; i < ARRAY_SIZE(shown); i++)
		assert_string_equal(next_demo(*state), shown[i]);
	for (int i = 0; i < 4; i++)
		visitor_tap(*state, CONFIRM);
	assert_playing(*state, "simon", "react1");
}

static void quick_start_takes_two_presses_of_any_buttons(void **state)
{
	struct visitor *visitor = *state;

	visitor->options.quick_start = true;
	visitor_offer(visitor, (struct mode_id[]){ { "simon" }, { "snake", "fast" } }, 2);
	for (int button = 0; button < BUTTON_COUNT; button++) {
		cabinet_attract(visitor->cabinet, visitor->now_us);
		next_demo(visitor);
		next_demo(visitor);
		visitor_tap(visitor, BACK);
		assert_int_equal(visitor_view(visitor), VIEW_HOWTO);
		visitor_tap(visitor, button);
		assert_playing(visitor, "snake", "fast");
	}
}

static void back_retraces_each_step(void **state)
{
	struct visitor *visitor = *state;

	for (int i = 0; i < 3; i++)
		visitor_tap(visitor, CONFIRM);
	visitor_tap(visitor, BACK);
	assert_true(visitor_reads(visitor, "Choose a mode"));
	assert_true(visitor_reads(visitor, "Previous") && visitor_reads(visitor, "Back") &&
		    visitor_reads(visitor, "Next") && visitor_reads(visitor, "OK"));
	visitor_tap(visitor, BACK);
	assert_true(visitor_reads(visitor, "Choose a game"));
	visitor_tap(visitor, BACK);
	assert_int_equal(visitor_view(visitor), VIEW_ATTRACT);
}

static void one_game_alone_skips_the_menu(void **state)
{
	struct visitor *visitor = *state;

	visitor_offer(visitor, (struct mode_id[]){ { "snake", "full" }, { "Snake", "Classic" } },
		      2);
	visitor_tap(visitor, CONFIRM);
	assert_int_equal(visitor_view(visitor), VIEW_HOWTO);
	visitor_tap(visitor, NEXT);
	visitor_tap(visitor, CONFIRM);
	assert_playing(visitor, "snake", "classic");
}

static void a_choice_that_is_withdrawn_cannot_be_played(void **state)
{
	struct visitor *visitor = *state;

	for (int i = 0; i < 3; i++)
		visitor_tap(visitor, CONFIRM);
	visitor_offer(visitor, &(struct mode_id){ "snake", "fast" }, 1);
	visitor_tap(visitor, CONFIRM);
	assert_playing(visitor, "snake", "fast");
}

static void a_command_may_start_a_mode_that_is_not_offered(void **state)
{
	struct visitor *visitor = *state;
	struct error err;

	visitor_offer(visitor, &(struct mode_id){ "snake", "fast" }, 1);
	visitor_start(visitor, "SNAKE", "");
	assert_playing(visitor, "snake", "fast");
	visitor_start(visitor, "arkanoid", "");
	assert_playing(visitor, "arkanoid", "classic");
	assert_int_equal(
		cabinet_start_game(visitor->cabinet, "snake", "ful", visitor->now_us, &err),
		-EINVAL);
	assert_string_equal(err.text, "snake has no mode 'ful'; the nearest is 'full'");
	assert_playing(visitor, "arkanoid", "classic");
}

static void a_held_button_does_not_reach_the_game(void **state)
{
	struct visitor *visitor = *state;

	visitor_offer(visitor, &(struct mode_id){ "snake", "classic" }, 1);
	visitor_tap(visitor, CONFIRM);
	visitor_press(visitor, CONFIRM);
	visitor_wait_ms(visitor, 1000);
	visitor_release(visitor, CONFIRM);
	assert_int_equal(cabinet_status(visitor->cabinet).instance.state, GAME_READY);
	assert_int_equal(visitor->heard[EVENT_PLAY_INPUT], 0);
}

static void hold(struct visitor *visitor, unsigned int buttons)
{
	for (int button = 0; button < BUTTON_COUNT; button++)
		(buttons & BIT(button) ? visitor_press : visitor_release)(visitor, button);
}

static void holding_all_four_for_two_seconds_leaves_a_game(void **state)
{
	struct visitor *visitor = *state;

	visitor_start(visitor, "arkanoid", "classic");
	hold(visitor, BUTTONS_ALL);
	visitor_wait_ms(visitor, 1500);
	hold(visitor, 0x7);
	visitor_wait_ms(visitor, 600);
	hold(visitor, BUTTONS_ALL);
	visitor_wait_ms(visitor, 1999);
	assert_true(visitor_reads(visitor, "Keep holding"));
	visitor_wait_ms(visitor, 1);
	assert_int_equal(visitor_view(visitor), VIEW_MENU);
	assert_int_equal(visitor->last[EVENT_GAME_FINISHED].outcome, OUTCOME_ABANDONED);
}

static void three_do_where_the_fourth_is_broken(void **state)
{
	struct visitor *visitor = *state;

	visitor->platform.wear[3].fault = BUTTON_STUCK;
	visitor_reconfigure(visitor);
	visitor_start(visitor, "arkanoid", "classic");
	hold(visitor, 0x7);
	visitor_wait_ms(visitor, 2000);
	assert_int_equal(visitor_view(visitor), VIEW_MENU);
}

static void the_side_of_a_wide_screen_explains_the_game(void **state)
{
	struct visitor *visitor = *state;
	struct scores scores = { 0 };

	scores_add(&scores, &(struct leaderboard){ "gone", "classic", false },
		   &(struct score){ 9999, "OLD" });
	scores_add(&scores, &(struct leaderboard){ "snake", "classic", false },
		   &(struct score){ 4711, "ZOE" });
	cabinet_set_scores(visitor->cabinet, &scores);
	scores_clear(&scores);
	visitor_start(visitor, "snake", "classic");
	assert_true(visitor_reads(visitor, "ZOE") && visitor_reads(visitor, "4711"));
	assert_true(visitor_reads(visitor, "Down"));
	assert_false(visitor_reads(visitor, "OLD"));
}

static void switches_that_block_play_are_named(void **state)
{
	struct visitor *visitor = *state;

	assert_int_equal(cabinet_status(visitor->cabinet).blocking_switches, 0);
	visitor_flip(visitor, SWITCH_RESET, true);
	visitor_flip(visitor, SWITCH_START, false);
	assert_int_equal(cabinet_status(visitor->cabinet).blocking_switches,
			 BIT(SWITCH_RESET) | BIT(SWITCH_START));

	visitor_start(visitor, "simon", "classic");
	visitor_wait_ms(visitor, 400);
	assert_true(visitor_reads(visitor, "The reset switch is on"));
	assert_int_equal(visitor_panel(visitor).lamps, 0);
	visitor_flip(visitor, SWITCH_SCREEN, false);
	assert_false(visitor_reads(visitor, ""));
}

static void asleep_it_is_dark_deaf_and_has_no_deadline(void **state)
{
	struct visitor *visitor = *state;
	struct panel dark, panel;
	struct error err;

	visitor_start(visitor, "simon", "classic");
	visitor_wait_ms(visitor, 400);
	cabinet_set_asleep(visitor->cabinet, true, visitor->now_us);
	visitor_tap(visitor, CONFIRM);
	panel_clear(&dark);
	panel = visitor_panel(visitor);
	assert_true(panel_equal(&panel, &dark));
	assert_false(visitor_reads(visitor, ""));
	assert_int_equal(cabinet_deadline_us(visitor->cabinet), TIME_NEVER);

	visitor_flip(visitor, SWITCH_SERVICE, true);
	assert_true(visitor_reads(visitor, "Service"));
	assert_int_equal(cabinet_start_game(visitor->cabinet, "simon", "", visitor->now_us, &err),
			 -EBUSY);
	visitor_flip(visitor, SWITCH_SERVICE, false);
	assert_int_equal(visitor_view(visitor), VIEW_ASLEEP);
}

static void a_message_wraps_and_goes(void **state)
{
	struct visitor *visitor = *state;

	cabinet_show_message(visitor->cabinet, "Das Museum schließt\nin zehn Minuten, 100%s sicher",
			     5 * US_PER_S, visitor->now_us);
	assert_true(visitor_reads(visitor, "Das Museum schließt in zehn Minuten,"));
	assert_true(visitor_reads(visitor, "100%s sicher"));
	assert_string_equal(visitor_panel(visitor).lcd,
			    "Das Museum schließt in zehn Minuten, 100%s sicher");
	visitor_wait_ms(visitor, 5000);
	assert_false(visitor_reads(visitor, "Museum"));
}

static void a_game_outlives_the_options_that_it_began_with(void **state)
{
	struct visitor *visitor = *state;
	char text[] = "Wähle";
	struct translation translation = { cabinet_message(CABINET_CHOOSE_GAME), text };

	visitor_start(visitor, "simon", "lcd");
	visitor->options.languages = &(struct language){ &translation, 1 };
	visitor->options.language_count = 1;
	for (int i = 0; i < 3; i++)
		visitor_reconfigure(visitor);
	*text = '?';
	assert_string_equal(visitor_panel(visitor).lcd, "SIMON");

	cabinet_attract(visitor->cabinet, visitor->now_us);
	visitor_tap(visitor, NEXT);
	assert_true(visitor_reads(visitor, "Wähle"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		visitor_test(the_press_that_wakes_it_only_wakes_it),
		visitor_test(every_mode_is_reached_with_four_buttons),
		visitor_test(a_featured_mode_comes_first_except_for_a_script),
		visitor_test(an_operators_list_keeps_its_order_and_each_is_shown),
		visitor_test(quick_start_takes_two_presses_of_any_buttons),
		visitor_test(back_retraces_each_step),
		visitor_test(one_game_alone_skips_the_menu),
		visitor_test(a_choice_that_is_withdrawn_cannot_be_played),
		visitor_test(a_command_may_start_a_mode_that_is_not_offered),
		visitor_test(a_held_button_does_not_reach_the_game),
		visitor_test(holding_all_four_for_two_seconds_leaves_a_game),
		visitor_test(three_do_where_the_fourth_is_broken),
		visitor_test(the_side_of_a_wide_screen_explains_the_game),
		visitor_test(switches_that_block_play_are_named),
		visitor_test(asleep_it_is_dark_deaf_and_has_no_deadline),
		visitor_test(a_message_wraps_and_goes),
		visitor_test(a_game_outlives_the_options_that_it_began_with),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
