// SPDX-License-Identifier: GPL-2.0-or-later
#include <limits.h>
#include <string.h>

#include "tests/support/test.h"
#include "tests/support/visitor.h"

static const struct leaderboard classic = { "simon", "classic" };
static const struct leaderboard reaction = { "simon", "reaction", .less_is_better = true };

static int rank_of(const struct scores *scores, const struct leaderboard *leaderboard,
		   struct score score)
{
	struct standing standing;

	return scores_compare(scores, leaderboard, &score, &standing);
}

static void a_table_keeps_the_best_ten_and_the_older_of_equals(void **state)
{
	struct scores scores = { 0 };
	const struct score_table *table;

	assert_int_equal(rank_of(&scores, &classic, (struct score){ 0 }), -1);
	for (int points = 1; points <= SCORES_KEPT + 1; points++)
		scores_add(&scores, &classic, &(struct score){ points, "OLD" });
	scores_add(&scores, &classic, &(struct score){ SCORES_KEPT + 1, "NEW" });
	table = &scores_find(&scores, &classic)->all_time;
	assert_int_equal(table->count, SCORES_KEPT);
	assert_string_equal(table->best[1].initials, "NEW");
	assert_int_equal(table->best[SCORES_KEPT - 1].points, 3);
	assert_int_equal(rank_of(&scores, &classic, (struct score){ 3 }), -1);
	scores_new_day(&scores);
	assert_int_equal(rank_of(&scores, &classic, (struct score){ 3 }), RANK_TODAY_ONLY);
	scores_clear(&scores);
}

static void the_quicker_win_leads_and_the_slowest_still_has_a_place_today(void **state)
{
	struct score slowest = { 10, "END", 99000 };
	struct scores scores = { 0 };

	for (int i = 1; i <= SCORES_KEPT; i++)
		scores_add(&scores, &classic, &(struct score){ 10, "WIN", 1000 * i });
	assert_int_equal(rank_of(&scores, &classic, (struct score){ 10, "", 2500 }), 2);
	assert_int_equal(rank_of(&scores, &classic, (struct score){ 10 }), -1);
	assert_int_equal(rank_of(&scores, &classic, slowest), RANK_TODAY_ONLY);
	scores_add(&scores, &classic, &slowest);
	assert_string_equal(scores_find(&scores, &classic)->today.best[SCORES_KEPT - 1].initials,
			    "END");
	assert_int_equal(scores_find(&scores, &classic)->all_time.best[SCORES_KEPT - 1].won_ms,
			 10000);
	scores_clear(&scores);
}

static void each_way_of_playing_has_its_own_tables(void **state)
{
	const struct leaderboard others[] = {
		{ "simon", "classic", .flash_limited = true },
		{ "simon", "classic", .slower = true },
		{ "simon", "classic", .one_button = true },
		{ "simon", "classic", .scripted = true },
	};
	struct scores scores = { 0 };

	scores_add(&scores, &classic, &(struct score){ 9 });
	for (size_t i = 0; i < ARRAY_SIZE(others); i++) {
		assert_int_equal(rank_of(&scores, &others[i], (struct score){ 1 }), 0);
		scores_add(&scores, &others[i], &(struct score){ 9 });
	}
	scores_clear(&scores);
}

static void a_shorter_time_is_better_and_none_is_no_score(void **state)
{
	struct scores scores = { 0 };
	struct standing standing;
	int sum = 0;

	scores_add(&scores, &reaction, &(struct score){ 300 });
	assert_int_equal(rank_of(&scores, &reaction, (struct score){ 299 }), 0);
	assert_int_equal(rank_of(&scores, &reaction, (struct score){ 300 }), 1);
	assert_int_equal(rank_of(&scores, &reaction, (struct score){ 0 }), -1);

	scores_add_result(&scores, &classic, 5, true);
	scores_add_result(&scores, &reaction, 200, false);
	scores_add_result(&scores, &reaction, 1, true);
	scores_add_result(&scores, &reaction, INT_MAX, true);
	scores_compare(&scores, &reaction, &(struct score){ 250 }, &standing);
	for (int bin = 0; bin < HISTOGRAM_BINS; bin++)
		sum += standing.histogram.bins[bin];
	assert_int_equal(sum, 3);
	assert_int_equal(standing.histogram.place, 2);
	assert_int_equal(standing.histogram.own_bin, 3);
	scores_clear(&scores);
}

static void every_winner_of_a_day_is_asked_for_initials(void **state)
{
	struct visitor *visitor = *state;

	for (int win = 1; win <= SCORES_KEPT + 2; win++) {
		visitor_start(visitor, "simon", "classic");
		visitor_score(visitor, 10);
		assert_int_equal(visitor->heard[EVENT_SCORE_RANKED], win);
		assert_true(visitor->last[EVENT_SCORE_RANKED].score.won_ms > 0);
		visitor_wait_ms(visitor, 10000);
		assert_int_equal(visitor_view(visitor), VIEW_INITIALS);
	}
}

