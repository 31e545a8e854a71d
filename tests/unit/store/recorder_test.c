// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cabinet/recording.h"
#include "store/archive.h"
#include "tests/support/sample_quiz.h"
#include "tests/support/store_fixture.h"
#include "tests/support/test.h"

static struct recording recording;
static struct game_instance replayed;

static void begin(struct store_fixture *fixture, const char *game, const struct level_set *levels)
{
	struct game_setup setup = { .seed = 42, .levels = levels };
	struct cabinet_event event = { EVENT_PLAY_BEGAN, games[game_find(game)], .setup = &setup };

	store_note(fixture->store, &event, NOON_S);
}

static void point(struct store_fixture *fixture, int64_t time_us)
{
	struct cabinet_event event = { EVENT_PLAY_INPUT,
				       .input = { time_us, INPUT_POINTER, 0, 1 } };

	store_note(fixture->store, &event, NOON_S);
}

static void end(struct store_fixture *fixture, int64_t time_us)
{
	store_note(fixture->store, &(struct cabinet_event){ EVENT_PLAY_ENDED, .time_us = time_us },
		   NOON_S);
	store_drain(fixture->store);
}

/* Returns how many inputs it has. */
static int replay(struct store_fixture *fixture, uint32_t number)
{
	struct error err;
	struct input input;
	int count = 0, ret;
	FILE *file;

	assert_int_equal(ASK(fixture, STORE_OPEN_RECORDING, .number = number), 0);
	file = fdopen(dup(fixture->answer.fd), "r");
	recording_close(&recording);
	assert_int_equal(recording_open(&recording, file, "recording", NULL, &err), 0);
	instance_start(&replayed, recording.game, &recording.setup);
	for (; (ret = recording_next(&recording, &input)) > 0; count++)
		instance_input(&replayed, &input);
	assert_int_equal(ret, 0);
	instance_advance(&replayed, recording.time_us);
	fclose(file);
	return count;
}

struct visit {
	struct store_fixture *fixture;
	int points;
	enum game_outcome outcome;
	bool ended;
};

static void happened(void *context, const struct cabinet_event *event)
{
	struct visit *visit = context;

	store_note(visit->fixture->store, event, NOON_S);
	if (event->kind == EVENT_GAME_FINISHED) {
		visit->points = event->score.points;
		visit->outcome = event->outcome;
	}
	visit->ended |= event->kind == EVENT_PLAY_ENDED;
}

static void hammer(struct visit *visit, int game, struct rng *rng)
{
	struct cabinet_listener listener = { happened, visit };
	struct cabinet_options options;
	struct cabinet *cabinet;
	struct input input = { 0 };
	struct error err;

	cabinet_default_options(&options);
	options.quizzes = sample_quizzes();
	cabinet = cabinet_new(&options, &listener, rng_next(rng), 0);
	cabinet_start_game(cabinet, games[game]->name, "", 0, &err);
	for (int i = 0; !visit->ended; i++) {
		input.time_us += 1 + rng_below(rng, 300000);
		input.kind = i % 2 ? INPUT_RELEASE : INPUT_PRESS;
		input.index = i % 2 ? input.index : rng_below(rng, BUTTON_COUNT);
		cabinet_input(cabinet, &input);
	}
	cabinet_free(cabinet);
	store_drain(visit->fixture->store);
}

static void every_game_replays_to_the_result_that_the_visitor_saw(void **state)
{
	struct store_fixture *fixture = *state;
	struct rng rng = { 3 };
	int points = 0;

	fixture_start(fixture);
	for (int i = 0; i < 5 * game_count; i++) {
		struct visit visit = { .fixture = fixture };

		hammer(&visit, i % game_count, &rng);
		assert_true(replay(fixture, i + 1) > 0);
		assert_string_equal(recording.game->name, games[i % game_count]->name);
		assert_int_equal(instance_status(&replayed).score, visit.points);
		assert_int_equal(instance_status(&replayed).state == GAME_LOST,
				 visit.outcome == OUTCOME_LOST);
		points += visit.points;
	}
	assert_true(points > 0);
}

