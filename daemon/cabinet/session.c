// SPDX-License-Identifier: GPL-2.0-or-later
/* A visitor's play: its clock, its recording, and the scores that come out of it. */
#include "cabinet/internal.h"

const char *const outcome_names[] = {
	[OUTCOME_WON] = "won",
	[OUTCOME_LOST] = "lost",
	[OUTCOME_ABANDONED] = "abandoned",
};

static void tell(const struct cabinet *cabinet, struct cabinet_event event)
{
	event.game = cabinet->play.game;
	event.setup = &cabinet->play.setup;
	event.contest = cabinet->match.contest;
	event.score = cabinet->match.score;
	event.rank = cabinet->match.rank;
	cabinet_tell(cabinet, &event);
}

static int64_t play_time_us(const struct cabinet *cabinet)
{
	if (cabinet->match.paused)
		return cabinet->play.now_us;
	return cabinet->now_us - cabinet->play_epoch_us;
}

static void start_scoring(struct cabinet *cabinet, int mode)
{
	const struct play *play = &cabinet->play;
	struct match *match = &cabinet->match;

	match->scoring = true;
	match->started_us = play->now_us;
	match->score = (struct score){ 0 };
	match->contest.mode = mode;
	match->contest.eased =
		play->setup.flash_limit && play->game->modes[mode].eased_by_flash_limit;
	tell(cabinet, (struct cabinet_event){ .kind = EVENT_GAME_STARTED });
}

static void finish_scoring(struct cabinet *cabinet, enum game_outcome outcome)
{
	struct match *match = &cabinet->match;
	struct score_list *list = scores_list(&cabinet->scores, match->contest);
	struct cabinet_event event = { .kind = EVENT_GAME_FINISHED, .outcome = outcome };

	match->scoring = false;
	match->won = outcome == OUTCOME_WON;
	match->score.points = play_status(&cabinet->play).score;
	match->rank = score_list_rank(list, match->score.points);
	if (outcome != OUTCOME_ABANDONED)
		score_list_note_result(list, match->score.points);
	event.time_us = cabinet->play.now_us - match->started_us;
	tell(cabinet, event);
}

void match_save_score(struct cabinet *cabinet)
{
	struct match *match = &cabinet->match;
	struct score_list *list = scores_list(&cabinet->scores, match->contest);

	if (match->rank < 0)
		return;
	score_list_insert(list, &match->score);
	tell(cabinet, (struct cabinet_event){ .kind = EVENT_HIGH_SCORE });
	match->rank = -1;
}

static void abandon(struct cabinet *cabinet)
{
	if (cabinet->match.scoring)
		finish_scoring(cabinet, OUTCOME_ABANDONED);
	match_save_score(cabinet);
}

/* After anything that may have changed the play. */
static void observe(struct cabinet *cabinet)
{
	struct game_status status = play_status(&cabinet->play);
	struct match *match = &cabinet->match;
	struct panel panel;

	if (!match->scoring && status.state == GAME_PLAYING)
		start_scoring(cabinet, status.mode);

	if (match->scoring && (status.state == GAME_WON || status.state == GAME_LOST)) {
		play_panel(&cabinet->play, &panel);
		match->last_lamps = panel.lamps;
		finish_scoring(cabinet, status.state == GAME_WON ? OUTCOME_WON : OUTCOME_LOST);
		cabinet_enter(cabinet, VIEW_RESULT);
	} else if (cabinet->view == VIEW_GAME && status.stage == STAGE_OVER) {
		cabinet_go_home(cabinet);
	}
}

static void apply(struct cabinet *cabinet, enum input_kind kind, int index, int value)
{
	struct input input = { play_time_us(cabinet), kind, index, value };

	input.time_us = play_input(&cabinet->play, &input);
	tell(cabinet, (struct cabinet_event){ .kind = EVENT_PLAY_INPUT, .input = input });
}

void match_input(struct cabinet *cabinet, enum input_kind kind, int index, int value)
{
	if (!cabinet->match.open)
		return;
	if (kind == INPUT_SWITCH && index == SWITCH_RESET)
		abandon(cabinet);
	apply(cabinet, kind, index, value);
	observe(cabinet);
}

void match_begin(struct cabinet *cabinet, int game, int mode)
{
	match_end(cabinet);
	cabinet_start_play(cabinet, game, mode);
	cabinet->match = (struct match){
		.open = true,
		.contest = offer_contest(cabinet->offer, game, mode),
		.rank = -1,
	};
	tell(cabinet, (struct cabinet_event){ .kind = EVENT_PLAY_BEGAN });
	for (int id = 0; id < SWITCH_SERVICE; id++)
		if ((cabinet->switches ^ SWITCHES_PLAYING) & BIT(id))
			apply(cabinet, INPUT_SWITCH, id, !!(cabinet->switches & BIT(id)));
	cabinet_enter(cabinet, VIEW_GAME);
	observe(cabinet);
}

int64_t match_deadline_us(const struct cabinet *cabinet)
{
	int64_t due_us;

	if (!cabinet->match.open || cabinet->match.paused)
		return TIME_NEVER;
	due_us = play_deadline_us(&cabinet->play);
	return due_us == TIME_NEVER ? TIME_NEVER : cabinet->play_epoch_us + due_us;
}

void match_advance(struct cabinet *cabinet)
{
	/* Playback is not waiting, so the idle time counts from its end. */
	if (!play_status(&cabinet->play).waiting)
		cabinet->active_us = cabinet->now_us;
	play_advance(&cabinet->play, play_time_us(cabinet));
	observe(cabinet);
}

void match_pause(struct cabinet *cabinet)
{
	struct play *play = &cabinet->play;

	for (int button = 0; button < BUTTON_COUNT; button++)
		if (play->held & BIT(button))
			apply(cabinet, INPUT_RELEASE, button, 0);
	while (play_status(play).stage == STAGE_CLOSING && play_deadline_us(play) != TIME_NEVER)
		play_advance(play, play_deadline_us(play));
	cabinet->match.paused = true;
}

void match_go_on(struct cabinet *cabinet)
{
	match_save_score(cabinet);
	if (play_status(&cabinet->play).stage != STAGE_ASKING_AGAIN) {
		cabinet_go_home(cabinet);
		return;
	}
	cabinet->match.paused = false;
	cabinet->play_epoch_us = cabinet->now_us - cabinet->play.now_us;
	cabinet_enter(cabinet, VIEW_GAME);
}

void match_end(struct cabinet *cabinet)
{
	struct cabinet_event event = { .kind = EVENT_PLAY_ENDED };

	if (!cabinet->match.open)
		return;
	abandon(cabinet);
	cabinet->match.open = false;
	event.time_us = max(play_time_us(cabinet), cabinet->play.now_us);
	tell(cabinet, event);
}
