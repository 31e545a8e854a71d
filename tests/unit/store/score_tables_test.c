// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>
#include <unistd.h>

#include "core/random.h"
#include "store/database.h"
#include "tests/support/store_fixture.h"
#include "tests/support/test.h"

static bool tick(struct store_fixture *fixture)
{
	bool is_new = store_tick(fixture->store, fixture->wall_s, 0, false,
				 (struct button_wear[BUTTON_COUNT]){ 0 });

	store_drain(fixture->store);
	return is_new;
}

static void todays_table_outlasts_a_restart_and_ends_at_midnight(void **state)
{
	struct store_fixture *fixture = *state;

	fixture_start(fixture);
	for (int i = 0; i < SCORES_KEPT; i++)
		fixture_save_score(fixture, 50, "OLD");
	fixture->wall_s += DAY_S;
	fixture_save_score(fixture, 3, "NEW");
	fixture_start(fixture);
	tick(fixture);
	assert_string_equal(fixture_best_today(fixture), "NEW 3");
	assert_null(strstr(fixture_best(fixture), "NEW"));

	fixture->wall_s += DAY_S / 2 - 1;
	assert_false(tick(fixture));
	fixture->wall_s++;
	assert_true(tick(fixture));
	assert_string_equal(fixture_best_today(fixture), "");
}

static void assert_same_table(const struct score_table *a, const struct score_table *b)
{
	assert_int_equal(a->count, b->count);
	for (int i = 0; i < a->count; i++)
		assert_int_equal(a->best[i].wall_s, b->best[i].wall_s);
}

/* The SQL that trims the rows must never drop one that the cabinet would show. */
static void the_stored_tables_are_those_that_the_cabinet_keeps(void **state)
{
	struct store_fixture *fixture = *state;
	struct scores kept = { 0 };
	struct rng rng = { 14 };

	fixture_start(fixture);
	for (int i = 0; i < 400; i++) {
		struct cabinet_event event = { EVENT_HIGH_SCORE,
					       .leaderboard = fixture->leaderboard };
		const struct score_list *stored;

		fixture->wall_s += 1 + rng_below(&rng, 3000);
		if (tick(fixture))
			scores_new_day(&kept);
		event.leaderboard.one_button = event.leaderboard.less_is_better =
			rng_below(&rng, 2);
		event.score = (struct score){ 1 + rng_below(&rng, 4), "A", rng_below(&rng, 3),
					      fixture->wall_s };
		scores_add(&kept, &event.leaderboard, &event.score);
		store_note(fixture->store, &event, fixture->wall_s);
		store_drain(fixture->store);

		stored = scores_find(&fixture->scores, &event.leaderboard);
		assert_same_table(&stored->all_time,
				  &scores_find(&kept, &event.leaderboard)->all_time);
		assert_same_table(&stored->today, &scores_find(&kept, &event.leaderboard)->today);
	}
	scores_clear(&kept);
}

static void all_of_todays_times_outlast_a_restart(void **state)
{
	struct store_fixture *fixture = *state;
	struct standing standing;

	fixture->leaderboard.less_is_better = true;
	fixture_start(fixture);
	fixture_finish_game(fixture, OUTCOME_WON, 150);
	fixture->wall_s += DAY_S;
	for (int i = 0; i < 30; i++)
		fixture_finish_game(fixture, OUTCOME_WON, 200 + 10 * i);
	fixture_finish_game(fixture, OUTCOME_LOST, 0);
	fixture_start(fixture);
	tick(fixture);
	scores_compare(&fixture->scores, &fixture->leaderboard, &(struct score){ 395 }, &standing);
	assert_int_equal(standing.histogram.place, 21);
	assert_int_equal(standing.histogram.count, 31);
}

static void one_score_is_deleted_after_a_copy_is_made(void **state)
{
	struct store_fixture *fixture = *state;
	struct store_request request = { STORE_DELETE_SCORE, "simon", "classic",
					 .score = { 5, "BAD", .wall_s = NOON_S } };

	fixture_start(fixture);
	fixture_save_score(fixture, 5, "ONE");
	fixture_save_score(fixture, 5, "BAD");
	fixture_save_score(fixture, 5, "TWO");
	assert_int_equal(fixture_ask(fixture, request), 0);
	assert_string_equal(fixture_best(fixture), "ONE 5, TWO 5");
	assert_string_equal(fixture_best_today(fixture), "ONE 5, TWO 5");
	assert_int_equal(access(fixture_path(fixture, DATABASE_NAME ".before-delete-1"), F_OK), 0);

	request.variant = VARIANT_SLOWER;
	assert_int_not_equal(fixture_ask(fixture, request), 0);
	assert_string_equal(fixture->answer.err.text,
			    "nothing was changed, as there is no such score");
	assert_int_equal(fixture->health.state, HEALTH_OK);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		STORE_TEST(todays_table_outlasts_a_restart_and_ends_at_midnight),
		STORE_TEST(the_stored_tables_are_those_that_the_cabinet_keeps),
		STORE_TEST(all_of_todays_times_outlast_a_restart),
		STORE_TEST(one_score_is_deleted_after_a_copy_is_made),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
