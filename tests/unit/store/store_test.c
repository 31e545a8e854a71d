// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <time.h>
#include <unistd.h>

#include "store/database.h"
#include "store/queries.h"
#include "store/tables.h"
#include "tests/support/store_fixture.h"
#include "tests/support/test.h"
#include "util/file.h"

static void the_ten_best_outlast_a_restart_and_of_equals_the_older_leads(void **state)
{
	struct store_fixture *fixture = *state;

	fixture_start(fixture);
	assert_int_equal(fixture->health.state, HEALTH_OK);
	for (int points = 1; points <= 11; points++)
		assert_true(fixture_save_score(fixture, points, "A"));
	assert_true(fixture_save_score(fixture, 11, "';-"));
	assert_true(fixture_save_score(fixture, 7, ""));

	fixture_start(fixture);
	assert_string_equal(fixture_best(fixture),
			    "A 11, ';- 11, A 10, A 9, A 8, A 7,  7, A 6, A 5, A 4");
	assert_int_equal(ASK(fixture, STORE_READ_SCORES), 0);
	assert_int_equal(fixture->answer.count, SCORES_KEPT);
	assert_int_equal(fixture->answer.scores[1].rank, 2);
	assert_string_equal(fixture->answer.scores[1].score.initials, "';-");
	assert_int_equal(fixture->answer.scores[1].score.wall_s, NOON_S);
}

static void each_leaderboard_has_its_own_list_and_is_reset_alone(void **state)
{
	struct store_fixture *fixture = *state;
	struct store_request reset = { .kind = STORE_RESET_SCORES, .game = "simon" };
	const struct leaderboard classic = { "simon", "classic", false };
	const struct leaderboard rush = { "simon", "Vögel #1", false };
	const struct leaderboard flash_limited = { "simon", "Vögel #1", true };

	fixture_start(fixture);
	fixture->leaderboard = classic;
	fixture_save_score(fixture, 1, "C");
	fixture->leaderboard = rush;
	fixture_save_score(fixture, 2, "R");
	fixture->leaderboard = flash_limited;
	fixture_save_score(fixture, 3, "E");
	fixture_start(fixture);
	assert_string_equal(fixture_best(fixture), "E 3");
	fixture->leaderboard = rush;
	assert_string_equal(fixture_best(fixture), "R 2");

	snprintf(reset.mode, sizeof(reset.mode), "%s", rush.mode);
	assert_int_equal(fixture_ask(fixture, reset), 0);
	assert_string_equal(fixture_best(fixture), "");
	fixture->leaderboard = classic;
	assert_string_equal(fixture_best(fixture), "C 1");
}

static void clearing_scores_keeps_the_counts(void **state)
{
	struct store_fixture *fixture = *state;

	fixture_start(fixture);
	fixture_finish_game(fixture, OUTCOME_LOST, 4);
	fixture_save_score(fixture, 4, "A");
	assert_int_equal(ASK(fixture, STORE_RESET_SCORES), 0);
	fixture_start(fixture);
	assert_string_equal(fixture_best(fixture), "");
	assert_int_equal(store_plays(fixture->store, NOON_S).total, 1);
}

static void recent_results_are_the_last_five_that_were_played_out(void **state)
{
	struct store_fixture *fixture = *state;
	const struct score_list *list;

	fixture_start(fixture);
	for (int points = 1; points <= 7; points++)
		fixture_finish_game(fixture, points == 6 ? OUTCOME_ABANDONED : OUTCOME_LOST,
				    points);
	fixture_start(fixture);
	list = scores_find(&fixture->scores, &fixture->leaderboard);
	assert_int_equal(list->recent_count, RECENT_SCORES);
	assert_memory_equal(list->recent, ((int[]){ 7, 5, 4, 3, 2 }), sizeof(list->recent));
}

