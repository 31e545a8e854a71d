// SPDX-License-Identifier: GPL-2.0-or-later
/* Money, visits, answers, time in service and the buttons' use. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "store/database.h"
#include "tests/support/fragile_disk.h"
#include "tests/support/store_fixture.h"
#include "tests/support/test.h"

#define MINUTE_US (60 * US_PER_S)

static void expect_money(struct store_fixture *fixture, int coins, int takings, int credit)
{
	fixture_start(fixture);
	assert_int_equal(fixture->credit, credit);
	assert_int_equal(fixture_figure(fixture, FIGURE_CREDIT, "").amount, credit);
	assert_int_equal(fixture_figure(fixture, FIGURE_COINS, "").count, coins);
	assert_int_equal(fixture_figure(fixture, FIGURE_COINS, "").amount, takings);
}

/* Nothing is finished while the loop stands still, just as if the disk hung. */
static void no_coin_is_turned_away_while_the_disk_hangs(void **state)
{
	struct store_fixture *fixture = *state;

	fixture_start(fixture);
	for (int i = 1; i <= 1000; i++) {
		fixture_note_score(fixture, i, "A");
		fixture_note_visit(fixture, i, "en");
		fixture_note_money(fixture, 20);
		fixture_note_money(fixture, -15);
		fixture->wall_s += 3600;
	}
	expect_money(fixture, 1000, 20000, 5000);
}

static void coins_that_come_before_the_old_credit_is_known_are_added_to_it(void **state)
{
	struct store_fixture *fixture = *state;

	fragile_disk_install();
	fixture_start(fixture);
	fixture_note_money(fixture, 100);
	fixture_stop(fixture);
	fragile_disk.dead = true;
	fixture_start(fixture);
	fixture_note_money(fixture, 20);
	store_drain(fixture->store);
	assert_int_equal(fixture->credit, 20);

	fragile_disk.dead = false;
	fixture_note_money(fixture, 5);
	fixture_note_money(fixture, 2);
	store_drain(fixture->store);
	assert_int_equal(fixture->credit, 127);
	fixture_note_money(fixture, -50);
	expect_money(fixture, 4, 127, 77);
	fixture_stop(fixture);
	fragile_disk_remove();
}

static void a_coin_that_is_tried_again_counts_once(void **state)
{
	struct store_fixture *fixture = *state;

	fragile_disk_install();
	fixture_start(fixture);
	fragile_disk.full = true;
	fixture_note_money(fixture, 50);
	for (int i = 0; i < 3; i++)
		assert_int_equal(fixture_figure(fixture, FIGURE_COINS, "").count, 1);
	assert_int_equal(fixture->health.state, HEALTH_FAULTY);
	fragile_disk.full = false;
	expect_money(fixture, 1, 50, 50);
	fixture_stop(fixture);
	fragile_disk_remove();
}

static void the_credit_outlasts_a_restore_and_a_file_that_vanishes(void **state)
{
	struct store_fixture *fixture = *state;
	int backup;

	fixture_start(fixture);
	fixture_note_money(fixture, 100);
	assert_int_equal(ASK(fixture, STORE_BACK_UP), 0);
	backup = dup(fixture->answer.fd);
	fixture_note_money(fixture, -70);
	assert_int_equal(fixture_restore(fixture, backup), 0);
	close(backup);
	expect_money(fixture, 1, 100, 30);

	unlink(fixture_path(fixture, DATABASE_NAME));
	assert_int_equal(ASK(fixture, STORE_SYNC), 0);
	fixture_note_money(fixture, 10);
	expect_money(fixture, 1, 10, 40);
}

static void a_visit_counts_towards_the_hour_in_which_it_began(void **state)
{
	struct store_fixture *fixture = *state;

	fixture_start(fixture);
	fixture_note_visit(fixture, 125, "pt-BR");
	fixture_note_visit(fixture, 149, "en");
	fixture_note_visit(fixture, 9000, "en");
	assert_int_equal(fixture_figure(fixture, FIGURE_HOUR, "11").count, 2);
	assert_int_equal(fixture_figure(fixture, FIGURE_HOUR, "09").count, 1);
	assert_int_equal(fixture_figure(fixture, FIGURE_LENGTH, "0120").amount, 274);
	assert_int_equal(fixture_figure(fixture, FIGURE_LENGTH, "3600").count, 1);
	assert_int_equal(fixture_figure(fixture, FIGURE_LANGUAGE, "pt-BR").count, 1);
}

