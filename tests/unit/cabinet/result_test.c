// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/replay.h"
#include "tests/support/sample_quiz.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

static const struct leaderboard classic = { "simon", "classic", false };

static int lose_with(struct visitor *visitor, const char *mode, int points)
{
	visitor_start(visitor, "simon", mode);
	visitor_score(visitor, points);
	return visitor_lose_simon(visitor);
}

static void reach_initials(struct visitor *visitor)
{
	lose_with(visitor, "classic", 2);
	visitor_wait_ms(visitor, 1000);
	visitor_tap(visitor, CONFIRM);
	assert_int_equal(visitor_view(visitor), VIEW_INITIALS);
}

static void assert_saved(const struct visitor *visitor, int points, const char *initials)
{
	const struct cabinet_event *event = &visitor->last[EVENT_HIGH_SCORE];

	assert_int_equal(visitor->heard[EVENT_HIGH_SCORE], 1);
	assert_int_equal(event->score.points, points);
	assert_string_equal(event->score.initials, initials);
}

static void a_result_ignores_presses_for_a_second(void **state)
{
	struct visitor *visitor = *state;

	lose_with(visitor, "classic", 0);
	for (int i = 0; i < 10; i++) {
		assert_int_equal(visitor_view(visitor), VIEW_RESULT);
		visitor_tap(visitor, i % BUTTON_COUNT);
	}
	assert_string_equal(visitor_panel(visitor).digits, "lose");
	visitor_wait_ms(visitor, 600);
	visitor_tap(visitor, CONFIRM);
	assert_true(visitor_reads(visitor, "Choose a game"));
	assert_int_equal(visitor->heard[EVENT_HIGH_SCORE], 0);
}

static void initials_are_chosen_with_four_buttons(void **state)
{
	static const int presses[] = { NEXT,	CONFIRM,  CONFIRM,  BACK,     NEXT,
				       CONFIRM, PREVIOUS, PREVIOUS, PREVIOUS, CONFIRM };
	struct visitor *visitor = *state;

	reach_initials(visitor);
	for (size_t i = 0; i < ARRAY_SIZE(presses); i++)
		visitor_tap(visitor, presses[i]);
	assert_saved(visitor, 2, "BC9");
	assert_true(visitor_reads(visitor, "BC9"));
	assert_int_equal(visitor_view(visitor), VIEW_MENU);
}

static void a_held_button_runs_through_the_letters(void **state)
{
	struct visitor *visitor = *state;

	reach_initials(visitor);
	visitor_press(visitor, NEXT);
	visitor_wait_ms(visitor, 900);
	visitor_release(visitor, NEXT);
	visitor_wait_ms(visitor, 900);
	assert_string_equal(visitor_panel(visitor).lcd, "[G]");
}

static void a_score_is_called_saved_only_once_it_is(void **state)
{
	struct visitor *visitor = *state;

	reach_initials(visitor);
	for (int i = 0; i < INITIALS_LENGTH; i++)
		visitor_tap(visitor, CONFIRM);
	assert_false(visitor_reads(visitor, "saved"));
	cabinet_score_stored(visitor->cabinet, true, visitor->now_us);
	assert_true(visitor_reads(visitor, "Score saved"));
	cabinet_score_stored(visitor->cabinet, false, visitor->now_us);
	assert_true(visitor_reads(visitor, "could not be saved"));
	visitor_wait_ms(visitor, 3000);
	assert_false(visitor_reads(visitor, "saved"));
}

static void a_late_answer_is_shown_for_its_full_time(void **state)
{
	struct visitor *visitor = *state;

	reach_initials(visitor);
	for (int i = 0; i < INITIALS_LENGTH; i++)
		visitor_tap(visitor, CONFIRM);
	/* In the menu nothing is due, so nothing advances the cabinet meanwhile. */
	visitor->now_us += 4 * US_PER_S;
	cabinet_score_stored(visitor->cabinet, false, visitor->now_us);
	visitor_wait_ms(visitor, 2999);
	assert_int_equal(visitor_view(visitor), VIEW_MENU);
	assert_true(visitor_reads(visitor, "could not be saved"));
}

