// SPDX-License-Identifier: GPL-2.0-or-later
/* The balance of Arkanoid's campaign and duel, over a few seeds. "make balance" takes 100. */
#include "games/arkanoid/arkanoid.h"
#include "tests/support/human_balance.h"
#include "tests/support/test.h"

static struct balance measure(int mode, int profile, int seeds)
{
	return balance_measure(&arkanoid_game, mode, &human_profiles[profile], seeds);
}

static void a_newcomers_campaign_lasts_one_to_three_minutes(void **state)
{
	assert_in_range(measure(ARKANOID_CAMPAIGN, HUMAN_NEWCOMER, 15).seconds.median, 60, 180);
}

static void skill_scores_five_times_any_blind_pattern(void **state)
{
	assert_true(measure(ARKANOID_CAMPAIGN, HUMAN_SKILLED, 1).score.median >=
		    5 * balance_best_blind_score(&arkanoid_game, ARKANOID_CAMPAIGN, 3));
}

static void a_perfect_player_finishes_at_30_to_60_s_a_level(void **state)
{
	struct balance balance = measure(ARKANOID_CAMPAIGN, HUMAN_PERFECT, 5);

	assert_int_equal(balance.won, 5);
	assert_true(balance.quickest_level_s >= 30 && balance.slowest_level_s <= 60);
}

static void a_duel_is_short_whoever_plays(void **state)
{
	for (int profile = 0; profile < human_profile_count; profile++)
		assert_in_range(measure(ARKANOID_DUEL, profile, 3).seconds.high, 10, 200);
}

static void no_duel_settles_into_an_endless_rally(void **state)
{
	assert_int_equal(measure(ARKANOID_DUEL, HUMAN_PERFECT, 40).won, 40);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_newcomers_campaign_lasts_one_to_three_minutes),
		cmocka_unit_test(skill_scores_five_times_any_blind_pattern),
		cmocka_unit_test(a_perfect_player_finishes_at_30_to_60_s_a_level),
		cmocka_unit_test(a_duel_is_short_whoever_plays),
		cmocka_unit_test(no_duel_settles_into_an_endless_rally),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
