// SPDX-License-Identifier: GPL-2.0-or-later
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/database.h"
#include "store/state_file.h"
#include "tests/support/fragile_disk.h"
#include "tests/support/store_fixture.h"
#include "tests/support/test.h"

#define PAGE_BYTES 4096L

static void expect_fault(const struct store_fixture *fixture, const char *words)
{
	assert_int_equal(fixture->health.state, HEALTH_FAULTY);
	if (!strstr(fixture->health.detail, words))
		fail_msg("'%s' does not say '%s'", fixture->health.detail, words);
	assert_string_not_equal(fixture->health.hint, "");
}

static void start_with_a_score(struct store_fixture *fixture)
{
	fixture_start(fixture);
	fixture_finish_game(fixture, OUTCOME_WON, 5);
	assert_true(fixture_save_score(fixture, 5, "OLD"));
}

static void expect_recovery(struct store_fixture *fixture)
{
	assert_true(fixture_save_score(fixture, 7, "END"));
	assert_int_equal(fixture->health.state, HEALTH_OK);
	fixture_start(fixture);
	assert_string_equal(fixture_best(fixture), "END 7, MID 6, OLD 5");
	assert_int_equal(store_plays(fixture->store, NOON_S).total, 1);
	fixture_stop(fixture);
}

static void what_a_full_disk_refused_is_saved_once_there_is_room(void **state)
{
	struct store_fixture *fixture = *state;

	fragile_disk_install();
	start_with_a_score(fixture);
	fragile_disk.full = true;
	assert_false(fixture_save_score(fixture, 6, "MID"));
	expect_fault(fixture, "the disk is full");
	assert_int_equal(ASK(fixture, STORE_READ_SCORES), 0);
	assert_int_equal(fixture->answer.count, 2);
	assert_int_equal(ASK(fixture, STORE_BACK_UP), 0);

	fragile_disk.full = false;
	expect_recovery(fixture);
	fragile_disk_remove();
}

static void a_read_only_disk_is_reported_at_the_start_and_its_scores_show(void **state)
{
	struct store_fixture *fixture = *state;

	fragile_disk_install();
	start_with_a_score(fixture);
	fragile_disk.read_only = true;
	fixture_start(fixture);
	expect_fault(fixture, "read-only");
	assert_string_equal(fixture_best(fixture), "OLD 5");
	assert_false(fixture_save_score(fixture, 6, "MID"));

	fragile_disk.read_only = false;
	expect_recovery(fixture);
	fragile_disk_remove();
}

static void what_was_missed_is_saved_by_a_timer_and_at_a_stop(void **state)
{
	struct store_fixture *fixture = *state;

	fragile_disk_install();
	start_with_a_score(fixture);
	fixture_note(fixture, EVENT_SCORE_RANKED, 6, "");
	store_drain(fixture->store);
	fragile_disk.full = true;
	fixture_note(fixture, EVENT_HIGH_SCORE, 6, "MID");
	assert_false(fixture_save_score(fixture, 7, "END"));
	fragile_disk.full = false;
	while (fixture->health.state != HEALTH_OK)
		assert_true(sd_event_run(fixture->loop, 60 * US_PER_S) > 0);
	assert_string_equal(fixture_best(fixture), "END 7, MID 6, OLD 5");

	fragile_disk.full = true;
	assert_false(fixture_save_score(fixture, 8, "TOP"));
	fragile_disk.full = false;
	fixture_start(fixture);
	assert_string_equal(fixture_best(fixture), "TOP 8, END 7, MID 6, OLD 5");
	fixture_stop(fixture);
	fragile_disk_remove();
}

static void a_state_file_that_cannot_be_written_is_a_fault_and_is_saved_later(void **state)
{
	struct store_fixture *fixture = *state;
	char *text;

	fixture_start(fixture);
	mkdir(fixture_path(fixture, "note"), 0755);
	store_save_file(fixture->store, "note", "first");
	store_save_file(fixture->store, "note", "second");
	store_drain(fixture->store);
	expect_fault(fixture, "note is not being saved");
	rmdir(fixture_path(fixture, "note"));
	fixture_stop(fixture);
	text = state_file_read(fixture->directory, "note");
	assert_string_equal(text, "second");
	free(text);
}