static void a_score_is_emitted_at_once_and_then_each_letter(void **state)
{
	struct visitor *visitor = *state;
	const struct score *score = &visitor->last[EVENT_INITIALS_CHANGED].score;

	lose_with(visitor, "classic", 0);
	assert_int_equal(visitor->heard[EVENT_SCORE_RANKED], 0);
	lose_with(visitor, "classic", 2);
	assert_int_equal(visitor->last[EVENT_SCORE_RANKED].score.points, 2);
	visitor_wait_ms(visitor, 6000);
	visitor_tap(visitor, BACK);
	visitor_tap(visitor, NEXT);
	assert_int_equal(visitor->heard[EVENT_INITIALS_CHANGED], 0);
	visitor_tap(visitor, CONFIRM);
	visitor_tap(visitor, CONFIRM);
	assert_string_equal(score->initials, "BB");
	visitor_tap(visitor, BACK);
	assert_string_equal(score->initials, "B");
	assert_int_equal(visitor->heard[EVENT_SCORE_RANKED], 1);
	assert_int_equal(visitor->heard[EVENT_HIGH_SCORE], 0);
}

static void a_reloaded_list_does_not_double_the_pending_score(void **state)
{
	struct visitor *visitor = *state;
	struct scores scores = { 0 };

	scores_add(&scores, &classic, &(struct score){ 2, "OLD" });
	scores_add(&scores, &classic, &(struct score){ 1, "LOW" });
	cabinet_set_scores(visitor->cabinet, &scores);
	reach_initials(visitor);
	cabinet_set_scores(visitor->cabinet, &scores);
	scores_add(&scores, &classic, &(struct score){ 2, "NEW" });
	for (int i = 0; i < 2; i++) {
		cabinet_set_scores(visitor->cabinet, &scores);
		assert_true(visitor_reads(visitor, "OLD") && visitor_reads(visitor, "LOW"));
		assert_false(visitor_reads(visitor, "NEW"));
	}
	for (int i = 0; i < INITIALS_LENGTH; i++)
		visitor_tap(visitor, CONFIRM);
	assert_saved(visitor, 2, "AAA");
	assert_false(visitor_reads(visitor, "NEW"));
	scores_clear(&scores);
}

static void abandoned_initials_are_saved_as_they_stand(void **state)
{
	struct visitor *visitor = *state;

	reach_initials(visitor);
	visitor_tap(visitor, CONFIRM);
	visitor_wait_ms(visitor, 60000);
	assert_int_equal(visitor_view(visitor), VIEW_ATTRACT);
	assert_saved(visitor, 2, "A");
}

static void a_reset_saves_them_too_and_starts_again(void **state)
{
	struct visitor *visitor = *state;

	reach_initials(visitor);
	visitor_tap(visitor, CONFIRM);
	visitor_flip(visitor, SWITCH_RESET, true);
	assert_saved(visitor, 2, "A");
	assert_int_equal(cabinet_status(visitor->cabinet).instance.state, GAME_READY);
	visitor_flip(visitor, SWITCH_RESET, false);
	assert_int_equal(cabinet_status(visitor->cabinet).instance.state, GAME_PLAYING);
	assert_int_equal(visitor->heard[EVENT_GAME_STARTED], 2);
}

static void a_game_that_is_reset_keeps_its_high_score(void **state)
{
	struct visitor *visitor = *state;

	visitor_start(visitor, "snake", "classic");
	visitor_score(visitor, 3);
	visitor_flip(visitor, SWITCH_RESET, true);
	assert_saved(visitor, 3, "");
	assert_int_equal(visitor->heard[EVENT_SCORE_RANKED], 1);
	assert_int_equal(visitor->last[EVENT_GAME_FINISHED].outcome, OUTCOME_ABANDONED);
}

