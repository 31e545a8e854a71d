// SPDX-License-Identifier: GPL-2.0-or-later
/* The pace and the time limit of a visit's games, and the events that tell of it. */
#include <string.h>

#include "core/bot.h"
#include "tests/support/sample_quiz.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

static void a_slower_game_takes_longer_and_replays_alike(void **state)
{
	struct visitor *visitor = *state;
	const struct cabinet_event *finished = &visitor->last[EVENT_GAME_FINISHED];

	visitor->options.speed_percent = 40;
	visitor_reconfigure(visitor);
	visitor_start(visitor, "snake", "classic");
	visitor_tap(visitor, BUTTON_RIGHT);
	visitor_wait_ms(visitor, 7000);
	/* Twelve moves of 200 ms. */
	assert_int_equal(finished->time_us, 6 * US_PER_S);
	assert_true(finished->leaderboard.slower);

	visitor->options.speed_percent = 67;
	visitor_add_quizzes(visitor);
	for (int i = 0; i < game_count; i++) {
		visitor_start(visitor, sample_game(i)->name, "");
		visitor_score(visitor, 4);
		cabinet_attract(visitor->cabinet, visitor->now_us);
		assert_non_null(strstr(visitor->recording, "gameboard-recording 2\n"));
		assert_true(finished->score.points >= 4);
		assert_int_equal(visitor_replay(visitor).score, finished->score.points);
	}
}

static void the_reaction_test_keeps_true_time(void **state)
{
	struct visitor *visitor = *state;

	visitor->options.speed_percent = 25;
	visitor_reconfigure(visitor);
	visitor_start(visitor, "simon", "reaction");
	assert_int_equal(visitor->last[EVENT_PLAY_BEGAN].setup->speed_percent, 100);
	assert_false(visitor->last[EVENT_PLAY_BEGAN].leaderboard.slower);
}

static void the_time_limit_ends_a_good_game_with_its_score(void **state)
{
	struct visitor *visitor = *state;
	const struct cabinet_event *finished = &visitor->last[EVENT_GAME_FINISHED];
	int64_t began_us = visitor->now_us;

	visitor->options.time_limit_seconds = 30;
	visitor->options.speed_percent = 50;
	visitor_reconfigure(visitor);
	visitor_start(visitor, "simon", "react3");
	visitor_score(visitor, 1000);
	assert_int_equal(visitor->now_us - began_us, 30 * US_PER_S);
	assert_int_equal(finished->outcome, OUTCOME_LOST);
	assert_true(finished->score.points > 5);
	assert_true(visitor_reads(visitor, "Time is up"));
	assert_string_equal(visitor_panel(visitor).lcd, "Time is up");

	visitor_wait_ms(visitor, 7000);
	for (int i = 0; i < INITIALS_LENGTH; i++)
		visitor_tap(visitor, CONFIRM);
	assert_int_equal(visitor_view(visitor), VIEW_MENU);
	assert_int_equal(visitor_replay(visitor).state, GAME_LOST);
	assert_int_equal(visitor_replay(visitor).score, finished->score.points);
}

static void and_a_turn_that_never_began_too(void **state)
{
	struct visitor *visitor = *state;

	visitor->options.time_limit_seconds = 90;
	visitor_reconfigure(visitor);
	visitor_start(visitor, "arkanoid", "classic");
	for (int i = 0; i < 3; i++) {
		assert_int_equal(visitor_view(visitor), VIEW_GAME);
		visitor_tap(visitor, BUTTON_LEFT);
		visitor_wait_ms(visitor, 29900);
	}
	assert_int_equal(visitor_view(visitor), VIEW_RESULT);
	assert_int_equal(cabinet_status(visitor->cabinet).instance.state, GAME_LOST);
	visitor_wait_ms(visitor, 6000);
	assert_int_equal(visitor_view(visitor), VIEW_MENU);
	assert_int_equal(visitor->heard[EVENT_GAME_STARTED], 0);
}

static void a_visit_is_timed_without_the_idle_wait(void **state)
{
	struct visitor *visitor = *state;

	visitor_wait_ms(visitor, 5000);
	visitor_tap(visitor, NEXT);
	visitor_wait_ms(visitor, 2900);
	visitor_tap(visitor, PREVIOUS);
	visitor_wait_ms(visitor, 200000);
	assert_int_equal(visitor->heard[EVENT_VISIT_ENDED], 1);
	assert_int_equal(visitor->last[EVENT_VISIT_ENDED].time_us, 3 * US_PER_S);
	assert_string_equal(visitor->last[EVENT_VISIT_ENDED].text, "en");
	assert_false(visitor->last[EVENT_VISIT_ENDED].scripted);
}

static void games_started_or_played_over_the_bus_are_scripted(void **state)
{
	struct visitor *visitor = *state;

	visitor_offer(visitor, &(struct mode_id){ "flyshoot", "classic" }, 1);
	cabinet_start_game(visitor->cabinet, "flyshoot", "", visitor->now_us, &(struct error){ 0 });
	cabinet_attract(visitor->cabinet, visitor->now_us);
	assert_true(visitor->last[EVENT_GAME_STARTED].scripted);
	assert_true(visitor->last[EVENT_GAME_FINISHED].scripted);
	assert_true(visitor->last[EVENT_GAME_FINISHED].leaderboard.scripted);
	assert_int_equal(visitor->heard[EVENT_VISIT_ENDED], 0);

	for (int scripted = 0; scripted <= 1; scripted++) {
		visitor_tap(visitor, CONFIRM);
		visitor_tap(visitor, CONFIRM);
		assert_false(visitor->last[EVENT_GAME_STARTED].scripted);
		if (scripted)
			cabinet_scripted_input(visitor->cabinet,
					       &(struct input){ visitor->now_us, INPUT_PRESS, 0 });
		cabinet_attract(visitor->cabinet, visitor->now_us);
		assert_int_equal(visitor->last[EVENT_GAME_FINISHED].scripted, scripted);
		assert_int_equal(visitor->last[EVENT_VISIT_ENDED].scripted, scripted);
	}
}

/* The automatic player gets every third question wrong. */
static void each_answer_is_told_once(void **state)
{
	struct visitor *visitor = *state;
	const struct cabinet_event *answered = &visitor->last[EVENT_QUESTION_ANSWERED];
	int64_t start_us = visitor->now_us;
	struct bot bot = { 0 };
	int step = 0;

	visitor_add_quizzes(visitor);
	visitor_start(visitor, "quiz", "");
	for (int count = 1; count <= 3; count++) {
		while (visitor->heard[EVENT_QUESTION_ANSWERED] < count) {
			assert_int_equal(visitor_view(visitor), VIEW_GAME);
			cabinet_autoplay(visitor->cabinet, &bot, start_us + step_time_us(++step));
		}
		assert_int_equal(answered->right, count < 3);
		assert_string_equal(answered->leaderboard.game, "quiz");
		assert_true(*answered->text);
	}
	assert_int_equal(visitor_panel(visitor).tally, 2);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		visitor_test(a_slower_game_takes_longer_and_replays_alike),
		visitor_test(the_reaction_test_keeps_true_time),
		visitor_test(the_time_limit_ends_a_good_game_with_its_score),
		visitor_test(and_a_turn_that_never_began_too),
		visitor_test(a_visit_is_timed_without_the_idle_wait),
		visitor_test(games_started_or_played_over_the_bus_are_scripted),
		visitor_test(each_answer_is_told_once),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
