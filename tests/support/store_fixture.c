// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/store_fixture.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/test.h"

static void scores_loaded(void *fixture, const struct scores *scores)
{
	assert_int_equal(scores_copy(&((struct store_fixture *)fixture)->scores, scores), 0);
}

static void score_stored(void *context, bool saved)
{
	struct store_fixture *fixture = context;

	fixture->saved += saved;
	fixture->unsaved += !saved;
}

static void plays_counted(void *fixture)
{
}

static void volume_loaded(void *fixture, const struct saved_volume *volume)
{
	((struct store_fixture *)fixture)->volume = *volume;
}

static void credit_loaded(void *fixture, int credit, const struct pulse_count *counted)
{
	((struct store_fixture *)fixture)->credit += credit;
	((struct store_fixture *)fixture)->counted = *counted;
}

static void reported(void *fixture, enum component component, const struct health *health)
{
	assert_int_equal(component, COMPONENT_STORAGE);
	((struct store_fixture *)fixture)->health = *health;
}

static void forget_answer(struct store_fixture *fixture)
{
	free(fixture->answer.rows);
	if (fixture->answer.fd >= 0)
		close(fixture->answer.fd);
	fixture->answer = (struct store_answer){ .fd = -1 };
}

int store_fixture_set_up(void **state)
{
	struct store_fixture *fixture = calloc(1, sizeof(*fixture));

	assert_non_null(fixture);
	setenv("TZ", "UTC", 1);
	/* In memory, where syncing is quick. */
	snprintf(fixture->directory, sizeof(fixture->directory), "/dev/shm/gameboard-test.XXXXXX");
	assert_non_null(mkdtemp(fixture->directory));
	assert_true(sd_event_new(&fixture->loop) >= 0);
	fixture->wall_s = NOON_S;
	fixture->leaderboard = (struct leaderboard){ "simon", "classic", false };
	fixture->answer.fd = -1;
	*state = fixture;
	return 0;
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *walk)
{
	return remove(path);
}

int store_fixture_tear_down(void **state)
{
	struct store_fixture *fixture = *state;

	fixture_stop(fixture);
	forget_answer(fixture);
	scores_clear(&fixture->scores);
	sd_event_unref(fixture->loop);
	nftw(fixture->directory, remove_one, 8, FTW_DEPTH | FTW_PHYS);
	free(fixture);
	return 0;
}

void fixture_start(struct store_fixture *fixture)
{
	struct store_listener listener = { scores_loaded, score_stored, plays_counted,
					   volume_loaded, fixture,	credit_loaded };
	struct health_listener health = { reported, fixture };

	fixture_stop(fixture);
	scores_clear(&fixture->scores);
	fixture->volume.chosen = -1;
	fixture->credit = 0;
	fixture->saved = 0;
	fixture->unsaved = 0;
	assert_int_equal(
		store_new(fixture->loop, fixture->directory, &listener, &health, &fixture->store),
		0);
	store_drain(fixture->store);
}

void fixture_stop(struct store_fixture *fixture)
{
	store_free(fixture->store);
	fixture->store = NULL;
}

void fixture_finish_game(struct store_fixture *fixture, enum game_outcome outcome, int points)
{
	struct cabinet_event event = {
		.kind = EVENT_GAME_FINISHED,
		.leaderboard = fixture->leaderboard,
		.outcome = outcome,
		.score.points = points,
		.time_us = 30 * US_PER_S,
	};

	store_note(fixture->store, &event, fixture->wall_s);
	store_drain(fixture->store);
}

void fixture_choose_leaderboard(struct store_fixture *fixture, int number)
{
	snprintf(fixture->leaderboard.mode, sizeof(fixture->leaderboard.mode), "mode %d", number);
}

void fixture_note(struct store_fixture *fixture, enum cabinet_event_kind kind, int points,
		  const char *initials)
{
	struct cabinet_event event = { .kind = kind, .leaderboard = fixture->leaderboard };

	event.score.points = points;
	snprintf(event.score.initials, sizeof(event.score.initials), "%s", initials);
	store_note(fixture->store, &event, fixture->wall_s);
}