static void with_initials_off_the_score_is_saved_at_once(void **state)
{
	struct visitor *visitor = *state;

	visitor->options.initials = false;
	visitor_reconfigure(visitor);
	lose_with(visitor, "classic", 1);
	assert_saved(visitor, 1, "");
	visitor_wait_ms(visitor, 6000);
	assert_int_equal(visitor_view(visitor), VIEW_MENU);
}

static void initials_come_before_play_again(void **state)
{
	struct visitor *visitor = *state;

	lose_with(visitor, "memory1", 1);
	assert_string_equal(visitor_panel(visitor).lcd, "Game over");
	visitor_wait_ms(visitor, 20000);
	assert_int_equal(visitor_view(visitor), VIEW_INITIALS);
	for (int i = 0; i < INITIALS_LENGTH; i++)
		visitor_tap(visitor, CONFIRM);
	assert_saved(visitor, 1, "AAA");
	assert_string_equal(visitor_panel(visitor).lcd, "Play again?");

	visitor_tap(visitor, 1);
	assert_string_equal(visitor_panel(visitor).lcd, "Goodbye");
	visitor_wait_ms(visitor, 5000);
	assert_int_equal(visitor_view(visitor), VIEW_MENU);
}

static void a_visitor_who_plays_again_after_a_scripted_game_is_a_visitor(void **state)
{
	struct visitor *visitor = *state;
	const struct cabinet_event *started = &visitor->last[EVENT_GAME_STARTED];

	for (int scripted = 0; scripted <= 1; scripted++) {
		int before = visitor->heard[EVENT_GAME_STARTED];

		cabinet_start_game(visitor->cabinet, "simon", "memory1", visitor->now_us,
				   &(struct error){ 0 });
		visitor_lose_simon(visitor);
		assert_true(started->scripted);
		visitor_wait_ms(visitor, 20000);
		assert_true(visitor_reads(visitor, "Play again?"));
		(scripted ? cabinet_scripted_input : cabinet_input)(
			visitor->cabinet, &(struct input){ visitor->now_us, INPUT_PRESS, 0 });
		visitor_release(visitor, 0);
		visitor_tap(visitor, 2);
		visitor_wait_ms(visitor, 8000);
		assert_int_equal(visitor->heard[EVENT_GAME_STARTED], before + 2);
		assert_int_equal(started->scripted, scripted);
	}
}

static void a_score_that_ranks_only_today_is_called_so(void **state)
{
	struct visitor *visitor = *state;
	struct scores scores = { 0 };

	for (int i = 0; i < SCORES_KEPT; i++)
		scores_add_earlier(&scores, &classic, &(struct score){ 9, "OLD" });
	cabinet_set_scores(visitor->cabinet, &scores);
	scores_clear(&scores);
	reach_initials(visitor);
	assert_true(visitor_reads(visitor, "Among today's best!"));
	assert_false(visitor_reads(visitor, "New high score!"));
}

static enum mood mood_of(const struct visitor *visitor)
{
	struct panel panel = visitor_panel(visitor);

	cabinet_panel_extras(visitor->cabinet, &panel);
	return panel.mood.kind;
}

static void the_strip_celebrates_a_high_score_that_needs_no_initials(void **state)
{
	struct visitor *visitor = *state;

	visitor->options.initials = false;
	visitor_reconfigure(visitor);
	lose_with(visitor, "classic", 2);
	assert_int_equal(mood_of(visitor), MOOD_WIN);
	lose_with(visitor, "classic", 0);
	assert_int_equal(mood_of(visitor), MOOD_LOSS);
}

