// SPDX-License-Identifier: GPL-2.0-or-later
/* A visitor's session with a game: its clock, its recording, and the scores that come out of it. */
#include "cabinet/internal.h"

const char *const outcome_names[] = {
	[OUTCOME_WON] = "won",
	[OUTCOME_LOST] = "lost",
	[OUTCOME_ABANDONED] = "abandoned",
};

static void emit(const struct cabinet *cabinet, struct cabinet_event event)
{
	event.game = cabinet->instance.game;
	event.setup = &cabinet->instance.setup;
	event.leaderboard = cabinet_leaderboard(cabinet, cabinet->playing);
	event.score = cabinet->session.score;
	score_censor(&event.score, &cabinet->catalogue->blocked_initials);
	event.rank = cabinet->session.rank;
	cabinet_emit(cabinet, &event);
}

static int64_t instance_time_us(const struct cabinet *cabinet)
{
	if (cabinet->session.paused)
		return cabinet->instance.now_us;
	return cabinet->now_us - cabinet->instance_epoch_us;
}

static void start_scoring(struct cabinet *cabinet, int mode)
{
	const struct game_instance *instance = &cabinet->instance;
	struct session *session = &cabinet->session;

	if (!session->free_game)
		credits_charge(cabinet);
	session->free_game = false;
	session->scoring = true;
	session->started_us = instance->now_us;
	session->score = (struct score){ 0 };
	cabinet->playing = catalogue_find(cabinet->instance_catalogue, instance->game->name,
					  instance->game->modes[mode].name);
	emit(cabinet, (struct cabinet_event){ .kind = EVENT_GAME_STARTED });
}

static void finish_scoring(struct cabinet *cabinet, enum game_outcome outcome)
{
	struct session *session = &cabinet->session;
	struct cabinet_event event = { .kind = EVENT_GAME_FINISHED, .outcome = outcome };

	session->scoring = false;
	session->won = outcome == OUTCOME_WON;
	event.time_us = cabinet->instance.now_us - session->started_us;
	score_game(cabinet, outcome, event.time_us);
	emit(cabinet, event);
	if (session->rank >= 0)
		emit(cabinet, (struct cabinet_event){ .kind = EVENT_SCORE_RANKED });
}

void session_initials_changed(struct cabinet *cabinet)
{
	score_check_initials(cabinet);
	emit(cabinet, (struct cabinet_event){ .kind = EVENT_INITIALS_CHANGED });
}

void session_save_score(struct cabinet *cabinet)
{
	struct session *session = &cabinet->session;

	if (session->rank < 0)
		return;
	score_keep(cabinet);
	emit(cabinet, (struct cabinet_event){ .kind = EVENT_HIGH_SCORE });
	session->rank = -1;
}

static void abandon(struct cabinet *cabinet)
{
	if (cabinet->session.scoring)
		finish_scoring(cabinet, OUTCOME_ABANDONED);
	session_save_score(cabinet);
}

/* Call after each input or deadline, to notice that a game has started or ended. */
static void observe(struct cabinet *cabinet)
{
	struct game_status status = instance_status(&cabinet->instance);
	struct session *session = &cabinet->session;
	struct panel panel;

	if (!session->scoring && status.state == GAME_PLAYING)
		start_scoring(cabinet, status.mode);

	if (session->scoring && (status.state == GAME_WON || status.state == GAME_LOST)) {
		instance_panel(&cabinet->instance, instance_language(cabinet), &panel);
		session->last_lamps = panel.lamps;
		finish_scoring(cabinet, status.state == GAME_WON ? OUTCOME_WON : OUTCOME_LOST);
		cabinet_enter(cabinet, VIEW_RESULT);
	} else if (cabinet->view == VIEW_GAME && status.stage == STAGE_OVER) {
		cabinet_go_home(cabinet);
	}
}

static void apply(struct cabinet *cabinet, enum input_kind kind, int index, int value)
{
	struct input input = { instance_time_us(cabinet), kind, index, value };

	input.time_us = instance_input(&cabinet->instance, &input);
	emit(cabinet, (struct cabinet_event){ .kind = EVENT_PLAY_INPUT, .input = input });
}

void session_input(struct cabinet *cabinet, enum input_kind kind, int index, int value)
{
	if (!cabinet->session.open)
		return;
	if (kind == INPUT_SWITCH && index == SWITCH_RESET) {
		abandon(cabinet);
		if (!cabinet->session.free_game && !credits_admit(cabinet)) {
			cabinet_go_home(cabinet);
			return;
		}
	}
	apply(cabinet, kind, index, value);
	observe(cabinet);
}

void session_begin(struct cabinet *cabinet, const struct catalogue_entry *entry)
{
	if (!cabinet->scripted && !credits_admit(cabinet))
		return;
	session_end(cabinet);
	cabinet_start_instance(cabinet, entry);
	cabinet->session =
		(struct session){ .open = true, .free_game = cabinet->scripted, .rank = -1 };
	emit(cabinet, (struct cabinet_event){ .kind = EVENT_PLAY_BEGAN });
	for (int id = 0; id < SWITCH_SERVICE; id++)
		if ((cabinet->switches ^ SWITCHES_PLAYING) & BIT(id))
			apply(cabinet, INPUT_SWITCH, id, !!(cabinet->switches & BIT(id)));
	cabinet_enter(cabinet, VIEW_GAME);
	observe(cabinet);
}

int64_t session_deadline_us(const struct cabinet *cabinet)
{
	int64_t due_us;

	if (!cabinet->session.open || cabinet->session.paused)
		return TIME_NEVER;
	due_us = instance_deadline_us(&cabinet->instance);
	return due_us == TIME_NEVER ? TIME_NEVER : cabinet->instance_epoch_us + due_us;
}

void session_advance(struct cabinet *cabinet)
{
	/* Playback is not waiting, so the idle time counts from its end. */
	if (!instance_status(&cabinet->instance).waiting)
		cabinet->active_us = cabinet->now_us;
	instance_advance(&cabinet->instance, instance_time_us(cabinet));
	observe(cabinet);
}

void session_pause(struct cabinet *cabinet)
{
	struct game_instance *instance = &cabinet->instance;

	for (int button = 0; button < BUTTON_COUNT; button++)
		if (instance->held & BIT(button))
			apply(cabinet, INPUT_RELEASE, button, 0);
	while (instance_status(instance).stage == STAGE_CLOSING &&
	       instance_deadline_us(instance) != TIME_NEVER)
		instance_advance(instance, instance_deadline_us(instance));
	cabinet->session.paused = true;
}

void session_continue(struct cabinet *cabinet)
{
	session_save_score(cabinet);
	if (instance_status(&cabinet->instance).stage != STAGE_ASKING_AGAIN ||
	    !credits_suffice(cabinet)) {
		cabinet_go_home(cabinet);
		return;
	}
	cabinet->session.paused = false;
	cabinet->instance_epoch_us = cabinet->now_us - cabinet->instance.now_us;
	cabinet_enter(cabinet, VIEW_GAME);
}

void session_end(struct cabinet *cabinet)
{
	struct cabinet_event event = { .kind = EVENT_PLAY_ENDED };

	if (!cabinet->session.open)
		return;
	abandon(cabinet);
	cabinet->session.open = false;
	event.time_us = max(instance_time_us(cabinet), cabinet->instance.now_us);
	emit(cabinet, event);
}