static void what_a_script_plays_is_counted_apart(void **state)
{
	struct store_fixture *fixture = *state;

	fixture_start(fixture);
	fixture_finish_game(fixture, OUTCOME_LOST, 1);
	fixture->leaderboard.slower = true;
	fixture_finish_game(fixture, OUTCOME_LOST, 1);
	fixture->leaderboard.scripted = true;
	fixture_finish_game(fixture, OUTCOME_WON, 1);
	fixture_note_visit(fixture, 10, "en");
	fixture_note_answer(fixture, "Why?", true);

	assert_int_equal(fixture_figure(fixture, FIGURE_LANGUAGE, "en").count, 0);
	assert_int_equal(ASK(fixture, STORE_READ_QUESTIONS), 0);
	assert_int_equal(fixture->answer.count, 0);
	assert_int_equal(store_plays(fixture->store, NOON_S).today, 2);
	assert_int_equal(store_plays(fixture->store, NOON_S).total, 2);
	for (int scripted = 0; scripted < 2; scripted++) {
		assert_int_equal(
			ASK(fixture, STORE_READ_DAYS, .variant = scripted * VARIANT_SCRIPTED), 0);
		assert_int_equal(fixture->answer.count, 1);
		assert_int_equal(fixture->answer.counts[0].plays, 2 - scripted);
	}
}

static void answers_are_counted_by_question_and_month(void **state)
{
	struct store_fixture *fixture = *state;
	const struct question_record *rows;
	char long_text[4000] = "";

	for (size_t i = 0; i + 3 < sizeof(long_text); i += 3)
		strcpy(long_text + i, "鸟");
	fixture_start(fixture);
	fixture_note_answer(fixture, "Two\nlines?", true);
	fixture_note_answer(fixture, "Two\nlines?", false);
	fixture->wall_s += 31 * DAY_S;
	fixture_note_answer(fixture, long_text, true);

	assert_int_equal(ASK(fixture, STORE_READ_QUESTIONS), 0);
	rows = fixture->answer.questions;
	assert_int_equal(fixture->answer.count, 2);
	assert_string_equal(rows[0].text, "Two lines?");
	assert_true(rows[0].asked == 2 && rows[0].correct == 1);
	assert_string_equal(rows[1].month, "2026-02");
	assert_int_equal(strlen(rows[1].text), (QUESTION_TEXT_SIZE - 1) / 3 * 3);
	assert_int_equal(ASK(fixture, STORE_READ_QUESTIONS, .day = "2026-02", .number = 1), 0);
	assert_int_equal(fixture->answer.count, 0);
}

static int read_number(sqlite3_stmt *row, void *number)
{
	*(int *)number = sqlite3_column_int(row, 0);
	return SQLITE_OK;
}

static int ask_file(const struct store_fixture *fixture, const char *script)
{
	int number = 0;
	sqlite3 *db;

	sql_open(fixture_path(fixture, DATABASE_NAME), &db);
	assert_int_equal(sql_read(db, script, NULL, read_number, &number), SQLITE_OK);
	sqlite3_close(db);
	return number;
}

static void the_oldest_days_and_months_make_way(void **state)
{
	struct store_fixture *fixture = *state;

	fixture_start(fixture);
	ask_file(
		fixture,
		"CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS"
		" (VALUES (0) UNION SELECT i + 1 FROM n LIMIT 12000) SELECT i FROM n;"
		"INSERT INTO figure SELECT date(i * 86400, 'unixepoch'), 'hour', '12', 1, 1"
		" FROM n WHERE i < 1200;"
		"INSERT INTO question SELECT (1970 + i / 1500) || '-01', 'quiz', 'q', i, 1, 1 FROM n");
	fixture_note_visit(fixture, 10, "en");
	fixture_note_answer(fixture, "Why?", true);
	store_drain(fixture->store);
	assert_int_equal(ask_file(fixture, "SELECT count(DISTINCT day) FROM figure"), DAYS_KEPT);
	assert_int_equal(ask_file(fixture, "SELECT count(*) FROM question"), 7 * 1500 + 1);
}

