// SPDX-License-Identifier: GPL-2.0-or-later
/* The cabinet's output: status, panel, sounds, trace fields and scene. */
#include "cabinet/internal.h"
#include "cabinet/time_up.h"

static bool has_instance(const struct cabinet *cabinet)
{
	return cabinet->session.open || attract_is_playing(cabinet);
}

static bool blanked(const struct cabinet *cabinet)
{
	if (cabinet->view == VIEW_SERVICE)
		return false;
	return cabinet->view == VIEW_ASLEEP || !(cabinet->switches & BIT(SWITCH_SCREEN));
}

struct cabinet_status cabinet_status(const struct cabinet *cabinet)
{
	struct cabinet_status status = {
		.view = cabinet->view,
		.switches = cabinet->switches,
		.blocking_switches = cabinet->switches ^ SWITCHES_PLAYING,
		.blanked = blanked(cabinet),
		.testing_buttons = service_is_testing_buttons(cabinet),
		.language = cabinet->language->code,
	};

	if (has_instance(cabinet)) {
		status.game = cabinet->instance.game;
		status.instance = instance_status(&cabinet->instance);
	}
	if (cabinet->view == VIEW_GAME)
		status.buttons_in_play = cabinet->instance.held;
	return status;
}

static bool has_music(const struct cabinet *cabinet)
{
	struct game_status status;

	if (cabinet->switches != SWITCHES_PLAYING || cabinet->out_of_order)
		return false;
	if (cabinet->view == VIEW_ATTRACT)
		return cabinet->catalogue->attract_sound;
	if (!cabinet->session.open || cabinet->instance.game->music)
		return true;
	/* Where the tones are the game, as in Simon, music plays only in its dialogues. */
	status = instance_status(&cabinet->instance);
	return status.state != GAME_PLAYING && status.waiting;
}

bool cabinet_take_sound(struct cabinet *cabinet, struct game_event *sound)
{
	bool audible = cabinet->session.open ||
		       (attract_is_playing(cabinet) && cabinet->catalogue->attract_sound);

	if (!audible)
		cabinet->instance.sounds.taken = cabinet->instance.sounds.added;
	return event_queue_take(&cabinet->sounds, sound) ||
	       event_queue_take(&cabinet->instance.sounds, sound);
}

void cabinet_panel(const struct cabinet *cabinet, struct panel *panel)
{
	panel_clear(panel);
	if (cabinet->view == VIEW_ASLEEP)
		return;
	views[cabinet->view]->panel(cabinet, panel);
	if (cabinet->view == VIEW_RESULT)
		time_up_panel(&cabinet->instance, instance_language(cabinet), panel);
	if (!panel->tone_hz && cabinet->beep.tune) {
		panel->tone_hz = cabinet->beep.tune->hz;
		panel->tone_sound = cabinet->beep.sound;
	}
	panel->music = has_music(cabinet);
	credits_panel(cabinet, panel);
	banners_panel(cabinet, panel);
}

void cabinet_fields(const struct cabinet *cabinet, struct trace_fields *fields)
{
	fields->count = 0;
	fields->points_used = 0;
	if (has_instance(cabinet))
		instance_fields(&cabinet->instance, fields);
}

static void draw(struct cabinet *ahead, struct scene *scene)
{
	if (blanked(ahead)) {
		scene_blank(scene);
		return;
	}
	/* The game's clock only moves at its deadlines, but motion is drawn in between. */
	if (has_instance(ahead) && !(ahead->session.open && ahead->session.paused))
		instance_advance(&ahead->instance, ahead->now_us - ahead->instance_epoch_us);
	/* Hide the game's own scan, so that only the pause's choice looks lit. */
	if (game_is_paused(ahead))
		ahead->instance.one_button.scanned = 0;
	scene->language = ahead->language;
	banners_draw(ahead, views[ahead->view], scene);
}

void cabinet_draw(const struct cabinet *cabinet, int64_t when_us, struct scene *scene)
{
	struct cabinet ahead = *cabinet;

	ahead.lookahead = true;
	catalogue_ref(ahead.instance_catalogue);
	cabinet_advance(&ahead, when_us);
	draw(&ahead, scene);
	scene->time_us = when_us;
	catalogue_unref(ahead.instance_catalogue);
}
