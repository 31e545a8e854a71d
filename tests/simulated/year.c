// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A year of a museum's visitors, through the real service: its loop, hours, store, recorder and
 * bus. The screen is a renderer on memory, which is given a frame now and then.
 */
#include <dirent.h>
#include <malloc.h>
#include <spawn.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/dispatch.h"
#include "core/bot.h"
#include "core/random.h"
#include "store/archive.h"
#include "tests/simulated/service_fixture.h"
#include "tests/support/test.h"

#define VISITORS_A_DAY 50
#define WIDTH 854
#define HEIGHT 480
#define GLANCE_US (2 * US_PER_S)

/* A leak of the smallest block for each visitor would come to 570 KiB. */
#define HEAP_SLACK_KIB 32
#define SQLITE_KIB_MAX 512
#define DATABASE_KIB_MAX 2048

struct museum {
	struct service_fixture *fixture;
	struct rng rng;
	struct renderer *renderer;
	struct scene scene;
	uint32_t pixels[WIDTH * HEIGHT];
};

struct census {
	long heap_kib, sqlite_kib, descriptors, threads, database_kib, recordings_kib, plays;
};

static const char *bus_address;
static int days;

static int roll(struct museum *museum, int sides)
{
	return (int)(rng_next(&museum->rng) % sides);
}

/* Time runs so fast here that the store must be waited for, or it would seem a hung disk. */
static void paint(struct museum *museum)
{
	struct framebuffer buffer = { museum->pixels, WIDTH * sizeof(*museum->pixels) };

	scene_begin(&museum->scene, renderer_margin(museum->renderer));
	cabinet_draw(museum->fixture->service->cabinet, clock_now_us(), &museum->scene);
	renderer_paint(museum->renderer, &museum->scene, 0, &buffer);
	store_drain(museum->fixture->service->store);
}

static void hammer(struct museum *museum, int presses)
{
	while (presses--) {
		service_fixture_tap(museum->fixture, roll(museum, BUTTON_COUNT));
		service_fixture_pass(museum->fixture, roll(museum, 900) * US_PER_MS, US_PER_S);
		store_drain(museum->fixture->service->store);
	}
	paint(museum);
}

static void play_well(struct museum *museum, int seconds)
{
	struct service_fixture *fixture = museum->fixture;
	struct bot bot = { 0 };

	for (int step = 1; step <= seconds * STEPS_PER_S; step++) {
		clocks_advance(step_time_us(step) - step_time_us(step - 1));
		cabinet_autoplay(fixture->service->cabinet, &bot, clock_now_us());
		if (step_time_us(step) % GLANCE_US)
			continue;
		dispatch_output(fixture->service);
		service_fixture_pass(fixture, 1, 1);
		paint(museum);
	}
	for (int button = 0; button < BUTTON_COUNT; button++)
		cabinet_input(fixture->service->cabinet,
			      &(struct input){ clock_now_us(), INPUT_RELEASE, button, 0 });
}

/* Each finds a game by trial, plays until bored, hammers, and walks away wherever that ends. */
static void visit(struct museum *museum)
{
	struct service_fixture *fixture = museum->fixture;

	for (int tries = 0; tries < 100 && service_fixture_view(fixture) != VIEW_GAME; tries++) {
		int button = roll(museum, BUTTON_COUNT + 1);

		service_fixture_tap(fixture, min(button, BUTTON_COUNT - 1));
		paint(museum);
	}
	play_well(museum, roll(museum, 90));
	hammer(museum, roll(museum, 40));
	service_fixture_pass(fixture, 2 * US_PER_MINUTE, 20 * US_PER_S);
	store_drain(fixture->service->store);
}

static void run_script(struct service_fixture *fixture, const char *script)
{
	const char *arguments[] = { "sh", "-ec", script, NULL };
	int status;
	pid_t pid;

	assert_int_equal(posix_spawnp(&pid, "sh", NULL, NULL, (char **)arguments, environ), 0);
	while (waitpid(pid, &status, WNOHANG) == 0)
		if (!service_fixture_turn(fixture))
			usleep(200);
	assert_int_equal(status, 0);
}

static void live_a_day(struct museum *museum)
{
	struct service_fixture *fixture = museum->fixture;
	int64_t next_day_us = clock_now_us() + US_PER_DAY;

	while (service_fixture_view(fixture) == VIEW_ASLEEP)
		service_fixture_pass(fixture, US_PER_MINUTE, US_PER_MINUTE);
	run_script(fixture, "exec >/dev/null; gameboardctl message Good morning;"
			    "gameboardctl scores; gameboardctl stats --total; gameboardctl volume;"
			    "gameboardctl screenshot -; gameboardctl backup -");
	for (int visitor = 0; visitor < VISITORS_A_DAY; visitor++)
		visit(museum);
	service_reload(fixture->service);
	worker_drain(fixture->service->loader);
	service_fixture_pass(fixture, next_day_us - clock_now_us(), US_PER_MINUTE);
	assert_int_equal(service_fixture_view(fixture), VIEW_ASLEEP);
	store_drain(fixture->service->store);
}

