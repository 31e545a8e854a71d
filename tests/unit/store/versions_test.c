// SPDX-License-Identifier: GPL-2.0-or-later
/* Databases from elsewhere: of an older version, and backups. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "store/backup.h"
#include "store/copies.h"
#include "store/schema.h"
#include "tests/support/store_fixture.h"
#include "tests/support/test.h"

static sqlite3 *open_version(const char *path, int version)
{
	char name[64], *script = NULL;
	size_t size = 0;
	sqlite3 *db;
	FILE *file;

	snprintf(name, sizeof(name), "tests/fixtures/database-%d.sql", version);
	file = fopen(name, "r");
	assert_non_null(file);
	assert_true(getdelim(&script, &size, '\0', file) > 0);
	assert_int_equal(sql_open(path, &db), SQLITE_OK);
	assert_int_equal(sql_run(db, script, NULL), SQLITE_OK);
	free(script);
	fclose(file);
	return db;
}

static void every_version_so_far_opens_with_all_its_data(void **state)
{
	struct store_fixture *fixture = *state;

	for (int version = 1; version <= store_schema.version; version++) {
		fixture_stop(fixture);
		unlink(fixture_path(fixture, DATABASE_NAME));
		sqlite3_close(open_version(fixture_path(fixture, DATABASE_NAME), version));
		fixture_start(fixture);
		assert_int_equal(fixture->health.state, HEALTH_OK);
		assert_string_equal(fixture_best(fixture), "WIN 10, AB 7");
		assert_int_equal(scores_find(&fixture->scores, &fixture->leaderboard)->recent[0],
				 10);
		assert_int_equal(fixture->volume.chosen, 40);

		fixture_finish_game(fixture, OUTCOME_WON, 8);
		assert_true(fixture_save_score(fixture, 8, "NEW"));
		assert_int_equal(store_plays(fixture->store, NOON_S).today, 4);
		assert_int_equal(store_plays(fixture->store, NOON_S).total, 6);
	}
}

static int append_row(sqlite3_stmt *row, void *file)
{
	for (int i = 0; i < sqlite3_column_count(row); i++)
		fprintf(file, "%s|", sqlite3_column_text(row, i) ?: (const unsigned char *)"");
	return fputc('\n', file) < 0;
}

/* The caller frees the text. It closes @db. */
static char *dump(sqlite3 *db, const char *script)
{
	char *text;
	size_t size;
	FILE *file = open_memstream(&text, &size);

	assert_int_equal(sql_read(db, script, NULL, append_row, file), SQLITE_OK);
	fclose(file);
	sqlite3_close(db);
	return text;
}

#define ROWS_1                                                               \
	"SELECT game, mode, eased, points, initials, time FROM score;"       \
	"SELECT game, mode, eased, points FROM recent; SELECT * FROM daily;" \
	"SELECT * FROM total;"
#define ROWS_2                                                                      \
	ROWS_1 "SELECT won_ms, less_is_better FROM score; SELECT time FROM recent;" \
	       "SELECT * FROM figure; SELECT * FROM figure_total; SELECT * FROM question;"

/* For each version: what a restore brings back, and all that there is. */
static const char *const restored_rows[] = { [1] = ROWS_1, ROWS_2 };
static const char *const all_rows[] = {
	[1] = ROWS_1 "SELECT * FROM volume",
	ROWS_2 "SELECT * FROM volume; SELECT * FROM credit",
};

static void expect_rows_of(struct store_fixture *fixture, int version, const char *script)
{
	char *wanted = dump(open_version(":memory:", version), script), *found;
	sqlite3 *db;

	fixture_stop(fixture);
	sql_open(fixture_path(fixture, DATABASE_NAME), &db);
	found = dump(db, script);
	assert_string_equal(found, wanted);
	free(found);
	free(wanted);
}