void fixture_note_money(struct store_fixture *fixture, int amount)
{
	struct cabinet_event event = { amount < 0 ? EVENT_CREDIT_SPENT : EVENT_COIN,
				       .amount = abs(amount), .credit = fixture->credit + amount };

	fixture->credit = event.credit;
	store_note(fixture->store, &event, fixture->wall_s);
}

void fixture_note_visit(struct store_fixture *fixture, int seconds, const char *language)
{
	struct cabinet_event event = { EVENT_VISIT_ENDED, .time_us = seconds * US_PER_S,
				       .text = language,
				       .scripted = fixture->leaderboard.scripted };

	store_note(fixture->store, &event, fixture->wall_s);
}

void fixture_note_answer(struct store_fixture *fixture, const char *question, bool right)
{
	struct cabinet_event event = { EVENT_QUESTION_ANSWERED, .leaderboard = fixture->leaderboard,
				       .text = question, .right = right,
				       .scripted = fixture->leaderboard.scripted };

	store_note(fixture->store, &event, fixture->wall_s);
}

struct figure_record fixture_figure(struct store_fixture *fixture, const char *kind,
				    const char *key)
{
	store_drain(fixture->store);
	assert_int_equal(ASK(fixture, STORE_READ_FIGURE_TOTALS), 0);
	for (size_t i = 0; i < fixture->answer.count; i++) {
		const struct figure_record *figure = &fixture->answer.figures[i];

		if (!strcmp(figure->kind, kind) && !strcmp(figure->key, key))
			return *figure;
	}
	return (struct figure_record){ 0 };
}

void fixture_note_score(struct store_fixture *fixture, int points, const char *initials)
{
	fixture_note(fixture, EVENT_SCORE_RANKED, points, "");
	fixture_note(fixture, EVENT_HIGH_SCORE, points, initials);
}

bool fixture_save_score(struct store_fixture *fixture, int points, const char *initials)
{
	int before = fixture->saved;

	fixture_note_score(fixture, points, initials);
	store_drain(fixture->store);
	return fixture->saved > before;
}

struct asking {
	struct store_answer *answer;
	size_t row_size;
};

static void keep_answer(void *context, const struct store_answer *answer)
{
	const struct asking *asking = context;
	size_t size = answer->count * asking->row_size;

	*asking->answer = *answer;
	asking->answer->fd = dup(answer->fd);
	asking->answer->rows = size ? malloc(size) : NULL;
	if (asking->answer->rows)
		memcpy(asking->answer->rows, answer->rows, size);
}

int fixture_ask(struct store_fixture *fixture, struct store_request request)
{
	struct store_answer answer = { .error = 1 };
	struct asking asking = { &answer, sizeof(struct count_record) };

	if (request.kind == STORE_READ_SCORES)
		asking.row_size = sizeof(struct score_record);
	if (request.kind == STORE_READ_FIGURES || request.kind == STORE_READ_FIGURE_TOTALS)
		asking.row_size = sizeof(struct figure_record);
	if (request.kind == STORE_READ_QUESTIONS)
		asking.row_size = sizeof(struct question_record);
	if (request.kind == STORE_LIST_RECORDINGS)
		asking.row_size = sizeof(struct recording_record);
	request.answered = keep_answer;
	request.context = &asking;
	assert_int_equal(store_ask(fixture->store, &request), 0);
	store_drain(fixture->store);
	forget_answer(fixture);
	fixture->answer = answer;
	return answer.error;
}

int fixture_restore(struct store_fixture *fixture, int fd)
{
	return ASK(fixture, STORE_RESTORE, .fd = fd, .groups = TABLES_SCORES | TABLES_COUNTS);
}

static const char *describe(const struct score_table *list)
{
	static char text[256];
	int length = 0;

	text[0] = '\0';
	for (int i = 0; i < list->count; i++)
		length += sprintf(text + length, "%s%s %d", i ? ", " : "", list->best[i].initials,
				  list->best[i].points);
	return text;
}

const char *fixture_best(const struct store_fixture *fixture)
{
	return describe(&scores_find(&fixture->scores, &fixture->leaderboard)->all_time);
}

const char *fixture_best_today(const struct store_fixture *fixture)
{
	return describe(&scores_find(&fixture->scores, &fixture->leaderboard)->today);
}

const char *fixture_path(const struct store_fixture *fixture, const char *name)
{
	static char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s", fixture->directory, name);
	return path;
}
