// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdbool.h>

#include "tests/support/fragile_disk.h"
#include "tests/support/store_fixture.h"
#include "tests/support/test.h"

#define CUTS 1000
#define CUTS_PER_DISK 20
#define CHANGES_PER_LIFE_MAX 40

/* Scores rise by one, so the list must be the ten numbers up to its best. */
static bool holds_all_up_to(const struct store_fixture *fixture, int saved)
{
	const struct score_table *list =
		&scores_find(&fixture->scores, &fixture->leaderboard)->all_time;
	int best = list->count ? list->best[0].points : 0;

	for (int i = 0; i < list->count; i++)
		if (list->best[i].points != best - i)
			return false;
	return best >= saved && best <= saved + 1 && list->count == min(best, SCORES_KEPT);
}

/* Returns the best score that was reported as saved. */
static int live_until_cut(struct store_fixture *fixture, int saved, int changes)
{
	const struct score_table *list;

	/* Before the start, so that making the database and mending it are cut short too. */
	fragile_disk.changes_until_cut = changes;
	fixture_start(fixture);
	if (!fragile_disk.dead) {
		if (fixture->health.state != HEALTH_OK || !holds_all_up_to(fixture, saved))
			return -1;
		list = &scores_find(&fixture->scores, &fixture->leaderboard)->all_time;
		saved = list->count ? list->best[0].points : 0;
	}
	while (!fragile_disk.dead) {
		if (saved % 3 == 2)
			fixture_finish_game(fixture, OUTCOME_LOST, saved + 1);
		saved += fixture_save_score(fixture, saved + 1, "CUT");
	}
	fixture_stop(fixture);
	return saved;
}

static bool disk_survives(struct store_fixture *fixture, struct rng *rng)
{
	int saved = 0;

	for (int cut = 0; cut < CUTS_PER_DISK && saved >= 0; cut++) {
		saved = live_until_cut(fixture, saved, 1 + rng_below(rng, CHANGES_PER_LIFE_MAX));
		fixture_stop(fixture);
		fragile_disk_reboot(rng);
	}
	fixture_start(fixture);
	fixture_stop(fixture);
	return saved > 0 && fixture->health.state == HEALTH_OK && holds_all_up_to(fixture, saved);
}

static bool new_disk_survives(struct store_fixture *fixture, struct rng *rng, bool ignores_syncs)
{
	bool survives;

	fragile_disk_install();
	fragile_disk.ignores_syncs = ignores_syncs;
	survives = disk_survives(fixture, rng);
	fragile_disk_remove();
	return survives;
}

static void a_thousand_power_cuts_lose_no_saved_score(void **state)
{
	struct rng rng = { 13 };

	for (int disk = 0; disk < CUTS / CUTS_PER_DISK; disk++)
		assert_true(new_disk_survives(*state, &rng, false));
}

static void the_same_cuts_do_ruin_a_disk_that_ignores_syncs(void **state)
{
	struct rng rng = { 13 };

	assert_false(new_disk_survives(*state, &rng, true));
}

#define MONEY_CUTS 100
#define COIN 20
#define PRICE 50

/* What the store called safe. One more coin, payment, visit or answer may have reached the disk. */
struct books {
	int64_t coins, payments, visits, answers;
};

static void audit(struct store_fixture *fixture, struct books *books)
{
	struct figure_record coins = fixture_figure(fixture, FIGURE_COINS, "");
	struct figure_record spent = fixture_figure(fixture, FIGURE_SPENT, "");
	struct books found = { coins.count, spent.count,
			       fixture_figure(fixture, FIGURE_LANGUAGE, "en").count };

	assert_int_equal(fixture_figure(fixture, FIGURE_LENGTH, "0060").count, found.visits);
	assert_int_equal(ASK(fixture, STORE_READ_QUESTIONS), 0);
	found.answers = fixture->answer.count ? fixture->answer.questions[0].asked : 0;
	assert_int_equal(fixture->health.state, HEALTH_OK);
	assert_in_range(found.coins, books->coins, books->coins + 1);
	assert_in_range(found.payments, books->payments, books->payments + 1);
	assert_in_range(found.visits, books->visits, books->visits + 1);
	assert_in_range(found.answers, books->answers, books->answers + 1);
	assert_int_equal(coins.amount, COIN * found.coins);
	assert_int_equal(fixture->credit, COIN * found.coins - PRICE * found.payments);
	*books = found;
}

static void trade(struct store_fixture *fixture, struct books *books, int choice)
{
	int64_t *entry = &books->coins;

	if (choice == 0) {
		fixture_note_visit(fixture, 60, "en");
		entry = &books->visits;
	} else if (choice == 1) {
		fixture_note_answer(fixture, "Why?", true);
		entry = &books->answers;
	} else if (fixture->credit >= PRICE) {
		fixture_note_money(fixture, -PRICE);
		entry = &books->payments;
	} else {
		fixture_note_money(fixture, COIN);
	}
	store_drain(fixture->store);
	*entry += fixture->health.state == HEALTH_OK;
}

static void power_cuts_neither_lose_nor_double_a_coin_a_visit_or_an_answer(void **state)
{
	struct store_fixture *fixture = *state;
	struct books books = { 0 };
	struct rng rng = { 15 };

	fragile_disk_install();
	for (int cut = 0; cut < MONEY_CUTS; cut++) {
		fixture_start(fixture);
		audit(fixture, &books);
		fragile_disk.changes_until_cut = 1 + rng_below(&rng, 3 * CHANGES_PER_LIFE_MAX);
		while (!fragile_disk.dead)
			trade(fixture, &books, rng_below(&rng, 6));
		fixture_stop(fixture);
		fragile_disk_reboot(&rng);
	}
	fragile_disk_remove();
	assert_true(books.coins > MONEY_CUTS / 2 && books.payments && books.visits &&
		    books.answers);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		STORE_TEST(a_thousand_power_cuts_lose_no_saved_score),
		STORE_TEST(power_cuts_neither_lose_nor_double_a_coin_a_visit_or_an_answer),
		STORE_TEST(the_same_cuts_do_ruin_a_disk_that_ignores_syncs),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