static void a_file_that_could_not_be_read_is_added_to_and_not_replaced(void **state)
{
	struct store_fixture *fixture = *state;

	fragile_disk_install();
	start_with_a_score(fixture);
	fragile_disk.dead = true;
	fixture_start(fixture);
	assert_string_equal(fixture_best(fixture), "");
	assert_false(fixture_save_score(fixture, 6, "MID"));

	fragile_disk.dead = false;
	fixture_save_score(fixture, 0, "");
	assert_string_equal(fixture_best(fixture), "MID 6, OLD 5");
	assert_int_equal(store_plays(fixture->store, NOON_S).total, 1);
	fixture_stop(fixture);
	fragile_disk_remove();
}

static void spoil(const struct store_fixture *fixture, off_t offset, size_t length)
{
	int fd = open(fixture_path(fixture, DATABASE_NAME), O_WRONLY | O_CREAT, 0644);
	char junk[PAGE_BYTES];

	memset(junk, 'x', sizeof(junk));
	assert_int_equal(pwrite(fd, junk, length, offset), length);
	close(fd);
}

static off_t size_of(const struct store_fixture *fixture, const char *name)
{
	struct stat status;

	return stat(fixture_path(fixture, name), &status) ? -1 : status.st_size;
}

static void each_damaged_file_is_set_aside_and_none_is_deleted(void **state)
{
	struct store_fixture *fixture = *state;

	spoil(fixture, 0, 1000);
	fixture_start(fixture);
	expect_fault(fixture, "gameboard.db.damaged-1");
	assert_true(fixture_save_score(fixture, 1, "A"));
	fixture_stop(fixture);

	spoil(fixture, 0, 100);
	fixture_start(fixture);
	expect_fault(fixture, "gameboard.db.damaged-2");
	assert_int_equal(size_of(fixture, "gameboard.db.damaged-1"), 1000);
	assert_true(size_of(fixture, "gameboard.db.damaged-2") > PAGE_BYTES);

	assert_int_equal(ASK(fixture, STORE_ACKNOWLEDGE), 0);
	fixture_start(fixture);
	assert_int_equal(fixture->health.state, HEALTH_OK);
}

static void expect_lasting_loss(struct store_fixture *fixture, const char *words, int backup)
{
	for (int start = 0; start < 2; start++) {
		fixture_start(fixture);
		expect_fault(fixture, words);
		assert_int_not_equal(ASK(fixture, STORE_BACK_UP), 0);
	}
	assert_int_equal(fixture_restore(fixture, backup), 0);
	assert_int_equal(fixture->health.state, HEALTH_OK);
	assert_string_equal(fixture_best(fixture), "OLD 5");
	fixture_stop(fixture);
}

static void lost_data_is_a_fault_and_stops_backups_until_a_restore(void **state)
{
	struct store_fixture *fixture = *state;
	int backup;

	start_with_a_score(fixture);
	assert_int_equal(ASK(fixture, STORE_BACK_UP), 0);
	backup = dup(fixture->answer.fd);

	spoil(fixture, 0, 100);
	expect_lasting_loss(fixture, "damaged-1", backup);
	assert_int_equal(truncate(fixture_path(fixture, DATABASE_NAME), 0), 0);
	expect_lasting_loss(fixture, "damaged-2", backup);
	mkdir(fixture_path(fixture, "recordings"), 0755);
	unlink(fixture_path(fixture, DATABASE_NAME));
	expect_lasting_loss(fixture, "vanished", backup);
	close(backup);
}

static void damage_that_a_read_finds_is_a_fault_at_once(void **state)
{
	struct store_fixture *fixture = *state;

	start_with_a_score(fixture);
	spoil(fixture, PAGE_BYTES, PAGE_BYTES);
	assert_int_equal(ASK(fixture, STORE_READ_SCORES), 0);
	expect_fault(fixture, "damaged-1");
	assert_int_equal(ASK(fixture, STORE_ACKNOWLEDGE), 0);

	/* No query reads this page, which is the one of the recent results. */
	spoil(fixture, 2 * PAGE_BYTES, PAGE_BYTES);
	assert_int_not_equal(ASK(fixture, STORE_BACK_UP), 0);
	expect_fault(fixture, "damaged-2");
}

static int run_bad_sql(sqlite3 *db, void *context)
{
	return sql_run(db, "SELECT misspelt FROM score", NULL);
}

