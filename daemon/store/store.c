// SPDX-License-Identifier: GPL-2.0-or-later
/* The loop's side of the store: everything becomes a task, and its thread takes them in order. */
#include "store/internal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "loop/timer.h"
#include "store/queries.h"
#include "store/requests.h"

/* After a failure. The wait doubles, as each try may wear the card. */
#define RETRY_MIN_US (2 * US_PER_S)
#define RETRY_MAX_US (60 * US_PER_S)

static int read_summary(sqlite3 *db, void *context)
{
	struct task *task = context;
	int code = query_plays(db, task->change.day, &task->plays);

	task->volume.chosen = -1;
	code = code ?: query_volume(db, &task->volume);
	code = code ?: query_credit(db, &task->credit);
	code = code ?: query_pulses(db, &task->counted);
	scores_clear(&task->scores);
	return code ?: query_score_lists(db, task->wall_s, &task->scores);
}

static void run_task(struct job *job)
{
	struct task *task = container_of(job, struct task, job);
	struct store *store = task->store;
	struct database *database = &store->database;

	if (task->kind == TASK_CHANGE)
		database_write(database, &task->change);
	else
		database_flush(database);
	if (task->kind == TASK_REQUEST)
		request_serve(&task->request, task->wall_s, database, &store->archive,
			      &task->answer);

	task->readable = database_read(database, read_summary, task) == SQLITE_OK;
	task->saved = !database->fault;
	task->health = database_health(database);
}

static void report_health(struct store *store)
{
	static const char hint[] = "Check that the storage works, has space and is writable.";
	const struct health *health = &store->database_health;
	int error;
	const char *file = state_files_failure(&store->files, &error);

	if (health->state == HEALTH_OK && file)
		health_report(&store->health_listener, COMPONENT_STORAGE, HEALTH_FAULTY, hint,
			      "%s/%s is not being saved: %s", store->directory, file,
			      strerror(-error));
	else if (health->state == HEALTH_OK && store->recorder_error)
		health_report(&store->health_listener, COMPONENT_STORAGE, HEALTH_FAULTY, hint,
			      "games are not being recorded in %s/recordings: %s", store->directory,
			      strerror(-store->recorder_error));
	else
		health_report(&store->health_listener, COMPONENT_STORAGE, health->state,
			      health->hint, "%s", health->detail);

	if (!store->database_behind && !file) {
		store->retry_us = RETRY_MIN_US;
		sd_event_source_set_enabled(store->retry_timer, SD_EVENT_OFF);
	} else if (sd_event_source_get_enabled(store->retry_timer, NULL) == 0) {
		timer_set(store->retry_timer, clock_now_us() + store->retry_us);
	}
}

static void file_written(void *store)
{
	report_health(store);
}