static void a_time_shows_among_todays_until_the_next_day(void **state)
{
	static const char *const places[] = { "/1", "/2", "1/1" };
	struct visitor *visitor = *state;

	for (size_t i = 0; i < ARRAY_SIZE(places); i++) {
		visitor_start(visitor, "simon", "reaction");
		if (i == 2)
			cabinet_new_day(visitor->cabinet);
		visitor_score(visitor, INT_MAX);
		visitor_wait_ms(visitor, 4000);
		assert_true(visitor_reads(visitor, "Your place today"));
		assert_true(visitor_reads(visitor, places[i]));
	}
	visitor_start(visitor, "simon", "reaction");
	visitor_wait_ms(visitor, 6000);
	visitor_tap(visitor, 0);
	cabinet_attract(visitor->cabinet, visitor->now_us);
	assert_int_equal(visitor->last[EVENT_GAME_FINISHED].score.points, 0);
	assert_int_equal(visitor->heard[EVENT_SCORE_RANKED], 3);
}

static void digits_are_read_as_letters_and_only_whole_initials_are_blocked(void **state)
{
	static const char *const blocked[] = { "ASS", "A55", "4S5", "KKK", "T1T",
					       "S3X", "88",  "SS",  "L0L", "101" };
	static const char *const allowed[] = {
		"", "A", "AS", "AAA", "SSA", "BB", "888", "LO", "IOI"
	};
	struct blocked_initials own = { 0 };
	struct error err;

	assert_int_equal(blocked_initials_add(&own, "lol", &err), 0);
	assert_true(blocked_initials_add(&own, "LONG", &err) < 0);
	assert_true(blocked_initials_add(&own, "Ö", &err) < 0);
	for (size_t i = 0; i < ARRAY_SIZE(blocked); i++)
		assert_true(initials_are_blocked(blocked[i], &own));
	for (size_t i = 0; i < ARRAY_SIZE(allowed); i++)
		assert_false(initials_are_blocked(allowed[i], &own));
}

static void blocked_initials_are_never_emitted_and_may_be_chosen_again(void **state)
{
	static const struct blocked_initials own = { 2, { "AA", "AAA" } };
	struct visitor *visitor = *state;
	const char *emitted = visitor->last[EVENT_INITIALS_CHANGED].score.initials;

	visitor->options.blocked_initials = &own;
	visitor_reconfigure(visitor);
	visitor_start(visitor, "simon", "classic");
	visitor_score(visitor, 10);
	visitor_wait_ms(visitor, 10000);
	for (int round = 0; round < 2; round++) {
		visitor_tap(visitor, CONFIRM);
		assert_string_equal(emitted, "A");
		visitor_tap(visitor, CONFIRM);
		assert_string_equal(emitted, "");
		if (round)
			break;
		visitor_tap(visitor, CONFIRM);
		assert_string_equal(emitted, "");
		assert_true(visitor_reads(visitor, "other initials"));
		assert_int_equal(visitor_view(visitor), VIEW_INITIALS);
	}
	cabinet_attract(visitor->cabinet, visitor->now_us);
	assert_int_equal(visitor->heard[EVENT_HIGH_SCORE], 1);
	assert_string_equal(visitor->last[EVENT_HIGH_SCORE].score.initials, "");
}

static void attract_shows_both_tables_without_the_blocked_initials_of_old(void **state)
{
	struct visitor *visitor = *state;
	struct scores scores = { 0 };

	visitor_offer(visitor, &(struct mode_id){ "simon", "classic" }, 1);
	scores_add_earlier(&scores, &classic, &(struct score){ 4711, "ASS" });
	scores_add(&scores, &classic, &(struct score){ 5, "ZOE" });
	cabinet_set_scores(visitor->cabinet, &scores);
	scores_clear(&scores);
	for (int second = 0; !visitor_reads(visitor, "All time"); second++) {
		assert_true(second < 60);
		visitor_wait_ms(visitor, 1000);
	}
	assert_true(visitor_reads(visitor, "Today") && visitor_reads(visitor, "ZOE"));
	assert_true(visitor_reads(visitor, "4711"));
	assert_false(visitor_reads(visitor, "ASS"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_table_keeps_the_best_ten_and_the_older_of_equals),
		cmocka_unit_test(the_quicker_win_leads_and_the_slowest_still_has_a_place_today),
		cmocka_unit_test(each_way_of_playing_has_its_own_tables),
		cmocka_unit_test(a_shorter_time_is_better_and_none_is_no_score),
		visitor_test(every_winner_of_a_day_is_asked_for_initials),
		visitor_test(a_time_shows_among_todays_until_the_next_day),
		cmocka_unit_test(digits_are_read_as_letters_and_only_whole_initials_are_blocked),
		visitor_test(blocked_initials_are_never_emitted_and_may_be_chosen_again),
		visitor_test(attract_shows_both_tables_without_the_blocked_initials_of_old),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