/* Adds the sizes to @bytes, unless that is NULL. */
static long count_entries(const char *folder, const char *name, long *bytes)
{
	char path[PATH_MAX];
	struct dirent *entry;
	struct stat status;
	long count = 0;
	DIR *entries;

	snprintf(path, sizeof(path), "%s/%s", folder, name);
	entries = opendir(path);
	assert_non_null(entries);
	while ((entry = readdir(entries))) {
		count += entry->d_name[0] != '.';
		if (bytes && fstatat(dirfd(entries), entry->d_name, &status, 0) == 0 &&
		    S_ISREG(status.st_mode))
			*bytes += status.st_size;
	}
	closedir(entries);
	return count;
}

/* The least of many readings, because a thread may be in the middle of something. */
static void count_resources(struct service_fixture *fixture, struct census *census)
{
	census->heap_kib = census->descriptors = LONG_MAX;
	for (int reading = 0; reading < 50; reading++) {
		long descriptors = count_entries("/proc/self", "fd", NULL);
		struct mallinfo2 heap = mallinfo2();
		long heap_kib = (long)((heap.uordblks + heap.hblkhd - sqlite3_memory_used()) >> 10);

		census->descriptors = min(census->descriptors, descriptors);
		census->heap_kib = min(census->heap_kib, heap_kib);
		usleep(2000);
		service_fixture_turn(fixture);
	}
}

static struct census take_census(struct service_fixture *fixture, int day)
{
	long database = 0, recordings = 0;
	struct census census = {
		.sqlite_kib = (long)(sqlite3_memory_used() >> 10),
		.threads = count_entries("/proc/self", "task", NULL),
		.plays = (long)store_plays(fixture->service->store, time(NULL)).total,
	};

	count_resources(fixture, &census);
	count_entries(fixture->state, "", &database);
	assert_in_range(count_entries(fixture->state, "recordings", &recordings), 1,
			ARCHIVE_FILES_MAX);
	census.database_kib = database >> 10;
	census.recordings_kib = recordings >> 10;
	printf("%4d %7ld %9ld %11ld %12ld %8ld %13ld %15ld\n", day, census.plays, census.heap_kib,
	       census.sqlite_kib, census.descriptors, census.threads, census.database_kib,
	       census.recordings_kib);
	fflush(stdout);
	return census;
}

static void a_year_ends_as_its_first_day_did(void **state)
{
	static struct museum museum = { .rng = { 2040 } };
	struct render_options screen = { .width = WIDTH, .height = HEIGHT };
	struct service_fixture *fixture = *state;
	struct census first = { 0 }, last = { 0 };
	struct error err;

	museum.fixture = fixture;
	setenv("DBUS_SYSTEM_BUS_ADDRESS", bus_address, true);
	clocks_set_wall("2040-01-01 01:00:00");
	service_fixture_start(fixture, "daily = 10:00-16:00\n");
	run_script(fixture, "until gameboardctl volume >/dev/null 2>&1; do sleep 0.1; done");
	assert_int_equal(renderer_new(&screen, &museum.renderer, &err), 0);
	puts(" Day   Plays  Heap KiB  SQLite KiB  Descriptors  Threads  Database KiB  Recordings KiB");

	for (int day = 1; day <= days; day++) {
		live_a_day(&museum);
		if (day == 1 || day % 30 == 0 || day == days)
			last = take_census(fixture, day);
		if (day == 1)
			first = last;
	}
	renderer_free(museum.renderer);

	assert_true(last.plays >= days * VISITORS_A_DAY / 2);
	assert_int_equal(fixture->service->status.health[COMPONENT_STORAGE].state, HEALTH_OK);
	assert_int_equal(last.descriptors, first.descriptors);
	assert_int_equal(last.threads, first.threads);
	assert_in_range(last.heap_kib, 1, first.heap_kib + HEAP_SLACK_KIB);
	assert_in_range(last.sqlite_kib, 1, SQLITE_KIB_MAX);
	assert_in_range(last.database_kib, 1, DATABASE_KIB_MAX);
	assert_in_range(last.recordings_kib, 1, ARCHIVE_BYTES_MAX >> 10);
}

int main(int argc, char **argv)
{
	const struct CMUnitTest tests[] = { service_fixture_test(
		a_year_ends_as_its_first_day_did) };

	if (argc != 3) {
		fputs("Usage: year BUS-ADDRESS DAYS\n", stderr);
		return EXIT_USAGE;
	}
	bus_address = argv[1];
	days = (int)strtol(argv[2], NULL, 10);
	return cmocka_run_group_tests(tests, NULL, NULL);
}
