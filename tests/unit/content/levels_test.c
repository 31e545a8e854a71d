// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "content/levels.h"
#include "tests/support/test.h"

static struct level_set set;
static char complaints[4096];

static int enter_folder(void **state)
{
	*state = strdup("/tmp/gameboard-levels-XXXXXX");
	return mkdtemp(*state) ? chdir(*state) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
	return remove(path);
}

static int remove_folder(void **state)
{
	int ret = nftw(*state, remove_entry, 4, FTW_DEPTH | FTW_PHYS);

	free(*state);
	return ret;
}

static void note(void *context, const struct error *err)
{
	size_t used = strlen(complaints);

	snprintf(complaints + used, sizeof(complaints) - used, "%s\n", err->text);
}

static int load(const char *folder)
{
	complaints[0] = '\0';
	return levels_load(&set, NULL, folder, &(struct error_listener){ note, NULL });
}

static void put(const char *name, const char *text, int times)
{
	FILE *file = fopen(name, "w");

	assert_non_null(file);
	while (times--)
		fputs(text, file);
	fclose(file);
}

static void a_level_reads_alike_however_it_was_saved(void **state)
{
	static const char *const files[] = {
		".19\n.\n2\n",
		"\357\273\277.19\r\n.\r\n2",
		"# A logo\n\n  .19................. \n\t.... # gap\n\n2.\n\n",
	};
	static const struct level wanted = { 3, { { 0, 1, 9 }, { 0 }, { 2 } } };

	for (size_t i = 0; i < ARRAY_SIZE(files); i++) {
		put("a", files[i], 1);
		assert_int_equal(load("."), 0);
		assert_int_equal(set.count, 1);
		assert_memory_equal(&set.levels[0], &wanted, sizeof(wanted));
	}
}

static void a_written_level_reads_back(void **state)
{
	struct level level = { .rows = LEVEL_ROWS_MAX };
	FILE *file = fopen("a", "w");

	for (int i = 0; i < LEVEL_COLUMNS * (LEVEL_ROWS_MAX - 1); i++)
		level.hits[1 + i / LEVEL_COLUMNS][i % LEVEL_COLUMNS] = i * 7 % 10;
	level_write(&level, file);
	fclose(file);
	assert_int_equal(load("."), 0);
	assert_memory_equal(&set.levels[0], &level, sizeof(level));
}

static void levels_come_in_natural_order_without_leftovers(void **state)
{
	static const char *const leftovers[] = { ".2.txt.swp", "2.txt~", "#2.txt#", "2.BAK" };

	put("10.txt", "3", 1);
	put("2.txt", "2", 1);
	put("1.txt", "1", 1);
	for (size_t i = 0; i < ARRAY_SIZE(leftovers); i++)
		put(leftovers[i], "9", 1);
	assert_int_equal(load("."), 0);
	assert_int_equal(set.count, 3);
	for (int i = 0; i < 3; i++)
		assert_int_equal(set.levels[i].hits[0][0], i + 1);
}

static void bad_files_are_named_and_the_others_still_play(void **state)
{
	put("a", "111\n", 1);
	put("b", "111\n\n1x1\n", 1);
	put("c", "1", 21);
	put("d", "1\n", 21);
	put("e", "...\n", 2);
	put("f", "", 1);
	put("g", "# 345678\n", 10000);
	assert_int_equal(mkfifo("h", 0600), 0);
	assert_int_equal(symlink("gone", "i"), 0);
	put("j", "2\n", 1);

	assert_int_equal(load("."), 8);
	assert_string_equal(complaints,
			    "./b:3: column 2 is neither '.' (empty) nor 1 to 9 (a block's hits)\n"
			    "./c:1: the row has 21 columns, and the most is 20\n"
			    "./d:21: a level has at most 20 rows\n"
			    "./e:2: the level has no blocks\n"
			    "./f:1: the level has no blocks\n"
			    "./g:7282: the file is longer than 65536 bytes\n"
			    "./h: this is not a regular file\n"
			    "./i: No such file or directory\n");
	assert_int_equal(set.count, 2);
	assert_memory_equal(&set.levels[1], (&(struct level){ 1, { { 2 } } }),
			    sizeof(struct level));
}

static void levels_past_the_limit_are_named(void **state)
{
	for (int i = 1; i <= LEVELS_MAX + 1; i++) {
		char name[16];

		snprintf(name, sizeof(name), "%d", i);
		put(name, "1", 1);
	}
	assert_int_equal(load("."), 1);
	assert_int_equal(set.count, LEVELS_MAX);
	assert_string_equal(complaints, "./101: only the first 100 levels are played\n");
}

static void no_folder_is_no_fault_but_a_file_in_its_place_is(void **state)
{
	set.count = 1;
	assert_int_equal(load("levels"), -ENOENT);
	assert_int_equal(set.count, 0);
	put("levels", "1", 1);
	assert_int_equal(load("levels"), 1);
	assert_string_equal(complaints, "levels: Not a directory\n");
}

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_folder, remove_folder)

int main(void)
{
	const struct CMUnitTest tests[] = {
		IN_A_FOLDER(a_level_reads_alike_however_it_was_saved),
		IN_A_FOLDER(a_written_level_reads_back),
		IN_A_FOLDER(levels_come_in_natural_order_without_leftovers),
		IN_A_FOLDER(bad_files_are_named_and_the_others_still_play),
		IN_A_FOLDER(levels_past_the_limit_are_named),
		IN_A_FOLDER(no_folder_is_no_fault_but_a_file_in_its_place_is),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