/* SQLite counts a file's transactions in its header. */
static int count_commits(const struct store_fixture *fixture)
{
	FILE *file = fopen(fixture_path(fixture, DATABASE_NAME), "r");
	unsigned char header[28];

	assert_int_equal(fread(header, sizeof(header), 1, file), 1);
	fclose(file);
	return header[26] << 8 | header[27];
}

static void an_idle_cabinet_writes_its_time_in_service_once_an_hour_and_at_closing(void **state)
{
	struct store_fixture *fixture = *state;
	struct button_wear wear[BUTTON_COUNT] = { 0 };
	int commits;

	fixture_start(fixture);
	commits = count_commits(fixture);
	for (int minute = 0; minute < 24 * 60; minute++) {
		store_tick(fixture->store, NOON_S + 60 * minute, minute * MINUTE_US, minute <= 390,
			   wear);
		store_drain(fixture->store);
	}
	assert_int_equal(count_commits(fixture) - commits, 7);
	assert_int_equal(fixture_figure(fixture, FIGURE_SERVICE, "").amount, 390 * 60);
}

static void the_buttons_use_is_counted_across_a_new_driver(void **state)
{
	static const int presses[] = { 500, 510, 3, 8 };
	struct store_fixture *fixture = *state;
	struct button_wear wear[BUTTON_COUNT] = { 0 };

	fixture_start(fixture);
	for (size_t i = 0; i < ARRAY_SIZE(presses); i++) {
		wear[1] = (struct button_wear){ .measured = true,
						presses[i],
						.dropouts = presses[i] / 5 };
		store_tick(fixture->store, NOON_S, (int64_t)i * MINUTE_US, true, wear);
	}
	fixture_start(fixture);
	assert_int_equal(fixture_figure(fixture, FIGURE_BUTTON, "red").count, 15);
	assert_int_equal(fixture_figure(fixture, FIGURE_BUTTON, "red").amount, 3);
	assert_int_equal(fixture_figure(fixture, FIGURE_SERVICE, "").amount, 180);
}

static void presses_through_a_long_closure_are_kept(void **state)
{
	struct store_fixture *fixture = *state;
	struct button_wear wear[BUTTON_COUNT] = { 0 };

	fixture_start(fixture);
	for (int day = 0; day <= 30; day++) {
		for (int button = 0; button < BUTTON_COUNT; button++)
			wear[button] = (struct button_wear){ .measured = true, day };
		store_tick(fixture->store, NOON_S + day * DAY_S, day * DAY_S * US_PER_S, false,
			   wear);
		store_drain(fixture->store);
	}
	fixture_start(fixture);
	assert_int_equal(fixture_figure(fixture, FIGURE_BUTTON, "red").count, 30);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		STORE_TEST(no_coin_is_turned_away_while_the_disk_hangs),
		STORE_TEST(coins_that_come_before_the_old_credit_is_known_are_added_to_it),
		STORE_TEST(a_coin_that_is_tried_again_counts_once),
		STORE_TEST(the_credit_outlasts_a_restore_and_a_file_that_vanishes),
		STORE_TEST(a_visit_counts_towards_the_hour_in_which_it_began),
		STORE_TEST(what_a_script_plays_is_counted_apart),
		STORE_TEST(answers_are_counted_by_question_and_month),
		STORE_TEST(the_oldest_days_and_months_make_way),
		STORE_TEST(an_idle_cabinet_writes_its_time_in_service_once_an_hour_and_at_closing),
		STORE_TEST(the_buttons_use_is_counted_across_a_new_driver),
		STORE_TEST(presses_through_a_long_closure_are_kept),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
