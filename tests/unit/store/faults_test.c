// SPDX-License-Identifier: GPL-2.0-or-later
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/database.h"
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

	fixture_start(fixture);
	assert_int_equal(fixture->health.state, HEALTH_OK);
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

	run_sql(fixture, "PRAGMA user_version = 1");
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
		STORE_TEST(a_file_that_could_not_be_read_is_added_to_and_not_replaced),
		STORE_TEST(each_damaged_file_is_set_aside_and_none_is_deleted),
		STORE_TEST(scores_are_rescued_from_a_file_damaged_elsewhere),
		STORE_TEST(damage_during_the_day_does_not_lose_the_score_that_finds_it),
		STORE_TEST(a_file_moved_into_place_is_followed_and_not_overwritten),
		STORE_TEST(a_newer_version_is_left_alone),
		STORE_TEST(some_other_database_is_set_aside),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