static void plays_are_counted_by_the_local_day(void **state)
{
	struct store_fixture *fixture = *state;
	const struct count_record *days;

	/* The zone changes under a running store. */
	fixture_start(fixture);
	setenv("TZ", "<+10>-10", 1);
	fixture_finish_game(fixture, OUTCOME_WON, 1);
	fixture_finish_game(fixture, OUTCOME_ABANDONED, 1);
	fixture_finish_game(fixture, OUTCOME_LOST, 1);
	assert_int_equal(store_plays(fixture->store, NOON_S).today, 3);

	fixture->wall_s += INT64_C(2) * 3600;
	assert_int_equal(store_plays(fixture->store, fixture->wall_s).today, 0);
	fixture_finish_game(fixture, OUTCOME_LOST, 1);
	assert_int_equal(store_plays(fixture->store, fixture->wall_s).today, 1);
	assert_int_equal(store_plays(fixture->store, fixture->wall_s).total, 4);

	assert_int_equal(ASK(fixture, STORE_READ_DAYS), 0);
	days = fixture->answer.counts;
	assert_int_equal(fixture->answer.count, 2);
	assert_string_equal(days[0].day, "2026-01-01");
	assert_string_equal(days[1].day, "2026-01-02");
	assert_int_equal(days[0].won, 1);
	assert_int_equal(days[0].abandoned, 1);
	assert_int_equal(days[0].seconds, 90);
	setenv("TZ", "UTC", 1);
	tzset();
}

static void old_days_make_way_and_stay_in_the_totals(void **state)
{
	struct store_fixture *fixture = *state;
	struct store_request request = { .kind = STORE_READ_DAYS };
	size_t days = 0;

	fixture_start(fixture);
	for (int day = 0; day < DAYS_KEPT + 3; day++, fixture->wall_s += DAY_S)
		fixture_finish_game(fixture, OUTCOME_LOST, day);

	while (fixture_ask(fixture, request) == 0 && fixture->answer.count) {
		if (!days)
			assert_string_equal(fixture->answer.counts[0].day, "2026-01-04");
		days += fixture->answer.count;
		snprintf(request.day, sizeof(request.day), "%s",
			 fixture->answer.counts[fixture->answer.count - 1].day);
	}
	assert_int_equal(days, DAYS_KEPT);
	assert_int_equal(ASK(fixture, STORE_READ_TOTALS), 0);
	assert_int_equal(fixture->answer.counts[0].plays, DAYS_KEPT + 3);
}

static void assert_file_holds(const struct store_fixture *fixture, const char *scores)
{
	struct store_fixture *other;

	store_fixture_set_up((void **)&other);
	assert_int_equal(
		link(fixture_path(fixture, DATABASE_NAME),
		     strcat(strcpy((char[PATH_MAX]){ "" }, other->directory), "/" DATABASE_NAME)),
		0);
	fixture_start(other);
	assert_string_equal(fixture_best(other), scores);
	store_fixture_tear_down((void **)&other);
}

static void a_score_is_stored_when_its_game_ends_and_each_letter_later(void **state)
{
	struct store_fixture *fixture = *state;

	fixture_start(fixture);
	fixture_save_score(fixture, 5, "OLD");
	fixture_note(fixture, EVENT_SCORE_RANKED, 5, "");
	store_drain(fixture->store);
	assert_file_holds(fixture, "OLD 5,  5");

	fixture->wall_s += 30;
	fixture_note(fixture, EVENT_INITIALS_CHANGED, 5, "N");
	store_drain(fixture->store);
	assert_file_holds(fixture, "OLD 5, N 5");

	fixture_note(fixture, EVENT_HIGH_SCORE, 5, "NEW");
	store_drain(fixture->store);
	assert_file_holds(fixture, "OLD 5, NEW 5");
	assert_int_equal(fixture->saved, 2);
}

static void a_reset_while_a_visitor_types_does_not_take_that_score(void **state)
{
	struct store_fixture *fixture = *state;

	fixture_start(fixture);
	fixture_note(fixture, EVENT_SCORE_RANKED, 5, "");
	assert_int_equal(ASK(fixture, STORE_RESET_SCORES), 0);
	fixture_note(fixture, EVENT_HIGH_SCORE, 5, "NEW");
	fixture_start(fixture);
	assert_string_equal(fixture_best(fixture), "NEW 5");
}