static void scores_belong_to_the_mode_that_the_dialogue_chose(void **state)
{
	struct visitor *visitor = *state;

	visitor_start(visitor, "simon", "lcd");
	visitor_wait_ms(visitor, 11000);
	visitor_tap(visitor, 2);
	visitor_wait_ms(visitor, 30000);
	assert_string_equal(visitor->last[EVENT_GAME_FINISHED].leaderboard.mode, "rush");
	assert_true(visitor->last[EVENT_GAME_FINISHED].leaderboard.flash_limited);

	visitor->options.flash_limit = false;
	visitor_reconfigure(visitor);
	visitor_start(visitor, "simon", "rush");
	visitor_wait_ms(visitor, 30000);
	assert_int_equal(visitor->heard[EVENT_GAME_FINISHED], 2);
	assert_false(visitor->last[EVENT_GAME_FINISHED].leaderboard.flash_limited);
}

static void adaptive_snake_starts_faster_after_good_games(void **state)
{
	struct visitor *visitor = *state;
	int start_ms[2];

	for (int i = 0; i < 2; i++) {
		visitor_start(visitor, "snake", "adaptive");
		visitor_score(visitor, 30 * i);
		visitor_tap(visitor, BUTTON_UP);
		visitor_wait_ms(visitor, 5000);
		visitor_start(visitor, "snake", "adaptive");
		start_ms[i] = visitor->last[EVENT_PLAY_BEGAN].setup->start_ms;
	}
	assert_in_range(start_ms[1], 1, start_ms[0] - 1);
}

static void with_no_screen_a_press_starts_simon(void **state)
{
	struct visitor *visitor = *state;

	visitor->platform.has_screen = false;
	visitor_reconfigure(visitor);
	visitor_tap(visitor, BACK);
	assert_string_equal(visitor_panel(visitor).lcd, "SIMON");

	visitor->platform.has_lcd = false;
	visitor_reconfigure(visitor);
	cabinet_attract(visitor->cabinet, visitor->now_us);
	visitor_tap(visitor, BACK);
	assert_int_equal(cabinet_status(visitor->cabinet).instance.mode, 0);
	visitor_score(visitor, 1);
	visitor_lose_simon(visitor);
	assert_saved(visitor, 1, "");
	visitor_wait_ms(visitor, 6000);
	assert_int_equal(visitor_view(visitor), VIEW_ATTRACT);
}

static void assert_three_blinks(struct visitor *visitor, unsigned int lamps)
{
	for (int ms = 0; ms < 4000; ms += 100, visitor_wait_ms(visitor, 100))
		assert_int_equal(visitor_panel(visitor).lamps,
				 ms < 3000 && ms % 1000 < 500 ? lamps : 0);
}

static void with_no_digits_either_the_lamps_tell_the_result(void **state)
{
	struct visitor *visitor = *state;

	visitor->platform = (struct platform_state){ 0 };
	visitor_reconfigure(visitor);
	assert_three_blinks(visitor, BIT(lose_with(visitor, "classic", 0)));
	visitor_start(visitor, "simon", "classic");
	visitor_score(visitor, 10);
	assert_three_blinks(visitor, BUTTONS_ALL);
}

static void drawing_ahead_leaves_the_scores_alone(void **state)
{
	struct visitor *visitor = *state;

	reach_initials(visitor);
	visitor_tap(visitor, NEXT);
	visitor_tap(visitor, CONFIRM);
	visitor_tap(visitor, CONFIRM);
	/* By then the visitor has gone, and attract plays from the newer catalogue. */
	visitor_reconfigure(visitor);
	scene_begin(&visitor->scene, (struct point){ 0 });
	cabinet_draw(visitor->cabinet, visitor->now_us + 70 * US_PER_S, &visitor->scene);
	assert_int_equal(visitor->heard[EVENT_HIGH_SCORE], 0);
	assert_false(visitor_reads(visitor, "BB"));
}

static struct game_status replay_last_play(struct visitor *visitor)
{
	FILE *file = fmemopen(visitor->recording, visitor->recording_size, "r");
	static struct replay replay;
	struct game_status status;
	struct error err;
	int ret;