static void every_row_of_every_version_is_migrated_rescued_and_restored(void **state)
{
	struct store_fixture *fixture = *state;

	assert_int_equal(ARRAY_SIZE(all_rows), store_schema.version + 1);
	for (int version = 1; version <= store_schema.version; version++) {
		int fd;

		for (int damaged = 0; damaged < 2; damaged++) {
			unlink(fixture_path(fixture, DATABASE_NAME));
			sqlite3_close(open_version(fixture_path(fixture, DATABASE_NAME), version));
			fd = open(fixture_path(fixture, DATABASE_NAME), O_WRONLY);
			assert_int_equal(write(fd, "x", damaged), damaged);
			close(fd);
			fixture_start(fixture);
			assert_int_equal(fixture->health.state,
					 damaged ? HEALTH_FAULTY : HEALTH_OK);
			expect_rows_of(fixture, version, all_rows[version]);
		}

		unlink(fixture_path(fixture, "backup"));
		sqlite3_close(open_version(fixture_path(fixture, "backup"), version));
		fixture_start(fixture);
		fixture_note_visit(fixture, 10, "fr");
		fixture_save_score(fixture, 1, "NEW");
		fd = open(fixture_path(fixture, "backup"), O_RDONLY);
		assert_int_equal(fixture_restore(fixture, fd), 0);
		close(fd);
		assert_int_equal(fixture_figure(fixture, FIGURE_LANGUAGE, "fr").count, 0);
		expect_rows_of(fixture, version, restored_rows[version]);
	}
}

static void the_newest_fixture_has_the_columns_that_the_steps_make(void **state)
{
	static const char columns[] = "SELECT t.name, t.wr, t.strict, c.* FROM pragma_table_list t,"
				      " pragma_table_info(t.name) c ORDER BY t.name, cid";
	char *wanted = dump(open_version(":memory:", store_schema.version), columns), *made;
	sqlite3 *db;

	assert_int_equal(schema_open_empty(&db), SQLITE_OK);
	made = dump(db, columns);
	assert_string_equal(made, wanted);
	free(made);
	free(wanted);
}

static void a_migration_takes_only_the_missing_steps_and_all_of_them_or_none(void **state)
{
	const char *steps[] = { "never run", "ALTER TABLE score ADD level INT", "this fails" };
	struct schema future = { steps, 3 };
	sqlite3 *db = open_version(":memory:", 1);

	assert_int_equal(schema_migrate(db, &future), SQLITE_ERROR);
	assert_int_equal(sql_run(db, "SELECT level FROM score", NULL), SQLITE_ERROR);

	steps[2] = "UPDATE score SET level = 1";
	assert_int_equal(schema_migrate(db, &future), SQLITE_OK);
	assert_int_equal(sql_run(db, "SELECT level FROM score", NULL), SQLITE_OK);
	assert_int_equal(schema_migrate(db, &future), SQLITE_OK);
	future.version = 2;
	assert_int_equal(schema_migrate(db, &future), SCHEMA_TOO_NEW);
	sqlite3_close(db);
}

static int restore_file(struct store_fixture *fixture, const char *name)
{
	int fd = open(fixture_path(fixture, name), O_RDONLY);
	int error = fixture_restore(fixture, fd);

	close(fd);
	return error;
}

static void a_restore_brings_back_scores_and_counts_and_can_be_undone(void **state)
{
	struct store_fixture *fixture = *state;
	int backup;

	fixture_start(fixture);
	store_save_volume(fixture->store, &(struct saved_volume){ 10, 70 });
	fixture_finish_game(fixture, OUTCOME_LOST, 1);
	fixture_save_score(fixture, 1, "A");
	assert_int_equal(ASK(fixture, STORE_BACK_UP), 0);
	backup = dup(fixture->answer.fd);
	store_save_volume(fixture->store, &(struct saved_volume){ 20, 70 });
	fixture_finish_game(fixture, OUTCOME_LOST, 2);
	fixture_save_score(fixture, 2, "B");

	assert_int_equal(fixture_restore(fixture, backup), 0);
	assert_string_equal(fixture_best(fixture), "A 1");
	fixture_start(fixture);
	assert_string_equal(fixture_best(fixture), "A 1");
	assert_int_equal(store_plays(fixture->store, NOON_S).total, 1);
	assert_int_equal(fixture->volume.chosen, 20);

	assert_int_equal(restore_file(fixture, DATABASE_NAME ".before-restore"), 0);
	assert_string_equal(fixture_best(fixture), "B 2, A 1");
	close(backup);
}

static void each_restore_and_reset_keeps_a_numbered_copy_up_to_the_limit(void **state)
{
	struct store_fixture *fixture = *state;

	fixture_start(fixture);
	for (int points = 1; points <= COPIES_KEPT + 1; points++) {
		fixture_save_score(fixture, points, "A");
		assert_int_equal(ASK(fixture, STORE_RESET_SCORES), 0);
		/* This removes nothing, so it must push out no copy. */
		assert_int_equal(ASK(fixture, STORE_RESET_SCORES), 0);
	}
	assert_int_equal(access(fixture_path(fixture, DATABASE_NAME ".before-reset-1"), F_OK), -1);
	assert_int_equal(restore_file(fixture, DATABASE_NAME ".before-reset-2"), 0);
	assert_string_equal(fixture_best(fixture), "A 2");
	assert_int_equal(restore_file(fixture, DATABASE_NAME ".before-reset"), 0);
	assert_string_equal(fixture_best(fixture), "A 21");
	assert_int_equal(restore_file(fixture, DATABASE_NAME ".before-reset-3"), 0);
	assert_int_equal(restore_file(fixture, DATABASE_NAME ".before-restore-2"), 0);
	assert_string_equal(fixture_best(fixture), "A 2");
}

