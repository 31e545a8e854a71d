// SPDX-License-Identifier: GPL-2.0-or-later
/* Turns the cabinet's events into changes to the database, and lines of a recording. */
#include "store/internal.h"

static struct task *new_change(struct store *store, enum change_kind kind,
			       const struct cabinet_event *event, int limit)
{
	struct task *task = store_task_new(store, TASK_CHANGE, limit);

	if (!task)
		return NULL;
	task->change.kind = kind;
	task->change.leaderboard = event->leaderboard;
	task->change.leaderboard.scripted |= event->scripted;
	task->change.score = event->score;
	task->change.outcome = event->outcome;
	task->change.seconds = (event->time_us + US_PER_S / 2) / US_PER_S;
	return task;
}

static void note_result(struct store *store, const struct cabinet_event *event)
{
	struct task *task = new_change(store, CHANGE_RESULT, event, TASKS_MAX);

	if (task)
		store_submit(store, task);
}

static void note_answer(struct store *store, const struct cabinet_event *event)
{
	struct task *task =
		event->scripted ? NULL : new_change(store, CHANGE_ANSWER, event, TASKS_MAX);

	if (!task)
		return;
	copy_printable(task->change.question, sizeof(task->change.question), event->text ?: "");
	task->change.correct = event->right;
	store_submit(store, task);
}

/* The first of a score's events that is not turned away adds its row. Later ones update it. */
static void note_score(struct store *store, const struct cabinet_event *event)
{
	bool is_new = !store->score_open || event->kind == EVENT_SCORE_RANKED;
	bool is_last = event->kind == EVENT_HIGH_SCORE;
	struct task *task = new_change(
		store, is_new ? CHANGE_SCORE : CHANGE_INITIALS, event,
		event->kind == EVENT_INITIALS_CHANGED ? TASKS_MAX : TASKS_MAX_FOR_SCORES);

	store->score_open = !is_last && (task || !is_new);
	if (is_new)
		store->score_wall_s = store->wall_s;
	if (task) {
		task->change.wall_s = store->score_wall_s;
		task->ends_score = is_last;
		store_submit(store, task);
	} else if (is_last && store->task_count) {
		TAILQ_LAST(&store->tasks, task_list)->refused_scores++;
	}
}

void store_note(struct store *store, const struct cabinet_event *event, int64_t wall_s)
{
	store->wall_s = wall_s;
	meters_note(&store->meters, event, wall_s);
	store_submit_batch(store);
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
		note_result(store, event);
		break;
	case EVENT_SCORE_RANKED:
	case EVENT_INITIALS_CHANGED:
	case EVENT_HIGH_SCORE:
		note_score(store, event);
		break;
	case EVENT_QUESTION_ANSWERED:
		note_answer(store, event);
		break;
	case EVENT_GAME_STARTED:
	case EVENT_VISIT_ENDED:
	case EVENT_COIN:
	case EVENT_CREDIT_SPENT:
	case EVENT_SCORES_CLEARED:
	case EVENT_VOLUME_CHOSEN:
	case EVENT_RELAY_TESTED:
		break;
	}
}
