/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What store.c and events.c share. Outsiders use store.h. */
#ifndef GAMEBOARD_STORE_INTERNAL_H
#define GAMEBOARD_STORE_INTERNAL_H

#include "store/database.h"
#include "store/recorder.h"
#include "store/state_file.h"
#include "store/store.h"

/* Limits on waiting tasks, for a disk that hangs. High scores are the last to be turned away. */
#define REQUESTS_MAX 4
#define REQUESTS_MAX_FOR_SYNCS 32
#define TASKS_MAX 64
#define TASKS_MAX_FOR_SCORES 128

enum task_kind { TASK_FLUSH, TASK_CHANGE, TASK_REQUEST };

struct task {
	struct job job;
	TAILQ_ENTRY(task) link;
	struct store *store;

	enum task_kind kind;
	int64_t wall_s; /* when it was made */
	struct change change; /* its day is set in every task */
	struct store_request request;
	bool repeats; /* a sync that is ahead of merged changes, and queues again behind them */
	bool ends_score; /* so the cabinet waits for its outcome */
	int refused_scores; /* that came after it, and must be answered after it */

	/* What the thread found. */
	bool saved, readable;
	struct store_answer answer;
	struct health health;
	struct store_plays plays;
	struct saved_volume volume;
	int64_t credit;
	struct pulse_count counted;
	struct scores scores;
};

struct store {
	struct store_listener listener;
	struct health_listener health_listener;
	struct worker *worker;
	struct recorder *recorder;
	struct state_files files;
	sd_event_source *retry_timer;
	int64_t retry_us;

	TAILQ_HEAD(task_list, task) tasks;
	int task_count, request_count, change_count;

	int64_t wall_s; /* when last told */
	char ticked_day[RECORD_DAY_SIZE];
	bool score_open; /* a score is stored, and its initials may still change */
	int64_t score_wall_s; /* of that score */
	char counted_day[RECORD_DAY_SIZE];
	struct store_plays plays;
	struct health database_health;
	bool database_behind;
	int recorder_error;
	struct saved_volume volume;
	bool volume_known, volume_changed, volume_busy;
	struct meters meters;
	bool batch_busy, credit_known;
	struct pulse_count unsaved_pulses; /* up to the last that waits for the disk; or 0 */

	/* Used only by the store's thread. */
	char *directory;
	struct database database;
	struct archive archive;
};

/* NULL if @limit tasks are waiting already, or for lack of memory. */
struct task *store_task_new(struct store *store, enum task_kind kind, int limit);
void store_submit(struct store *store, struct task *task);
/* Write what the meters have counted, if that is due. */
void store_submit_batch(struct store *store);

#endif