static void the_last_of_many_volumes_is_kept(void **state)
{
	struct store_fixture *fixture = *state;

	fixture_start(fixture);
	assert_int_equal(fixture->volume.chosen, -1);
	for (int i = 1000; i >= 0; i--)
		store_save_volume(fixture->store, &(struct saved_volume){ i % 100, 70 });
	fixture_start(fixture);
	assert_int_equal(fixture->volume.chosen, 0);
	assert_int_equal(fixture->volume.configured, 70);
}

static void expect_second_file(void *context, const struct store_answer *answer)
{
	struct store_fixture *fixture = context;
	char *text = file_read_text(fixture_path(fixture, "note"));

	assert_string_equal(text ?: "", "second");
	free(text);
	function_called();
}

static void expect_second_volume(void *context, const struct store_answer *answer)
{
	struct saved_volume volume = {};
	sqlite3 *db;

	sql_open(fixture_path(context, DATABASE_NAME), &db);
	assert_int_equal(query_volume(db, &volume), 0);
	sqlite3_close(db);
	assert_int_equal(volume.chosen, 2);
	function_called();
}

static void a_sync_waits_for_changes_that_were_merged(void **state)
{
	struct store_fixture *fixture = *state;
	struct store_request sync = { STORE_SYNC, .answered = expect_second_file, fixture };

	fixture_start(fixture);
	store_save_file(fixture->store, "note", "first");
	store_save_file(fixture->store, "note", "second");
	expect_function_call(expect_second_file);
	assert_int_equal(store_ask(fixture->store, &sync), 0);
	store_drain(fixture->store);

	store_save_volume(fixture->store, &(struct saved_volume){ 1, 70 });
	store_save_volume(fixture->store, &(struct saved_volume){ 2, 70 });
	sync.answered = expect_second_volume;
	expect_function_call(expect_second_volume);
	assert_int_equal(store_ask(fixture->store, &sync), 0);
	store_drain(fixture->store);
}

static void starting_reading_and_stopping_write_nothing(void **state)
{
	struct store_fixture *fixture = *state;
	int watcher = inotify_init1(IN_NONBLOCK);
	char events[4096];

	fixture_start(fixture);
	fixture_save_score(fixture, 1, "A");
	store_save_file(fixture->store, "note", "same");
	store_drain(fixture->store);
	inotify_add_watch(watcher, fixture->directory,
			  IN_MODIFY | IN_CREATE | IN_DELETE | IN_ATTRIB);

	fixture_start(fixture);
	assert_int_equal(ASK(fixture, STORE_READ_SCORES), 0);
	assert_int_equal(ASK(fixture, STORE_READ_DAYS), 0);
	assert_int_equal(ASK(fixture, STORE_LIST_RECORDINGS), 0);
	assert_int_equal(ASK(fixture, STORE_BACK_UP), 0);
	store_save_file(fixture->store, "note", "same");
	store_save_file(fixture->store, "absent", NULL);
	store_drain(fixture->store);
	assert_int_equal(sd_event_run(fixture->loop, 0), 0);
	fixture_start(fixture);
	assert_int_equal(read(watcher, events, sizeof(events)), -1);

	fixture_save_score(fixture, 2, "B");
	assert_true(read(watcher, events, sizeof(events)) > 0);
	close(watcher);
}

static void count_answer(void *count, const struct store_answer *answer)
{
	++*(int *)count;
}

static void a_reset_does_not_hide_a_score_that_was_made_after_it(void **state)
{
	struct store_fixture *fixture = *state;
	int answers = 0;
	struct store_request reset = { STORE_RESET_SCORES, .answered = count_answer, &answers };

	fixture_start(fixture);
	fixture_note_score(fixture, 9, "OLD");
	assert_int_equal(store_ask(fixture->store, &reset), 0);
	fixture_save_score(fixture, 2, "NEW");
	assert_string_equal(fixture_best(fixture), "NEW 2");
	fixture_start(fixture);
	assert_string_equal(fixture_best(fixture), "NEW 2");
}

