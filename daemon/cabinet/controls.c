// SPDX-License-Identifier: GPL-2.0-or-later
/* Where each press, switch and turn of the spinner goes. */
#include "cabinet/internal.h"

/* Somebody who is still firing presses more often than this. */
#define PRESS_PAUSE_US (700 * US_PER_MS)
#define TOGETHER_US (500 * US_PER_MS)

/* One broken button must not trap a visitor in a game. */
static bool chord_held(const struct cabinet *cabinet)
{
	unsigned int missing = cabinet->playing->mode->instructions->leave_chord & ~cabinet->held;

	for (int button = 0; button < BUTTON_COUNT; button++)
		if (missing == BIT(button))
			return cabinet->platform.wear[button].fault != BUTTON_HEALTHY;
	return !missing;
}

/* Two players may each come to hold both their buttons, so in a duel all must go down together. */
static bool chord_begins(const struct cabinet *cabinet)
{
	if (cabinet->view != VIEW_GAME && cabinet->view != VIEW_RESULT)
		return false;
	if (cabinet->playing->mode->two_players &&
	    cabinet->now_us - cabinet->held_since_us > TOGETHER_US)
		return false;
	return chord_held(cabinet);
}

int64_t chord_deadline_us(const struct cabinet *cabinet)
{
	return cabinet->chord_us == TIME_NEVER ? TIME_NEVER : cabinet->chord_us + LEAVE_HOLD_US;
}

bool presses_have_paused(const struct cabinet *cabinet)
{
	return cabinet->chord_us == TIME_NEVER &&
	       cabinet->now_us - cabinet->pressed_us >= PRESS_PAUSE_US;
}

static bool choosing(const struct cabinet *cabinet)
{
	return cabinet->view == VIEW_ATTRACT || cabinet->view == VIEW_MENU ||
	       cabinet->view == VIEW_HOWTO;
}

/* Simon is the one game that needs no screen. */
const struct catalogue_entry *mode_without_screen(const struct cabinet *cabinet)
{
	const struct catalogue_entry *best = catalogue_find(
		cabinet->catalogue, "simon", cabinet->platform.has_lcd ? "lcd" : "classic");

	return best->offered ? best : catalogue_first(cabinet->catalogue, "simon");
}

void cabinet_start_without_screen(struct cabinet *cabinet)
{
	if (mode_without_screen(cabinet))
		session_play(cabinet, mode_without_screen(cabinet), 0);
	else
		cabinet_enter(cabinet, VIEW_ATTRACT);
	/* Attract has no idle timeout, so a press that found no credit must leave no visit open. */
	if (cabinet->view == VIEW_ATTRACT)
		cabinet->visit = (struct visit){ 0 };
}

static bool takes_visitors(const struct cabinet *cabinet)
{
	return cabinet->view != VIEW_SERVICE && !cabinet->asleep && !cabinet->out_of_order &&
	       (cabinet->view != VIEW_ATTRACT || cabinet->platform.has_screen ||
		mode_without_screen(cabinet));
}

static void press_in_view(struct cabinet *cabinet, enum button button)
{
	const struct view *view = views[cabinet->view];

	if (!(cabinet->accessibility.lone_button & BIT(button)))
		cabinet->accessibility.lone_button = 0;

	if (offer_is_showing(cabinet))
		offer_accept(cabinet, button);
	else if (cabinet->view == VIEW_ATTRACT && !takes_visitors(cabinet))
		return;
	else if (cabinet->view != VIEW_ATTRACT && choosing(cabinet) &&
		 !cabinet->platform.has_screen)
		cabinet_start_without_screen(cabinet);
	else if (scan_is_running(cabinet))
		scan_press(cabinet);
	else if (view->press)
		view->press(cabinet, button);
}

static void press(struct cabinet *cabinet, enum button button)
{
	bool asked = idle_countdown_s(cabinet) && cabinet->platform.has_screen &&
		     cabinet->switches & BIT(SWITCH_SCREEN);

	if (cabinet->held & BIT(button))
		return;
	if (!cabinet->held)
		cabinet->held_since_us = cabinet->now_us;
	cabinet->held |= BIT(button);
	cabinet->active_us = cabinet->now_us;
	cabinet->session.scripted |= cabinet->scripted && cabinet->view == VIEW_GAME;
	cabinet->session.quiet_since_us = cabinet->now_us;
	if (takes_visitors(cabinet))
		visit_note_press(cabinet, button);

	if (chord_begins(cabinet))
		cabinet->chord_us = cabinet->now_us;
	/* The answer to "Still there?" does nothing else. */
	if (!asked)
		press_in_view(cabinet, button);
	cabinet->pressed_us = cabinet->now_us;
}

