// SPDX-License-Identifier: GPL-2.0-or-later
/* The game itself, and the ways to leave it: a chord, or with one button a pause. */
#include "cabinet/time_up.h"
#include "cabinet/widgets.h"
#include "games/common/hud.h"

/* How long a game with one button goes without a press before it pauses. */
#define QUIET_STEERING_US (10 * US_PER_S)
#define QUIET_SCAN_STEPS 12
#define QUIET_US_MAX (35 * US_PER_S)

bool game_is_paused(const struct cabinet *cabinet)
{
	return cabinet->view == VIEW_GAME && cabinet->session.paused;
}

static bool is_steered(const struct cabinet *cabinet)
{
	return cabinet->playing->mode->instructions->one_button.kind != ONE_BUTTON_CHOOSE;
}

/*
 * Some games start on any button, and also act on it. A visitor who repeats the button that chose
 * "Play" means only "start", so the game gets the press that one-button play would send.
 */
static void press_in_game(struct cabinet *cabinet, enum button button)
{
	struct game_status status = instance_status(&cabinet->instance);
	bool means_go = cabinet->session.play_button & BIT(button) && status.state == GAME_READY &&
			__builtin_popcount(status.choices) == 1;

	cabinet->session.play_button = 0;
	if (!means_go) {
		session_input(cabinet, INPUT_PRESS, button, 0);
		return;
	}
	session_input(cabinet, INPUT_PRESS, __builtin_ctz(status.choices), 0);
	session_input(cabinet, INPUT_RELEASE, __builtin_ctz(status.choices), 0);
}

static void press(struct cabinet *cabinet, enum button button)
{
	if (!game_is_paused(cabinet))
		press_in_game(cabinet, button);
	else if (button == BUTTON_BACK)
		cabinet_go_home(cabinet);
	else
		session_resume(cabinet);
}

/* When a one-button game pauses. It never does with lamps alone, which cannot show the choices. */
static int64_t deadline_us(const struct cabinet *cabinet)
{
	const struct game_setup *setup = &cabinet->instance.setup;
	int64_t quiet_us = QUIET_STEERING_US * 100 / setup->speed_percent;

	if (!setup->one_button || cabinet->session.paused ||
	    !instance_status(&cabinet->instance).waiting || cabinet->switches != SWITCHES_PLAYING ||
	    !(cabinet->platform.has_screen || cabinet->platform.has_lcd))
		return TIME_NEVER;
	if (!is_steered(cabinet))
		quiet_us = max(quiet_us, QUIET_SCAN_STEPS * US_PER_MS * setup->scan_ms);
	return cabinet->session.quiet_since_us + min(quiet_us, QUIET_US_MAX);
}

static void pause_game(struct cabinet *cabinet)
{
	session_advance(cabinet);
	session_pause(cabinet);
	scan_restart(cabinet);
}

static int scan_count(const struct cabinet *cabinet)
{
	return game_is_paused(cabinet);
}

static void panel(const struct cabinet *cabinet, struct panel *panel)
{
	instance_panel(&cabinet->instance, instance_language(cabinet), panel);
	if (!game_is_paused(cabinet))
		return;
	panel->lamps = 0;
	panel->tone_hz = 0;
	panel->clip = NULL;
	cabinet_set_lcd(
		cabinet, panel,
		cabinet_message(choice_is_marked(cabinet) ? CABINET_CONTINUE : CABINET_LEAVE));
}

static void draw_pause(const struct cabinet *cabinet, struct scene *scene)
{
	const struct message *const labels[BUTTON_COUNT] = {
		[BUTTON_BACK] = cabinet_message(CABINET_LEAVE),
		[BUTTON_CONFIRM] = cabinet_message(CABINET_CONTINUE),
	};
	struct box card = box_around(MIDDLE, FIELD_HEIGHT / 2, 480, scene_scaled(scene, 200));

	draw_card(scene, card, COLOUR_ACCENT);
	card = box_inset(card, 20, 16);
	draw_text(scene, box_cut_top(&card, card.h * 36 / 100), 40, COLOUR_TEXT,
		  cabinet_text(cabinet, CABINET_PAUSED));
	draw_text(scene, box_cut_bottom(&card, card.h * 40 / 100), 20, COLOUR_MUTED,
		  cabinet_text(cabinet, CABINET_PRESS_WHEN_LIT));
	draw_scan_stops(cabinet, scene, card, labels);
	scene->moving = false;
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	if (cabinet->switches & BIT(SWITCH_RESET)) {
		scene_text(scene, box_at(PAGE_MARGIN, 226, PAGE_WIDTH, 26), ALIGN_CENTRE,
			   COLOUR_MUTED, cabinet_text(cabinet, CABINET_RESET_IS_ON));
		return;
	}
	instance_draw(&cabinet->instance, instance_language(cabinet), scene);
	draw_game_side_panels(cabinet, scene);
	time_up_draw(&cabinet->instance, scene);
	if (game_is_paused(cabinet))
		draw_pause(cabinet, scene);
	else if (cabinet->instance.setup.one_button && is_steered(cabinet) &&
		 !cabinet->instance.one_button.direction && cabinet->view == VIEW_GAME)
		hud_hint(scene, FIELD_HEIGHT / 2 + 16, 0,
			 cabinet_text(cabinet, CABINET_PRESS_TO_REVERSE));
}

const struct view game_view = {
	.press = press,
	.deadline_us = deadline_us,
	.expire = pause_game,
	.panel = panel,
	.draw = draw,
	.scan_count = scan_count,
	.scan_buttons = BIT(BUTTON_BACK),
};