static void a_recording_holds_the_most_levels_that_an_operator_can_add(void **state)
{
	static struct level_set levels = { .count = LEVELS_MAX };
	struct store_fixture *fixture = *state;

	for (int i = 0; i < LEVELS_MAX; i++) {
		levels.levels[i].rows = LEVEL_ROWS_MAX;
		memset(levels.levels[i].hits, 1 + i % 9, sizeof(levels.levels[i].hits));
	}
	fixture_start(fixture);
	begin(fixture, "arkanoid", &levels);
	end(fixture, 1);
	replay(fixture, 1);
	assert_memory_equal(&recording.levels, &levels, sizeof(levels));
}

static void any_valid_mode_name_is_recorded_and_listed(void **state)
{
	struct store_fixture *fixture = *state;
	char longest[MODE_NAME_SIZE] = "";
	const char *const names[] = { "Vögel #1 - 100%23.rec",
				      memset(longest, 'x', sizeof(longest) - 1) };
	struct game_mode mode = games[0]->modes[0];
	struct game game = { .name = games[0]->name, .modes = &mode, .mode_count = 1 };
	struct cabinet_event event = { EVENT_PLAY_BEGAN, &game,
				       .setup = &(struct game_setup){ 0 } };
	struct error err;
	FILE *file;

	fixture_start(fixture);
	for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
		mode.name = names[i];
		store_note(fixture->store, &event, NOON_S);
		end(fixture, 1);
		assert_int_equal(ASK(fixture, STORE_LIST_RECORDINGS), 0);
		assert_int_equal(fixture->answer.count, i + 1);
		assert_string_equal(fixture->answer.recordings[i].mode, names[i]);
	}

	/* The real game has no such mode, so the reader's error shows the name that it read. */
	assert_int_equal(ASK(fixture, STORE_OPEN_RECORDING, .number = 1), 0);
	file = fdopen(dup(fixture->answer.fd), "r");
	assert_int_equal(recording_open(&recording, file, "recording", NULL, &err), -EINVAL);
	assert_non_null(strstr(err.text, "no mode 'Vögel #1 - 100%23.rec'"));
	fclose(file);
}

static void a_game_reaches_the_disk_while_it_is_still_being_played(void **state)
{
	struct store_fixture *fixture = *state;
	const char *path = fixture_path(fixture, "recordings/000001-simon-classic.rec");

	fixture_start(fixture);
	begin(fixture, "simon", NULL);
	point(fixture, 5);
	while (access(path, F_OK))
		assert_true(sd_event_run(fixture->loop, 30 * US_PER_S) > 0);
	fixture_start(fixture);
	assert_int_equal(replay(fixture, 1), 1);
}

static void make_file(const struct store_fixture *fixture, const char *name, off_t size)
{
	int fd = creat(fixture_path(fixture, name), 0644);

	assert_int_equal(ftruncate(fd, size), 0);
	close(fd);
}

static void only_the_last_are_kept_and_other_files_are_left_alone(void **state)
{
	struct store_fixture *fixture = *state;

	mkdir(fixture_path(fixture, "recordings"), 0755);
	make_file(fixture, "recordings/000001-simon-classic.rec.keep", 1);
	for (int i = 0; i < ARCHIVE_FILES_MAX + 5; i++) {
		if (i % 50 == 0)
			fixture_start(fixture);
		begin(fixture, "simon", NULL);
		end(fixture, 1);
	}
	assert_int_equal(ASK(fixture, STORE_LIST_RECORDINGS), 0);
	assert_int_equal(fixture->answer.count, ARCHIVE_FILES_MAX);
	assert_int_equal(fixture->answer.recordings[0].number, 6);
	assert_string_equal(fixture->answer.recordings[0].mode, "classic");
	assert_int_equal(ASK(fixture, STORE_OPEN_RECORDING, .number = 5), -ENOENT);
	assert_int_equal(
		access(fixture_path(fixture, "recordings/000001-simon-classic.rec.keep"), 0), 0);

	make_file(fixture, "recordings/000100-simon-classic.rec", ARCHIVE_BYTES_MAX);
	begin(fixture, "simon", NULL);
	assert_int_equal(ASK(fixture, STORE_LIST_RECORDINGS), 0);
	assert_int_equal(fixture->answer.recordings[0].number, 101);
}

