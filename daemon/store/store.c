// SPDX-License-Identifier: GPL-2.0-or-later
/* The loop's side of the store: everything becomes a task, and its thread takes them in order. */
#include "store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "store/queries.h"
#include "store/recorder.h"
#include "store/requests.h"
#include "store/tables.h"

/* Limits on waiting tasks, for a disk that hangs. High scores are the last to be turned away. */
#define REQUESTS_MAX 4
#define TASKS_MAX 64
#define TASKS_MAX_FOR_SCORES 128

enum task_kind { TASK_OPEN, TASK_CHANGE, TASK_REQUEST };

struct task {
	struct job job;
	TAILQ_ENTRY(task) link;
	struct store *store;
	enum task_kind kind;
	struct change change; /* its day is set in every task */
	struct store_request request;
	int refused_scores; /* that came after it, and must be answered after it */

	/* What the thread found. */
	bool saved;
	struct store_answer answer;
	struct health health;
	struct store_plays plays;
	struct scores *scores; /* if the cabinet's are out of date */
};

struct store {
	struct store_listener listener;
	struct health_listener health_listener;
	struct worker *worker;
	struct recorder *recorder;
	TAILQ_HEAD(task_list, task) tasks;
	int task_count, request_count;

	int64_t wall_s; /* when last told */
	char counted_day[RECORD_DAY_SIZE];
	struct store_plays plays;
	struct health database_health;
	int recorder_error;
	struct saved_volume volume;
	bool volume_changed, volume_busy;

	/* The thread's own. */
	char *directory;
	struct database database;
	struct archive archive;
};

static void run_task(struct job *job)
{
	struct task *task = container_of(job, struct task, job);
	struct store *store = task->store;
	struct database *database = &store->database;

	switch (task->kind) {
	case TASK_OPEN:
		database_open(database, store->directory);
		database->upheaval = true;
		task->change.volume.chosen = -1;
		query_volume(database->db, &task->change.volume);
		break;
	case TASK_CHANGE:
		task->saved = database_write(database, tables_change, &task->change) == SQLITE_OK;
		break;
	case TASK_REQUEST:
		request_serve(&task->request, database, &store->archive, &task->answer);
		break;
	}

	task->health = database_health(database);
	query_plays(database->db, task->change.day, &task->plays);
	task->scores = database->upheaval ? calloc(1, sizeof(*task->scores)) : NULL;
	if (task->scores)
		database->upheaval = query_score_lists(database->db, task->scores) != SQLITE_OK;
}

static void report_health(struct store *store)
{
	const struct health *health = &store->database_health;

	if (health->state == HEALTH_OK && store->recorder_error)
		health_report(&store->health_listener, COMPONENT_STORAGE, HEALTH_FAULTY,
			      "Check that the storage works, has space and is writable.",
			      "games are not being recorded in %s/recordings: %s", store->directory,
			      strerror(-store->recorder_error));
	else
		health_report(&store->health_listener, COMPONENT_STORAGE, health->state,
			      health->hint, "%s", health->detail);
}

static void recorder_wrote(void *context, int error)
{
	struct store *store = context;

	store->recorder_error = error;
	report_health(store);
}

/* The cabinet already shows what is still on its way to the disk, and must not lose it. */
static void hand_over_scores(struct store *store, struct scores *scores)
{
	struct task *task;

	TAILQ_FOREACH(task, &store->tasks, link) {
		const struct change *change = &task->change;

		if (task->kind != TASK_CHANGE)
			continue;
		if (change->kind == CHANGE_HIGH_SCORE)
			scores_add(scores, &change->leaderboard, &change->score);
		else if (change->kind == CHANGE_RESULT && change->outcome != OUTCOME_ABANDONED)
			scores_add_result(scores, &change->leaderboard, change->score.points);
		else if (change->kind == CHANGE_RESET_SCORES)
			scores_clear(scores);
	}
	store->listener.scores_loaded(store->listener.context, scores);
}

static void take_plays(struct store *store, const struct task *task)
{
	if (memcmp(&store->plays, &task->plays, sizeof(task->plays)) == 0 &&
	    strcmp(store->counted_day, task->change.day) == 0)
		return;
	store->plays = task->plays;
	memcpy(store->counted_day, task->change.day, sizeof(store->counted_day));
	store->listener.plays_counted(store->listener.context);
}

static void submit_volume(struct store *store);

static void conclude(struct store *store, struct task *task)
{
	const struct store_listener *listener = &store->listener;

	switch (task->kind) {
	case TASK_OPEN:
		if (task->change.volume.chosen >= 0 && !store->volume_busy)
			listener->volume_loaded(listener->context, &task->change.volume);
		break;
	case TASK_CHANGE:
		if (task->change.kind == CHANGE_HIGH_SCORE)
			listener->score_stored(listener->context, task->saved);
		if (task->change.kind == CHANGE_VOLUME)
			store->volume_busy = false;
		break;
	case TASK_REQUEST:
		store->request_count--;
		task->request.answered(task->request.context, &task->answer);
		if (task->request.kind == STORE_RESTORE)
			close(task->request.fd);
		if (task->answer.fd >= 0)
			close(task->answer.fd);
		break;
	}
	while (task->refused_scores--)
		listener->score_stored(listener->context, false);
}

static void finish_task(struct job *job)
{
	struct task *task = container_of(job, struct task, job);
	struct store *store = task->store;

	TAILQ_REMOVE(&store->tasks, task, link);
	store->task_count--;
	store->database_health = task->health;
	report_health(store);
	if (task->scores)
		hand_over_scores(store, task->scores);
	take_plays(store, task);
	conclude(store, task);
	submit_volume(store);

	free(task->answer.rows);
	if (task->scores)
		scores_clear(task->scores);
	free(task->scores);
	free(task);
}