static void recorder_wrote(void *context, int error)
{
	struct store *store = context;

	store->recorder_error = error;
	report_health(store);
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

static void take_credit(struct store *store, const struct task *task)
{
	const struct store_listener *listener = &store->listener;
	int64_t left = meters_check_credit(&store->meters, task->credit);
	bool was_known = store->credit_known;

	store->credit_known = true;
	if (!was_known && listener->credit_loaded)
		listener->credit_loaded(listener->context, (int)clamp(left, 0, INT_MAX),
					&task->counted);
}

static void take_summary(struct store *store, const struct task *task)
{
	const struct store_listener *listener = &store->listener;

	/* The cabinet already shows the changes that are queued, so these lists would undo them. */
	if (!store->change_count)
		listener->scores_loaded(listener->context, &task->scores);
	take_plays(store, task);
	take_credit(store, task);
	if (!store->volume_known && task->volume.chosen >= 0) {
		store->volume_known = true;
		listener->volume_loaded(listener->context, &task->volume);
	}
}

/* Pulses whose own write failed reach the disk with a later task. */
static void report_pulses(struct store *store, const struct task *task)
{
	const struct store_listener *listener = &store->listener;

	if (task->change.batch.counted.count)
		store->unsaved_pulses = task->change.batch.counted;
	if (!task->saved || !store->unsaved_pulses.count)
		return;
	if (listener->pulses_written)
		listener->pulses_written(listener->context, &store->unsaved_pulses);
	store->unsaved_pulses.count = 0;
}

static int submit_request(struct store *store, const struct store_request *request, bool repeats);

static void conclude(struct store *store, struct task *task)
{
	const struct store_listener *listener = &store->listener;

	if (task->kind == TASK_REQUEST) {
		store->request_count--;
		if (!task->repeats || submit_request(store, &task->request, false) < 0)
			task->request.answered(task->request.context, &task->answer);
		if (task->request.kind == STORE_RESTORE)
			close(task->request.fd);
		if (task->answer.fd >= 0)
			close(task->answer.fd);
	}
	if (task->change.kind == CHANGE_VOLUME)
		store->volume_busy = false;
	if (task->change.kind == CHANGE_BATCH)
		store->batch_busy = false;
	report_pulses(store, task);
	if (task->ends_score)
		listener->score_stored(listener->context, task->saved);
	while (task->refused_scores--)
		listener->score_stored(listener->context, false);
}

static void submit_volume(struct store *store);

static void finish_task(struct job *job)
{
	struct task *task = container_of(job, struct task, job);
	struct store *store = task->store;

	TAILQ_REMOVE(&store->tasks, task, link);
	store->task_count--;
	store->change_count -= task->kind == TASK_CHANGE;

	store->meters.credit_written += task->change.batch.credit_change;
	store->database_health = task->health;
	if (store->database_behind && task->saved)
		state_files_retry(&store->files);
	store->database_behind = !task->saved;
	report_health(store);
	if (task->readable)
		take_summary(store, task);
	conclude(store, task);
	submit_volume(store);
	store_submit_batch(store);

	free(task->answer.rows);
	scores_clear(&task->scores);
	free(task);
}

struct task *store_task_new(struct store *store, enum task_kind kind, int limit)
{
	struct task *task = store->task_count < limit ? malloc(sizeof(*task)) : NULL;

	if (!task)
		return NULL;
	*task = (struct task){
		.job = { .run = run_task, .done = finish_task },
		.store = store,
		.kind = kind,
		.wall_s = store->wall_s,
		.change.wall_s = store->wall_s,
	};
	day_of(store->wall_s, task->change.day);
	return task;
}

void store_submit(struct store *store, struct task *task)
{
	TAILQ_INSERT_TAIL(&store->tasks, task, link);
	store->task_count++;
	store->change_count += task->kind == TASK_CHANGE;
	worker_submit(store->worker, &task->job);
}

static int submit_flush(struct store *store)
{
	struct task *task = store_task_new(store, TASK_FLUSH, TASKS_MAX);

	if (!task)
		return -ENOMEM;
	store_submit(store, task);
	return 0;
}

static void submit_volume(struct store *store)
{
	struct task *task;

	if (!store->volume_changed || store->volume_busy)
		return;
	task = store_task_new(store, TASK_CHANGE, TASKS_MAX);
	if (!task)
		return;
	task->change.kind = CHANGE_VOLUME;
	task->change.volume = store->volume;
	store->volume_changed = false;
	store->volume_busy = true;
	store_submit(store, task);
}

void store_submit_batch(struct store *store)
{
	struct task *task;

	if (!store->meters.due || store->batch_busy)
		return;
	task = store_task_new(store, TASK_CHANGE, TASKS_MAX_FOR_SCORES);
	if (!task)
		return;
	task->change.kind = CHANGE_BATCH;
	meters_take(&store->meters, &task->change.batch);
	store->batch_busy = true;
	store_submit(store, task);
}

bool store_tick(struct store *store, int64_t wall_s, int64_t now_us, bool in_service,
		const struct button_wear wear[BUTTON_COUNT])
{
	char day[RECORD_DAY_SIZE];
	bool is_new;

	store->wall_s = wall_s;
	day_of(wall_s, day);
	meters_tick(&store->meters, store->ticked_day, now_us, in_service, wear);
	store_submit_batch(store);
	is_new = strcmp(day, store->ticked_day) != 0;
	memcpy(store->ticked_day, day, sizeof(day));
	/* A clock that is put right may come to a day that has scores already. */
	if (is_new)
		submit_flush(store);
	return is_new;
}

static void retry(struct store *store)
{
	if (store->database_behind)
		submit_flush(store);
	state_files_retry(&store->files);
}

static int on_retry(sd_event_source *timer, uint64_t due_us, void *context)
{
	struct store *store = context;

	store->retry_us = min(2 * store->retry_us, RETRY_MAX_US);
	retry(store);
	return 0;
}

void store_save_volume(struct store *store, const struct saved_volume *volume)
{
	store->volume = *volume;
	store->volume_known = true;
	store->volume_changed = true;
	submit_volume(store);
}

void store_save_file(struct store *store, const char *name, const char *text)
{
	state_files_save(&store->files, name, text);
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

static int submit_request(struct store *store, const struct store_request *request, bool repeats)
{
	struct task *task = store_task_new(store, TASK_REQUEST, TASKS_MAX);

	if (!task)
		return -EBUSY;
	task->request = *request;
	task->repeats = repeats;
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
	store_submit(store, task);
	return 0;
}

int store_ask(struct store *store, const struct store_request *request)
{
	bool is_sync = request->kind == STORE_SYNC;
	bool changes_wait = store->volume_changed || state_files_waiting(&store->files);

	if (store->request_count >= (is_sync ? REQUESTS_MAX_FOR_SYNCS : REQUESTS_MAX))
		return -EBUSY;
	return submit_request(store, request, is_sync && changes_wait);
}

static int start(struct store *store, sd_event *loop)
{
	struct recorder_listener listener = { recorder_wrote, store };
	int ret = database_open(&store->database, store->directory) ? -ENOMEM : 0;

	if (ret >= 0)
		ret = timer_new(loop, PRIORITY_DEFERRED, on_retry, store, &store->retry_timer);
	if (ret >= 0)
		ret = worker_new(loop, "store", &store->worker);
	if (ret >= 0)
		ret = recorder_new(loop, store->worker, &store->archive, &listener,
				   &store->recorder);
	store->files = (struct state_files){ store->directory, store->worker, file_written, store };
	return ret < 0 ? ret : submit_flush(store);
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
	store->database_health.hint = ""; /* the recorder may report before the first task ends */
	store->wall_s = clock_wall_s();
	day_of(store->wall_s, store->ticked_day);
	store->directory = strdup(directory);
	store->retry_us = RETRY_MIN_US;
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
	if (store->recorder) {
		meters_finish(&store->meters);
		store_submit_batch(store);
		store_drain(store);
		retry(store);
	}
	worker_free(store->worker);
	sd_event_source_disable_unref(store->retry_timer);
	state_files_release(&store->files);
	recorder_free(store->recorder);
	archive_end(&store->archive);
	database_close(&store->database);
	free(store->directory);
	free(store);
}