static int write_bad_sql(sqlite3 *db, const void *context)
{
	return run_bad_sql(db, NULL);
}

static void a_slip_in_our_own_sql_sets_nothing_aside(void **state)
{
	struct store_fixture *fixture = *state;
	struct database database;
	struct error err;

	start_with_a_score(fixture);
	assert_int_equal(database_open(&database, fixture->directory), 0);
	assert_int_equal(database_read(&database, run_bad_sql, NULL), SQLITE_ERROR);
	assert_int_not_equal(database_replace(&database, "before-reset", write_bad_sql, NULL, &err),
			     0);
	assert_int_equal(database_health(&database).state, HEALTH_OK);
	database_close(&database);
	assert_int_equal(size_of(fixture, DATABASE_NAME ".damaged-1"), -1);
}

/* The first page is the schema, and the second the scores. */
static void scores_are_rescued_from_a_file_damaged_elsewhere(void **state)
{
	struct store_fixture *fixture = *state;

	start_with_a_score(fixture);
	for (int page = 2; page * PAGE_BYTES < size_of(fixture, DATABASE_NAME); page++) {
		fixture_stop(fixture);
		spoil(fixture, page * PAGE_BYTES, PAGE_BYTES);
		fixture_start(fixture);
		expect_fault(fixture, "set aside");
		assert_string_equal(fixture_best(fixture), "OLD 5");
	}
	fixture_stop(fixture);
	assert_int_equal(truncate(fixture_path(fixture, DATABASE_NAME), 3 * PAGE_BYTES), 0);
	fixture_start(fixture);
	expect_fault(fixture, "set aside");
	fixture_start(fixture);
	assert_string_equal(fixture_best(fixture), "OLD 5");
}

static void damage_during_the_day_does_not_lose_the_score_that_finds_it(void **state)
{
	struct store_fixture *fixture = *state;

	start_with_a_score(fixture);
	spoil(fixture, 0, PAGE_BYTES);
	assert_true(fixture_save_score(fixture, 6, "NEW"));
	expect_fault(fixture, "set aside");
	fixture_start(fixture);
	assert_non_null(strstr(fixture_best(fixture), "NEW 6"));
}

static void a_file_moved_into_place_is_followed_and_not_overwritten(void **state)
{
	struct store_fixture *fixture = *state;
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s", fixture_path(fixture, DATABASE_NAME));
	start_with_a_score(fixture);
	fixture_stop(fixture);
	rename(path, fixture_path(fixture, "kept"));
	fixture_start(fixture);
	fixture_save_score(fixture, 9, "OUT");

	rename(fixture_path(fixture, "kept"), path);
	assert_true(fixture_save_score(fixture, 6, "NEW"));
	assert_string_equal(fixture_best(fixture), "NEW 6, OLD 5");
}

static void run_sql(const struct store_fixture *fixture, const char *script)
{
	sqlite3 *db;

	sql_open(fixture_path(fixture, DATABASE_NAME), &db);
	assert_int_equal(sql_run(db, script, NULL), SQLITE_OK);
	sqlite3_close(db);
}

static int add_number(sqlite3_stmt *row, void *number)
{
	*(int *)number += sqlite3_column_int(row, 0);
	return SQLITE_OK;
}

static int ask_file(const char *path, const char *script)
{
	int number = 0;
	sqlite3 *db;

	sql_open(path, &db);
	assert_int_equal(sql_read(db, script, NULL, add_number, &number), SQLITE_OK);
	sqlite3_close(db);
	return number;
}