/* Nothing is finished while the loop stands still, just as if the disk hung. */
static void waiting_work_is_bounded_and_every_score_is_answered(void **state)
{
	struct store_fixture *fixture = *state;
	int answers = 0, taken = 0;
	struct store_request request = { STORE_READ_SCORES, .answered = count_answer, &answers };

	fixture_start(fixture);
	for (int i = 0; i < 1000; i++)
		taken += store_ask(fixture->store, &request) == 0;
	assert_int_equal(store_ask(fixture->store, &request), -EBUSY);
	for (int i = 1; i <= 1000; i++)
		fixture_note_score(fixture, i, "A");
	store_drain(fixture->store);

	assert_in_range(taken, 1, 10);
	assert_int_equal(answers, taken);
	assert_in_range(fixture->saved, 50, 200);
	assert_int_equal(fixture->saved + fixture->unsaved, 1000);
}

static void a_flood_of_reads_leaves_room_for_a_sync(void **state)
{
	struct store_fixture *fixture = *state;
	int answers = 0;
	struct store_request request = { STORE_READ_SCORES, .answered = count_answer, &answers };

	fixture_start(fixture);
	while (store_ask(fixture->store, &request) == 0)
		;
	assert_int_equal(ASK(fixture, STORE_SYNC), 0);
}

static void scores_of_a_game_that_is_gone_are_kept_and_odd_text_is_tamed(void **state)
{
	struct store_fixture *fixture = *state;
	sqlite3 *db;

	fixture_start(fixture);
	sql_open(fixture_path(fixture, DATABASE_NAME), &db);
	assert_int_equal(sql_run(db,
				 "INSERT INTO score VALUES (1, 'aaa', 'classic', 0, 1 << 40,"
				 " CAST(x'41ff0a4243' AS TEXT), 0, 0, 0)",
				 NULL),
			 0);
	sqlite3_close(db);

	fixture_start(fixture);
	assert_string_equal(fixture_best(fixture), "");
	fixture_save_score(fixture, 1, "B");
	assert_int_equal(ASK(fixture, STORE_READ_SCORES), 0);
	assert_int_equal(fixture->answer.count, 2);
	assert_string_equal(fixture->answer.scores[0].leaderboard.game, "aaa");
	assert_string_equal(fixture->answer.scores[0].score.initials, "A??");
	assert_int_equal(fixture->answer.scores[0].score.points, INT_MAX);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		STORE_TEST(the_ten_best_outlast_a_restart_and_of_equals_the_older_leads),
		STORE_TEST(each_leaderboard_has_its_own_list_and_is_reset_alone),
		STORE_TEST(clearing_scores_keeps_the_counts),
		STORE_TEST(recent_results_are_the_last_five_that_were_played_out),
		STORE_TEST(plays_are_counted_by_the_local_day),
		STORE_TEST(old_days_make_way_and_stay_in_the_totals),
		STORE_TEST(a_score_is_stored_when_its_game_ends_and_each_letter_later),
		STORE_TEST(a_reset_while_a_visitor_types_does_not_take_that_score),
		STORE_TEST(the_last_of_many_volumes_is_kept),
		STORE_TEST(a_sync_waits_for_changes_that_were_merged),
		STORE_TEST(starting_reading_and_stopping_write_nothing),
		STORE_TEST(a_reset_does_not_hide_a_score_that_was_made_after_it),
		STORE_TEST(waiting_work_is_bounded_and_every_score_is_answered),
		STORE_TEST(a_flood_of_reads_leaves_room_for_a_sync),
		STORE_TEST(scores_of_a_game_that_is_gone_are_kept_and_odd_text_is_tamed),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