static void the_one_copy_that_the_first_release_kept_is_not_overwritten(void **state)
{
	struct store_fixture *fixture = *state;

	sqlite3_close(open_version(fixture_path(fixture, DATABASE_NAME ".before-restore"), 1));
	fixture_start(fixture);
	assert_int_equal(restore_file(fixture, DATABASE_NAME ".before-restore"), 0);
	assert_int_equal(ASK(fixture, STORE_RESET_SCORES), 0);
	assert_int_equal(restore_file(fixture, DATABASE_NAME ".before-restore-0"), 0);
	assert_string_equal(fixture_best(fixture), "WIN 10, AB 7");
}

static void expect_refusal(struct store_fixture *fixture, int error, const char *text)
{
	assert_int_not_equal(error, 0);
	assert_string_equal(fixture->answer.err.text, text);
	fixture_start(fixture);
	assert_string_equal(fixture_best(fixture), "A 1");
}

static void refuse_bytes(struct store_fixture *fixture, off_t size, const char *text)
{
	int fd = memfd_create("backup", 0);

	assert_int_equal(ftruncate(fd, size), 0);
	expect_refusal(fixture, fixture_restore(fixture, fd), text);
	close(fd);
}

static void refuse_edited(struct store_fixture *fixture, const char *edit, const char *text)
{
	sqlite3 *db = open_version(fixture_path(fixture, "backup"), 1);

	assert_int_equal(sql_run(db, edit, NULL), SQLITE_OK);
	sqlite3_close(db);
	expect_refusal(fixture, restore_file(fixture, "backup"), text);
	unlink(fixture_path(fixture, "backup"));
}

static void a_bad_backup_is_refused_with_its_cause_and_changes_nothing(void **state)
{
	struct store_fixture *fixture = *state;
	const char *foreign = "this is not a gameboard backup";

	fixture_start(fixture);
	fixture_save_score(fixture, 1, "A");
	expect_refusal(fixture, restore_file(fixture, "."), "the backup is not a regular file");
	refuse_bytes(fixture, 0, "the backup is empty");
	refuse_bytes(fixture, 8192, foreign);
	refuse_bytes(fixture, BACKUP_BYTES_MAX + 1, "a backup has at most 16 MiB");
	refuse_edited(fixture, "PRAGMA application_id = 1", foreign);
	refuse_edited(fixture, "PRAGMA user_version = 0", foreign);
	refuse_edited(fixture, "PRAGMA user_version = 999", "the backup is from a newer gameboard");
	refuse_edited(fixture, "DROP TABLE total", "the backup is damaged: SQL logic error");
	refuse_edited(fixture, "UPDATE daily SET day = '2026-12-5' WHERE game = 'snake'",
		      "the backup's table 'daily' has the day '2026-12-5', for snake classic; "
		      "a day is written YYYY-MM-DD");

	sqlite3_close(open_version(fixture_path(fixture, "backup"), 1));
	assert_int_equal(truncate(fixture_path(fixture, "backup"), 10000), 0);
	expect_refusal(fixture, restore_file(fixture, "backup"),
		       "the backup is damaged: database disk image is malformed");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		STORE_TEST(every_version_so_far_opens_with_all_its_data),
		STORE_TEST(every_row_of_every_version_is_migrated_rescued_and_restored),
		cmocka_unit_test(the_newest_fixture_has_the_columns_that_the_steps_make),
		cmocka_unit_test(a_migration_takes_only_the_missing_steps_and_all_of_them_or_none),
		STORE_TEST(a_restore_brings_back_scores_and_counts_and_can_be_undone),
		STORE_TEST(each_restore_and_reset_keeps_a_numbered_copy_up_to_the_limit),
		STORE_TEST(the_one_copy_that_the_first_release_kept_is_not_overwritten),
		STORE_TEST(a_bad_backup_is_refused_with_its_cause_and_changes_nothing),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