/* Leaves, interior pages, and the header with the schema: each is damaged in turn. */
static void a_rescue_keeps_every_row_that_is_not_on_the_damaged_page(void **state)
{
	static const char rows[] = "SELECT count(*) FROM score; SELECT count(*) FROM daily";
	struct store_fixture *fixture = *state;
	char good[PATH_MAX], path[PATH_MAX], script[200];
	sqlite3 *db, *copy;

	snprintf(good, sizeof(good), "%s", fixture_path(fixture, "good"));
	snprintf(path, sizeof(path), "%s", fixture_path(fixture, DATABASE_NAME));
	fixture_start(fixture);
	fixture_stop(fixture);
	run_sql(fixture,
		"CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS"
		" (VALUES (1) UNION SELECT i + 1 FROM n LIMIT 400) SELECT i FROM n;"
		"INSERT INTO score SELECT i, 'simon', 'mode ' || (i / 10), 0, i, 'ABC', i, 0, 0 FROM n;"
		"INSERT INTO daily SELECT date(i * 86400, 'unixepoch'), 'simon', 'rush', 0, 1, 0, 0, i FROM n");
	rename(path, good);
	sql_open(good, &db);
	assert_int_equal(sql_open_snapshot(db, &copy), SQLITE_OK);

	for (int page = 0; page * PAGE_BYTES < size_of(fixture, "good"); page++) {
		snprintf(script, sizeof(script),
			 "SELECT ncell FROM dbstat WHERE pageno = %d AND"
			 " (name = 'daily' OR name = 'score' AND pagetype = 'leaf')",
			 page + 1);
		assert_int_equal(sql_save(copy, path), SQLITE_OK);
		spoil(fixture, page * PAGE_BYTES, PAGE_BYTES);
		fixture_start(fixture);
		expect_fault(fixture, "set aside");
		fixture_stop(fixture);
		assert_int_equal(ask_file(path, rows), 800 - ask_file(good, script));
	}
	sqlite3_close(copy);
	sqlite3_close(db);
}

static void a_rescue_brings_back_no_score_that_was_reset(void **state)
{
	struct store_fixture *fixture = *state;

	fixture_start(fixture);
	run_sql(fixture, "WITH RECURSIVE n(i) AS (VALUES (1) UNION SELECT i + 1 FROM n LIMIT 400)"
			 " INSERT INTO score SELECT i, 'simon', i, 0, i, 'ABC', i, 0, 0 FROM n");
	assert_int_equal(ASK(fixture, STORE_RESET_SCORES), 0);
	spoil(fixture, 0, 100);
	assert_int_equal(ASK(fixture, STORE_READ_SCORES), 0);
	expect_fault(fixture, "set aside");
	assert_int_equal(fixture->answer.count, 0);
}

static void a_newer_version_is_left_alone(void **state)
{
	struct store_fixture *fixture = *state;

	start_with_a_score(fixture);
	run_sql(fixture, "PRAGMA user_version = 999");
	fixture_start(fixture);
	expect_fault(fixture, "a newer gameboard");
	assert_false(fixture_save_score(fixture, 6, "NEW"));
	assert_int_not_equal(ASK(fixture, STORE_BACK_UP), 0);
	fixture_stop(fixture);

	run_sql(fixture, "PRAGMA user_version = 2");
	fixture_start(fixture);
	assert_string_equal(fixture_best(fixture), "OLD 5");
}

static void some_other_database_is_set_aside(void **state)
{
	struct store_fixture *fixture = *state;

	run_sql(fixture, "CREATE TABLE visitor (name); PRAGMA user_version = 1");
	fixture_start(fixture);
	expect_fault(fixture, "damaged-1");
	assert_true(fixture_save_score(fixture, 1, "A"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		STORE_TEST(what_a_full_disk_refused_is_saved_once_there_is_room),
		STORE_TEST(a_read_only_disk_is_reported_at_the_start_and_its_scores_show),
		STORE_TEST(what_was_missed_is_saved_by_a_timer_and_at_a_stop),
		STORE_TEST(a_state_file_that_cannot_be_written_is_a_fault_and_is_saved_later),
		STORE_TEST(a_file_that_could_not_be_read_is_added_to_and_not_replaced),
		STORE_TEST(each_damaged_file_is_set_aside_and_none_is_deleted),
		STORE_TEST(lost_data_is_a_fault_and_stops_backups_until_a_restore),
		STORE_TEST(damage_that_a_read_finds_is_a_fault_at_once),
		STORE_TEST(a_slip_in_our_own_sql_sets_nothing_aside),
		STORE_TEST(a_rescue_keeps_every_row_that_is_not_on_the_damaged_page),
		STORE_TEST(a_rescue_brings_back_no_score_that_was_reset),
		STORE_TEST(scores_are_rescued_from_a_file_damaged_elsewhere),
		STORE_TEST(damage_during_the_day_does_not_lose_the_score_that_finds_it),
		STORE_TEST(a_file_moved_into_place_is_followed_and_not_overwritten),
		STORE_TEST(a_newer_version_is_left_alone),
		STORE_TEST(some_other_database_is_set_aside),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
