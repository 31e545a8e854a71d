// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Random lives of a store, with every mishap that it must outlast. At the end of each, every
 * score that was called saved must be in the database or in a copy that a restore takes, and
 * every such coin in the credit, once.
 */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "core/random.h"
#include "store/database.h"
#include "tests/support/store_fixture.h"
#include "tests/support/test.h"

#define LIVES 30
/* No more than the copies that are retained, so that the retention rule excuses no loss. */
#define REPLACEMENTS_MAX 20
#define STEPS 40
#define WRITES_BEFORE_A_KILL_MAX 40
#define PAGE_BYTES 4096
#define SCORE_PAGE 1
#define CREDIT_PAGE 9

/* The disk as the store's thread meets it. Change it only while the store is idle. */
static struct {
	int writes_until_kill; /* 0 for no kill */
	bool killed, full;
} disk;

/* After a kill nothing more reaches the disk, so the process may as well be gone. */
static bool is_refused(void)
{
	if (disk.writes_until_kill && !--disk.writes_until_kill)
		disk.killed = true;
	errno = EIO;
	return disk.killed;
}

/* These stand in for the C library's calls, in SQLite too. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
ssize_t pwrite(int fd, const void *data, size_t size, off_t offset)
{
	struct stat status;

	/* A memfd has no links, and is not on the disk. */
	if (fstat(fd, &status) == 0 && status.st_nlink) {
		if (is_refused())
			return -1;
		errno = ENOSPC;
		if (disk.full && offset + (off_t)size > status.st_size)
			return -1;
	}
	return syscall(SYS_pwrite64, fd, data, size, offset);
}

int ftruncate(int fd, off_t size)
{
	return is_refused() ? -1 : (int)syscall(SYS_ftruncate, fd, size);
}

