/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A store in a folder of its own, and all that it has told its listeners. */
#ifndef GAMEBOARD_TESTS_SUPPORT_STORE_FIXTURE_H
#define GAMEBOARD_TESTS_SUPPORT_STORE_FIXTURE_H

#include <limits.h>

#include "store/store.h"

#define NOON_S INT64_C(1767268800) /* of 2026-01-01 */
#define DAY_S INT64_C(86400)

struct store_fixture {
	char directory[64];
	sd_event *loop;
	struct store *store;
	int64_t wall_s;
	struct leaderboard leaderboard;

	struct scores scores;
	struct health health;
	struct saved_volume volume;
	int credit; /* as a cabinet would have it */
	struct pulse_count counted;
	int saved, unsaved; /* high scores, since the last start */
	struct store_answer answer; /* a copy that lasts until the next */
};

/* For cmocka; the state is a fixture that has not been started. */
int store_fixture_set_up(void **state);
int store_fixture_tear_down(void **state);

#define STORE_TEST(test) \
	cmocka_unit_test_setup_teardown(test, store_fixture_set_up, store_fixture_tear_down)

#define ASK(fixture, ...) fixture_ask(fixture, (struct store_request){ .kind = __VA_ARGS__ })

/* Each of these returns once the store is idle. Starting stops it first. */
void fixture_start(struct store_fixture *fixture);
void fixture_stop(struct store_fixture *fixture);
void fixture_finish_game(struct store_fixture *fixture, enum game_outcome outcome, int points);
bool fixture_save_score(struct store_fixture *fixture, int points, const char *initials);
int fixture_ask(struct store_fixture *fixture, struct store_request request);

int fixture_restore(struct store_fixture *fixture, int fd);

void fixture_choose_leaderboard(struct store_fixture *fixture, int number);

/* A coin, or with a negative @amount a payment, without waiting. */
void fixture_note_money(struct store_fixture *fixture, int amount);

/* A visit of @seconds that ends now, without waiting. */
void fixture_note_visit(struct store_fixture *fixture, int seconds, const char *language);

/* An answer to a question, without waiting. */
void fixture_note_answer(struct store_fixture *fixture, const char *question, bool right);

/* Over the store's whole life; zeros if there is none. */
struct figure_record fixture_figure(struct store_fixture *fixture, const char *kind,
				    const char *key);

/* Give the store one event of a score, without waiting. */
void fixture_note(struct store_fixture *fixture, enum cabinet_event_kind kind, int points,
		  const char *initials);

/* A score's first event and its last, without waiting. */
void fixture_note_score(struct store_fixture *fixture, int points, const char *initials);

/* The tables last loaded for the fixture's leaderboard, as in "ABC 30, XY 20". */
const char *fixture_best(const struct store_fixture *fixture);
const char *fixture_best_today(const struct store_fixture *fixture);

/* Of a file in the folder. It lasts until the next call. */
const char *fixture_path(const struct store_fixture *fixture, const char *name);

#endif
