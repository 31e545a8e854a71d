// SPDX-License-Identifier: GPL-2.0-or-later
/* A visitor's session with a game: its clock, its recording, and the scores that come out of it. */
#include "cabinet/internal.h"

#include "games/quiz/quiz.h"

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
	event.scripted = cabinet->session.scripted;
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
	session->questions_done = 0;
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

static void observe_quiz(struct cabinet *cabinet)
{
	const struct quiz_round *round = (const void *)cabinet->instance.state;
	enum quiz_verdict verdict = round->verdicts[round->current];

	if (!verdict || cabinet->session.questions_done > round->current)
		return;
	cabinet->session.questions_done = round->current + 1;
	if (verdict != VERDICT_LATE)
		emit(cabinet, (struct cabinet_event){ .kind = EVENT_QUESTION_ANSWERED,
						      .text = quiz_question(round, NULL)->text,
						      .right = verdict == VERDICT_RIGHT });
}

/* Call after each input or deadline, to notice that a game has started or ended. */
static void observe(struct cabinet *cabinet)
{
	struct game_status status = instance_status(&cabinet->instance);
	struct session *session = &cabinet->session;
	struct panel panel;

	if (!session->scoring && status.state == GAME_PLAYING)
		start_scoring(cabinet, status.mode);
	if (session->scoring && cabinet->playing->mode->quiz)
		observe_quiz(cabinet);

	if (session->scoring && (status.state == GAME_WON || status.state == GAME_LOST)) {
		instance_panel(&cabinet->instance, instance_language(cabinet), &panel);
		session->last_lamps = panel.lamps;
		finish_scoring(cabinet, status.state == GAME_WON ? OUTCOME_WON : OUTCOME_LOST);
		cabinet_enter(cabinet, VIEW_RESULT);
	} else if (cabinet->view == VIEW_GAME && cabinet->instance.time_up) {
		/* The game never began, so it is not counted. */
		session->won = false;
		score_game(cabinet, OUTCOME_ABANDONED, 0);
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
		/* Somebody at the cabinet has started the next game. */
		cabinet->session.scripted = false;
	}
	apply(cabinet, kind, index, value);
	observe(cabinet);
}

void session_begin(struct cabinet *cabinet, const struct catalogue_entry *entry)
{
	const struct game_setup setup = {
		.speed_percent = visit_speed_percent(cabinet),
		.time_limit_s = cabinet->catalogue->time_limit_seconds,
		.one_button = visit_has_one_button(cabinet),
		.scan_ms = visit_scan_ms(cabinet),
	};

	if (!cabinet->commanded && !credits_admit(cabinet))
		return;
	session_end(cabinet);
	cabinet_start_instance(cabinet, entry, setup);
	cabinet->menu.quick = false;
	cabinet->session = (struct session){
		.open = true,
		.free_game = cabinet->commanded,
		.scripted = cabinet->commanded || cabinet->scripted,
		.quiet_since_us = cabinet->now_us,
		.rank = -1,
	};
	emit(cabinet, (struct cabinet_event){ .kind = EVENT_PLAY_BEGAN });
	for (int id = 0; id < SWITCH_SERVICE; id++)
		if ((cabinet->switches ^ SWITCHES_PLAYING) & BIT(id))
			apply(cabinet, INPUT_SWITCH, id, !!(cabinet->switches & BIT(id)));
	cabinet_enter(cabinet, VIEW_GAME);
	observe(cabinet);
}

void session_play(struct cabinet *cabinet, const struct catalogue_entry *entry, unsigned int button)
{
	session_begin(cabinet, entry);
	cabinet->session.play_button = button;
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
	struct game_status before = instance_status(&cabinet->instance), after;

	instance_advance(&cabinet->instance, instance_time_us(cabinet));
	after = instance_status(&cabinet->instance);
	/* A visitor is not idle while Simon plays its sequence, or while the game scores. */
	if (!before.waiting)
		cabinet->session.quiet_since_us = cabinet->now_us;
	if (!before.waiting || after.score != before.score || after.state != before.state)
		cabinet->active_us = cabinet->now_us;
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

void session_resume(struct cabinet *cabinet)
{
	cabinet->session.paused = false;
	cabinet->session.quiet_since_us = cabinet->now_us;
	cabinet->instance_epoch_us = cabinet->now_us - cabinet->instance.now_us;
	cabinet_enter(cabinet, VIEW_GAME);
}

void session_continue(struct cabinet *cabinet)
{
	session_save_score(cabinet);
	if (instance_status(&cabinet->instance).stage != STAGE_ASKING_AGAIN ||
	    !credits_suffice(cabinet)) {
		cabinet_go_home(cabinet);
		return;
	}
	/* The next game belongs to whoever answers "Play again?". */
	cabinet->session.scripted = false;
	session_resume(cabinet);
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