int rename(const char *from, const char *to)
{
	return is_refused() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int unlink(const char *path)
{
	return is_refused() ? -1 : unlinkat(AT_FDCWD, path, 0);
}

/* SQLite sleeps while it waits for a lock, and counts the time that it asked for. */
int usleep(useconds_t length_us)
{
	return 0;
}

int nanosleep(const struct timespec *length, struct timespec *rest)
{
	return 0;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

struct life {
	struct store_fixture *fixture;
	struct rng rng;
	int scores, replacements;
	uint64_t owed; /* a bit for each score, by its points, that was called saved */
	int coins, coins_owed; /* those that went in, and those that were called saved */
	sqlite3 *locker;
	int backup_fd;
	char story[STEPS * 32];
};

static int note_points(void *found, int columns, char **values, char **names)
{
	*(uint64_t *)found |= UINT64_C(1) << strtol(values[0], NULL, 10);
	return 0;
}

static uint64_t scores_in(const char *path)
{
	uint64_t found = 0;
	sqlite3 *db;

	sqlite3_open_v2(path, &db, SQLITE_OPEN_READWRITE, NULL);
	sqlite3_exec(db, "SELECT points FROM score", note_points, &found, NULL);
	sqlite3_close(db);
	return found;
}

/* Each leaderboard gets too few for one to push another off. */
static void play(struct life *life)
{
	struct store_fixture *fixture = life->fixture;
	int points = ++life->scores;

	fixture_choose_leaderboard(fixture, points % 5);
	fixture_finish_game(fixture, OUTCOME_LOST, points);
	if (fixture_save_score(fixture, points, "ABC"))
		life->owed |= UINT64_C(1) << points;
}

static void pay(struct life *life)
{
	struct store_fixture *fixture = life->fixture;

	fixture_note_money(fixture, 1);
	store_drain(fixture->store);
	life->coins++;
	life->coins_owed += !strstr(fixture->health.detail, "not being saved");
	fixture_note_visit(fixture, 60, "en");
	fixture_note_answer(fixture, "Why?", true);
	store_drain(fixture->store);
}

static void back_up(struct life *life)
{
	if (ASK(life->fixture, STORE_BACK_UP))
		return;
	close(life->backup_fd);
	life->backup_fd = dup(life->fixture->answer.fd);
}

static void restore_from(struct life *life, int fd)
{
	if (fd >= 0 && life->replacements++ < REPLACEMENTS_MAX)
		fixture_restore(life->fixture, fd);
}

static void restore(struct life *life)
{
	restore_from(life, life->backup_fd);
}

static void undo(struct life *life)
{
	int fd = open(fixture_path(life->fixture, DATABASE_NAME ".before-restore"), O_RDONLY);

	restore_from(life, fd);
	close(fd);
}

static void reset(struct life *life)
{
	if (life->replacements++ < REPLACEMENTS_MAX)
		ASK(life->fixture, STORE_RESET_SCORES);
}

static void restart(struct life *life)
{
	fixture_start(life->fixture);
}

static void fill_or_free(struct life *life)
{
	disk.full = !disk.full;
}

static void unlock(struct life *life)
{
	sqlite3_close(life->locker);
	life->locker = NULL;
}

static void lock_or_unlock(struct life *life)
{
	if (life->locker) {
		unlock(life);
		return;
	}
	sqlite3_open_v2(fixture_path(life->fixture, DATABASE_NAME), &life->locker,
			SQLITE_OPEN_READWRITE, NULL);
	sqlite3_exec(life->locker,
		     rng_below(&life->rng, 2) ? "BEGIN EXCLUSIVE" : "BEGIN; SELECT * FROM score",
		     NULL, NULL, NULL);
}

/* Each table fits in one page. */
static void damage_a_page(struct life *life)
{
	const char *path = fixture_path(life->fixture, DATABASE_NAME);
	int page = rng_below(&life->rng, CREDIT_PAGE + 1), fd;
	char junk[PAGE_BYTES];
	uint64_t readable;

	unlock(life);
	readable = scores_in(path);
	if (!readable)
		return;
	if (page == SCORE_PAGE)
		life->owed &= ~readable;
	if (page == CREDIT_PAGE)
		life->coins_owed = 0;
	memset(junk, rng_below(&life->rng, 2) ? 'x' : 0, sizeof(junk));
	fd = open(path, O_WRONLY);
	assert_int_equal(syscall(SYS_pwrite64, fd, junk, sizeof(junk), page * sizeof(junk)),
			 sizeof(junk));
	close(fd);
}

static const struct step {
	const char *name;
	void (*take)(struct life *life);
	bool can_be_killed;
} steps[] = {
	{ "play", play, true },	       { "play", play, true },
	{ "play", play, true },	       { "backup", back_up, true },
	{ "restore", restore, true },  { "undo", undo, true },
	{ "reset", reset, true },      { "restart", restart, true },
	{ "fill/free", fill_or_free }, { "lock/unlock", lock_or_unlock },
	{ "damage", damage_a_page },   { "pay", pay, true },
};

static void take_a_step(struct life *life)
{
	const struct step *step = &steps[rng_below(&life->rng, ARRAY_SIZE(steps))];
	size_t length = strlen(life->story);

	if (step->can_be_killed && !rng_below(&life->rng, 3))
		disk.writes_until_kill = 1 + rng_below(&life->rng, WRITES_BEFORE_A_KILL_MAX);
	step->take(life);
	disk.writes_until_kill = 0;
	snprintf(life->story + length, sizeof(life->story) - length, " %s%s", step->name,
		 disk.killed ? "(killed)" : "");
	if (!disk.killed)
		return;
	fixture_stop(life->fixture);
	disk.killed = false;
	fixture_start(life->fixture);
}

/* What an operator gets back by restoring each copy in turn. */
static uint64_t recoverable_scores(struct store_fixture *fixture)
{
	char database[PATH_MAX];
	glob_t copies = { 0 };
	uint64_t found;
	int fds[2 * STEPS];

	snprintf(database, sizeof(database), "%s", fixture_path(fixture, DATABASE_NAME));
	found = scores_in(database);
	glob(fixture_path(fixture, DATABASE_NAME ".before-*"), 0, NULL, &copies);
	for (size_t i = 0; i < copies.gl_pathc; i++)
		fds[i] = open(copies.gl_pathv[i], O_RDONLY);
	for (size_t i = 0; i < copies.gl_pathc; i++) {
		if (fds[i] >= 0 && fixture_restore(fixture, fds[i]) == 0)
			found |= scores_in(database);
		close(fds[i]);
	}
	globfree(&copies);
	return found;
}

static void no_sequence_of_mishaps_loses_a_saved_score(void **state)
{
	int owed = 0, coins_owed = 0;

	for (int seed = 1; seed <= LIVES; seed++) {
		struct life life = { .rng = { seed }, .backup_fd = -1 };
		uint64_t lost;

		store_fixture_set_up((void **)&life.fixture);
		fixture_start(life.fixture);
		for (int step = rng_below(&life.rng, STEPS); step < STEPS; step++)
			take_a_step(&life);
		fixture_stop(life.fixture);
		unlock(&life);
		disk.full = false;
		fixture_start(life.fixture);

		if (life.fixture->credit < life.coins_owed || life.fixture->credit > life.coins)
			fail_msg("seed %d has a credit of %d:%s", seed, life.fixture->credit,
				 life.story);
		coins_owed += life.coins_owed;
		lost = life.owed & ~recoverable_scores(life.fixture);
		close(life.backup_fd);
		store_fixture_tear_down((void **)&life.fixture);
		if (lost)
			fail_msg("seed %d lost the score %d:%s", seed, __builtin_ctzll(lost),
				 life.story);
		owed += __builtin_popcountll(life.owed);
	}
	/* A store that never called a score saved would lose none. */
	assert_true(owed > LIVES && coins_owed > LIVES / 2);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(no_sequence_of_mishaps_loses_a_saved_score),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