static void release(struct cabinet *cabinet, enum button button)
{
	cabinet->held &= ~BIT(button);
	if (!chord_held(cabinet))
		cabinet->chord_us = TIME_NEVER;
	if (cabinet->instance.held & BIT(button))
		session_input(cabinet, INPUT_RELEASE, button, 0);
}

static void flip_service(struct cabinet *cabinet, bool on)
{
	if (on)
		cabinet_enter(cabinet, VIEW_SERVICE);
	else
		cabinet_rest(cabinet);
}

/* Start the game again with the present options, in its first mode and not one that it led to. */
static void restart(struct cabinet *cabinet)
{
	const struct game *game = cabinet->instance.game;
	const char *mode = game->modes[cabinet->instance.setup.mode].name;
	const struct catalogue_entry *entry = catalogue_find(cabinet->catalogue, game->name, mode);

	/* A reload may have taken its quiz away. */
	if (entry)
		session_begin(cabinet, entry);
	else
		cabinet_go_home(cabinet);
}

static void flip(struct cabinet *cabinet, enum switch_id id, bool on)
{
	bool finished = cabinet->view == VIEW_RESULT || cabinet->view == VIEW_INITIALS;

	if (!!(cabinet->switches & BIT(id)) == on)
		return;
	cabinet->switches ^= BIT(id);
	cabinet->active_us = cabinet->now_us;

	if (id == SWITCH_SERVICE)
		flip_service(cabinet, on);
	else if (id == SWITCH_RESET && finished)
		restart(cabinet);
	else if (id == SWITCH_RESET && !on && choosing(cabinet) && !cabinet->platform.has_screen)
		cabinet_start_without_screen(cabinet);
	else
		session_input(cabinet, INPUT_SWITCH, id, on);
}

/* A trackball is easily jogged, so it counts as input only during a game. */
static void point(struct cabinet *cabinet, int pixels)
{
	if (cabinet->view != VIEW_GAME || game_is_paused(cabinet))
		return;
	cabinet->active_us = cabinet->now_us;
	cabinet->session.quiet_since_us = cabinet->now_us;
	session_input(cabinet, INPUT_POINTER, 0, clamp(pixels, -POINTER_MAX, POINTER_MAX));
}

void cabinet_input(struct cabinet *cabinet, const struct input *input)
{
	cabinet_advance(cabinet, input->time_us - 1);
	cabinet->now_us = max(cabinet->now_us, input->time_us);

	switch (input->kind) {
	case INPUT_PRESS:
		press(cabinet, input->index);
		break;
	case INPUT_RELEASE:
		release(cabinet, input->index);
		break;
	case INPUT_SWITCH:
		flip(cabinet, input->index, input->value);
		break;
	case INPUT_POINTER:
		point(cabinet, input->value);
		break;
	case INPUT_CUE_SHOWN:
		if (cabinet->view == VIEW_GAME && instance_status(&cabinet->instance).cue_unseen)
			session_input(cabinet, INPUT_CUE_SHOWN, 0, 0);
		break;
	}
}

void cabinet_scripted_input(struct cabinet *cabinet, const struct input *input)
{
	cabinet_advance(cabinet, input->time_us - 1);
	cabinet->scripted = true;
	cabinet_input(cabinet, input);
	cabinet->scripted = false;
}

void cabinet_autoplay(struct cabinet *cabinet, struct bot *bot, int64_t now_us)
{
	struct input inputs[BUTTON_COUNT];
	int count;

	cabinet_advance(cabinet, now_us);
	if (cabinet->view != VIEW_GAME || game_is_paused(cabinet))
		return;
	session_advance(cabinet);
	count = bot_decide(bot, &cabinet->instance, inputs);
	for (int i = 0; i < count; i++) {
		inputs[i].time_us = now_us;
		cabinet_input(cabinet, &inputs[i]);
	}
}