static struct task *new_task(struct store *store, enum task_kind kind, int limit)
{
	struct task *task = store->task_count < limit ? malloc(sizeof(*task)) : NULL;

	if (!task)
		return NULL;
	*task = (struct task){
		.job = { .run = run_task, .done = finish_task },
		.store = store,
		.kind = kind,
		.change.wall_s = store->wall_s,
	};
	day_of(store->wall_s, task->change.day);
	return task;
}

static void submit(struct store *store, struct task *task)
{
	TAILQ_INSERT_TAIL(&store->tasks, task, link);
	store->task_count++;
	worker_submit(store->worker, &task->job);
}

static void submit_volume(struct store *store)
{
	struct task *task;

	if (!store->volume_changed || store->volume_busy)
		return;
	task = new_task(store, TASK_CHANGE, TASKS_MAX);
	if (!task)
		return;
	task->change.kind = CHANGE_VOLUME;
	task->change.volume = store->volume;
	store->volume_changed = false;
	store->volume_busy = true;
	submit(store, task);
}

void store_save_volume(struct store *store, const struct saved_volume *volume)
{
	store->volume = *volume;
	store->volume_changed = true;
	submit_volume(store);
}

static void note_change(struct store *store, enum change_kind kind,
			const struct cabinet_event *event)
{
	struct task *task = new_task(store, TASK_CHANGE,
				     kind == CHANGE_RESULT ? TASKS_MAX : TASKS_MAX_FOR_SCORES);

	if (!task) {
		if (kind == CHANGE_HIGH_SCORE && store->task_count)
			TAILQ_LAST(&store->tasks, task_list)->refused_scores++;
		return;
	}
	task->change.kind = kind;
	if (kind != CHANGE_RESET_SCORES) {
		task->change.leaderboard = event->leaderboard;
		task->change.score = event->score;
		task->change.outcome = event->outcome;
		task->change.seconds = (event->time_us + US_PER_S / 2) / US_PER_S;
	}
	submit(store, task);
}

void store_note(struct store *store, const struct cabinet_event *event, int64_t wall_s)
{
	store->wall_s = wall_s;
	switch (event->kind) {
	case EVENT_PLAY_BEGAN:
		recorder_begin(store->recorder, event->game, event->setup);
		break;
	case EVENT_PLAY_INPUT:
		recorder_input(store->recorder, &event->input);
		break;
	case EVENT_PLAY_ENDED:
		recorder_end(store->recorder, event->time_us);
		break;
	case EVENT_GAME_FINISHED:
		note_change(store, CHANGE_RESULT, event);
		break;
	case EVENT_HIGH_SCORE:
		note_change(store, CHANGE_HIGH_SCORE, event);
		break;
	case EVENT_SCORES_CLEARED:
		note_change(store, CHANGE_RESET_SCORES, event);
		break;
	case EVENT_GAME_STARTED:
	case EVENT_SCORE_RANKED:
	case EVENT_INITIALS_CHANGED:
	case EVENT_VOLUME_CHOSEN:
		break;
	}
}

struct store_plays store_plays(const struct store *store, int64_t wall_s)
{
	struct store_plays plays = store->plays;
	char day[RECORD_DAY_SIZE];

	day_of(wall_s, day);
	if (strcmp(day, store->counted_day) != 0)
		plays.today = 0;
	return plays;
}

int store_ask(struct store *store, const struct store_request *request)
{
	struct task *task;

	if (store->request_count >= REQUESTS_MAX)
		return -EBUSY;
	task = new_task(store, TASK_REQUEST, TASKS_MAX);
	if (!task)
		return -EBUSY;
	task->request = *request;
	if (request->kind == STORE_RESTORE) {
		task->request.fd = fcntl(request->fd, F_DUPFD_CLOEXEC, 0);
		if (task->request.fd < 0) {
			free(task);
			return -EBADF;
		}
	}
	if (request->kind == STORE_LIST_RECORDINGS || request->kind == STORE_OPEN_RECORDING)
		recorder_flush(store->recorder);
	store->request_count++;
	submit(store, task);
	return 0;
}

static int start(struct store *store, sd_event *loop)
{
	struct recorder_listener listener = { recorder_wrote, store };
	struct task *task;
	int ret;

	ret = worker_new(loop, "store", &store->worker);
	if (ret < 0)
		return ret;
	ret = recorder_new(loop, store->worker, &store->archive, &listener, &store->recorder);
	if (ret < 0)
		return ret;
	task = new_task(store, TASK_OPEN, TASKS_MAX);
	if (!task)
		return -ENOMEM;
	submit(store, task);
	return 0;
}

int store_new(sd_event *loop, const char *directory, const struct store_listener *listener,
	      const struct health_listener *health, struct store **result)
{
	struct store *store = calloc(1, sizeof(*store));
	int ret;

	if (!store)
		return -ENOMEM;
	store->listener = *listener;
	store->health_listener = *health;
	store->wall_s = time(NULL);
	store->directory = strdup(directory);
	TAILQ_INIT(&store->tasks);
	archive_init(&store->archive, directory);

	ret = store->directory ? start(store, loop) : -ENOMEM;
	if (ret < 0) {
		store_free(store);
		return ret;
	}
	*result = store;
	return 0;
}

void store_drain(struct store *store)
{
	recorder_flush(store->recorder);
	worker_drain(store->worker);
}

void store_free(struct store *store)
{
	if (!store)
		return;
	if (store->recorder)
		recorder_flush(store->recorder);
	worker_free(store->worker);
	recorder_free(store->recorder);
	archive_end(&store->archive);
	database_close(&store->database);
	free(store->directory);
	free(store);
}