static void an_endless_game_is_cut_short_and_still_replays(void **state)
{
	struct store_fixture *fixture = *state;
	int inputs = ARCHIVE_FILE_BYTES_MAX / 20;

	fixture_start(fixture);
	begin(fixture, "simon", NULL);
	for (int i = 0; i < inputs; i++) {
		point(fixture, 10000 * US_PER_S + i);
		if (i % 5000 == 0)
			store_drain(fixture->store);
	}
	end(fixture, 20000 * US_PER_S);
	assert_in_range(replay(fixture, 1), inputs / 2, inputs - 1);
	assert_int_equal(ASK(fixture, STORE_LIST_RECORDINGS), 0);
	assert_true(fixture->answer.recordings[0].bytes <= ARCHIVE_FILE_BYTES_MAX);

	begin(fixture, "simon", NULL);
	point(fixture, 1);
	end(fixture, RECORDING_US_MAX + 1);
	assert_int_equal(replay(fixture, 2), 1);
}

/* Nothing is finished while the loop stands still, just as if the disk hung. */
static void a_hung_disk_shortens_a_recording_and_leaves_no_gap_in_it(void **state)
{
	struct store_fixture *fixture = *state;
	int count;

	fixture_start(fixture);
	begin(fixture, "simon", NULL);
	for (int i = 1; i <= 30000; i++)
		point(fixture, i);
	assert_int_equal(fixture->health.state, HEALTH_FAULTY);
	store_drain(fixture->store);
	point(fixture, 40000);
	end(fixture, 50000);
	count = replay(fixture, 1);
	assert_in_range(count, 1000, 29999);
	assert_int_equal(recording.time_us, count);
	assert_non_null(strstr(fixture->health.detail, "not being recorded"));

	begin(fixture, "simon", NULL);
	end(fixture, 1);
	assert_int_equal(fixture->health.state, HEALTH_OK);
}

static void ignore_scores(void *context, const struct scores *scores)
{
}

static void ignore_plays(void *context)
{
}

static void keep_health(void *kept, enum component component, const struct health *health)
{
	*(struct health *)kept = *health;
}

static void a_disk_that_hangs_from_the_start_gives_a_whole_report(void **state)
{
	struct store_fixture *fixture = *state;
	struct store_listener listener = { ignore_scores, .plays_counted = ignore_plays };
	struct health_listener health = { keep_health, &fixture->health };

	assert_int_equal(
		store_new(fixture->loop, fixture->directory, &listener, &health, &fixture->store),
		0);
	begin(fixture, "simon", NULL);
	for (int i = 1; i <= 30000; i++)
		point(fixture, i);
	assert_non_null(fixture->health.hint);
	store_drain(fixture->store);
	assert_non_null(strstr(fixture->health.detail, "not being recorded"));
}

static void a_failure_is_reported_until_a_game_is_recorded_again(void **state)
{
	struct store_fixture *fixture = *state;

	make_file(fixture, "recordings", 0);
	fixture_start(fixture);
	begin(fixture, "simon", NULL);
	store_drain(fixture->store);
	end(fixture, 1);
	assert_true(fixture_save_score(fixture, 1, "A"));
	assert_int_equal(fixture->health.state, HEALTH_FAULTY);
	assert_non_null(strstr(fixture->health.detail, "recordings: Not a directory"));

	unlink(fixture_path(fixture, "recordings"));
	begin(fixture, "simon", NULL);
	end(fixture, 1);
	assert_int_equal(fixture->health.state, HEALTH_OK);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		STORE_TEST(every_game_replays_to_the_result_that_the_visitor_saw),
		STORE_TEST(a_recording_holds_the_most_levels_that_an_operator_can_add),
		STORE_TEST(any_valid_mode_name_is_recorded_and_listed),
		STORE_TEST(a_game_reaches_the_disk_while_it_is_still_being_played),
		STORE_TEST(only_the_last_are_kept_and_other_files_are_left_alone),
		STORE_TEST(an_endless_game_is_cut_short_and_still_replays),
		STORE_TEST(a_hung_disk_shortens_a_recording_and_leaves_no_gap_in_it),
		STORE_TEST(a_disk_that_hangs_from_the_start_gives_a_whole_report),
		STORE_TEST(a_failure_is_reported_until_a_game_is_recorded_again),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