	assert_int_equal(replay_open(&replay, file, "last", NULL, &err), 0);
	while ((ret = replay_step(&replay, TIME_NEVER)) > 0)
		;
	assert_int_equal(ret, 0);
	fclose(file);
	status = replay_status(&replay).instance;
	replay_close(&replay);
	return status;
}

/* With timestamps that come late, as they do from a debounce filter. */
static void fumble(struct visitor *visitor, struct rng *rng)
{
	struct input input = { visitor->now_us - rng_below(rng, 20000), rng_below(rng, 2),
			       rng_below(rng, BUTTON_COUNT), 0 };

	if (rng_below(rng, 4) == 0)
		input = (struct input){ input.time_us, INPUT_POINTER, 0, rng_below(rng, 99) - 49 };
	cabinet_input(visitor->cabinet, &input);
	visitor_wait_ms(visitor, rng_below(rng, 300));
}

static void every_play_replays_to_the_same_result(void **state)
{
	static struct level_set levels = { 1, { { 2, { { 1, 2, 3 }, { [9] = 1, 1, 1, 1 } } } } };
	struct visitor *visitor = *state;
	struct rng rng = { 1 };

	visitor->options.levels = &levels;
	visitor_reconfigure(visitor);
	visitor_add_quizzes(visitor);
	for (int game = 0; game < game_count; game++) {
		for (int mode = 0; mode < sample_game(game)->mode_count; mode++) {
			struct game_status live = { 0 }, replayed;

			visitor_start(visitor, sample_game(game)->name,
				      sample_game(game)->modes[mode].name);
			visitor_flip(visitor, SWITCH_RESET, true);
			visitor_flip(visitor, SWITCH_RESET, false);
			visitor_score(visitor, 3);
			for (int i = 0; i < 300 && visitor_view(visitor) == VIEW_GAME; i++) {
				live = cabinet_status(visitor->cabinet).instance;
				fumble(visitor, &rng);
			}
			if (cabinet_status(visitor->cabinet).game)
				live = cabinet_status(visitor->cabinet).instance;
			cabinet_attract(visitor->cabinet, visitor->now_us);

			replayed = replay_last_play(visitor);
			assert_true(live.score >= 3);
			assert_int_equal(replayed.score, live.score);
			assert_int_equal(replayed.state, live.state);
		}
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		visitor_test(a_result_ignores_presses_for_a_second),
		visitor_test(initials_are_chosen_with_four_buttons),
		visitor_test(a_held_button_runs_through_the_letters),
		visitor_test(a_score_is_called_saved_only_once_it_is),
		visitor_test(a_late_answer_is_shown_for_its_full_time),
		visitor_test(a_score_is_emitted_at_once_and_then_each_letter),
		visitor_test(a_reloaded_list_does_not_double_the_pending_score),
		visitor_test(abandoned_initials_are_saved_as_they_stand),
		visitor_test(a_reset_saves_them_too_and_starts_again),
		visitor_test(a_game_that_is_reset_keeps_its_high_score),
		visitor_test(with_initials_off_the_score_is_saved_at_once),
		visitor_test(initials_come_before_play_again),
		visitor_test(a_visitor_who_plays_again_after_a_scripted_game_is_a_visitor),
		visitor_test(a_score_that_ranks_only_today_is_called_so),
		visitor_test(the_strip_celebrates_a_high_score_that_needs_no_initials),
		visitor_test(scores_belong_to_the_mode_that_the_dialogue_chose),
		visitor_test(adaptive_snake_starts_faster_after_good_games),
		visitor_test(with_no_screen_a_press_starts_simon),
		visitor_test(with_no_digits_either_the_lamps_tell_the_result),
		visitor_test(drawing_ahead_leaves_the_scores_alone),
		visitor_test(every_play_replays_to_the_same_result),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
